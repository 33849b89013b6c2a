//! Makes everyday filters mean what they do in jq, where jaq has chosen otherwise.

use jaq_core::Native;
use jaq_core::load::parse::{BinaryOp, Pattern, Term};
use jaq_core::native::{Fun, bome, v};
use jaq_core::ops::Math;
use jaq_json::{Error, Num, Val, ValR};

use super::Types;
use super::syntax::{children, join, pipe};

/// These replace the library's definitions of the same names.
pub const DEFINITIONS: &str = r#"
def setpath($path; $x): _update([$path]; $x);
def _assign(paths; $x): _update([path(paths)]; $x);
def _modify(paths; f): _update([path(paths)]; f);
def delpaths($paths): _delete($paths);
def del(f): _delete([path(f)]);
def test($pattern; $flags): _test($pattern; $flags);
def test($pattern): _test($pattern; "");
def scan($pattern; $flags): matches($pattern; "g" + $flags)[]
  | if length > 1 then [.[1:][].string] else .[0].string end;
def scan($pattern): scan($pattern; "");
def leaf_paths: paths(scalars);
def from_entries: reduce .[] as $entry ({};
  .[$entry | first((.key, .Key, .name, .Name | values), error("an entry has no key")) | tostring]
    = ($entry | if has("value") then .value else .Value end));
def with_entries(f): to_entries | map(f) | from_entries;
def IN(candidates): . as $x | any(candidates; . == $x);
def INDEX(rows; key): reduce rows as $row ({}; .[$row | key | tostring] = $row);
def INDEX(key): INDEX(.[]; key);
def _join($separator): join($separator);
def join($separator): map(if . == null then "" end) | _join($separator);
def _ltrimstr($start): ltrimstr($start);
def ltrimstr($start): if isstring then _ltrimstr($start) end;
def _rtrimstr($end): rtrimstr($end);
def rtrimstr($end): if isstring then _rtrimstr($end) end;
def @base64d: tostring | . + ("==="[:(4 - length % 4) % 4]) | decode_base64;
def _cells: map(if isarray or isobject then error("a cell cannot hold an \(type)") end);
def @csv: _cells | map(if isstring then "\"" + (. / "\"" | join("\"\"")) + "\"" end) | join(",");
def @tsv: _cells | map(reduce (["\\", "\\\\"], ["\t", "\\t"], ["\n", "\\n"], ["\r", "\\r"]) as [$from, $to]
  (if . == null then "" else tostring end; . / $from | join($to))) | join("\t");
"#;

// A filter can neither call nor redefine a name with a `!`.
const WHOLE: &str = "!whole";
const DIVIDE: &str = "!divide";
const REMAINDER: &str = "!remainder";
const OPERAND: &str = "$!operand";
/// Functions whose results are floats in jaq, even when they are whole.
const FLOAT_FUNCTIONS: [&str; 12] =
    ["add", "abs", "fabs", "trunc", "pow", "sqrt", "cbrt", "log", "log2", "log10", "exp2", "exp10"];

/// Sends a filter's arithmetic and assignments through the functions of this file.
pub fn translate(term: &mut Term<&str>) {
    let take = std::mem::take::<Term<&str>>;
    // `a += b` is `b as $operand | a |= . + $operand`.
    if let Term::BinOp(path, operator @ (BinaryOp::UpdateMath(_) | BinaryOp::UpdateAlt), operand) =
        term
    {
        let operator = match operator {
            BinaryOp::UpdateMath(math) => BinaryOp::Math(*math),
            _ => BinaryOp::Alt,
        };
        let update =
            join(take(path), BinaryOp::Update, join(Term::Id, operator, Term::Var(OPERAND)));
        *term = join(take(operand), BinaryOp::Pipe(Some(Pattern::Var(OPERAND))), update);
    }
    children(term).into_iter().for_each(translate);
    let whole = |term| pipe(term, Term::Call(WHOLE, Vec::new()));
    match term {
        Term::BinOp(left, operator, right) => {
            let name = match operator {
                BinaryOp::Math(Math::Div) => DIVIDE,
                BinaryOp::Math(Math::Rem) => REMAINDER,
                BinaryOp::Math(_) => return *term = whole(take(term)),
                BinaryOp::Assign => "_assign",
                BinaryOp::Update => "_modify",
                _ => return,
            };
            *term = Term::Call(name, vec![take(left), take(right)]);
        }
        Term::Call(name, _) if FLOAT_FUNCTIONS.contains(name) => *term = whole(take(term)),
        _ => {}
    }
}

pub fn functions() -> [Fun<Types>; 3] {
    let divide = Native::<Types>::new(|(mut context, _)| {
        let (right, left) = (context.pop_var(), context.pop_var());
        bome(calculate(left, Math::Div, right))
    });
    let remainder = Native::<Types>::new(|(mut context, _)| {
        let (right, left) = (context.pop_var(), context.pop_var());
        bome(calculate(left, Math::Rem, right))
    });
    [
        (WHOLE, v(0), Native::<Types>::new(|(_, value)| bome(Ok(whole(value))))),
        (DIVIDE, v(2), divide),
        (REMAINDER, v(2), remainder),
    ]
}

pub fn calculate(left: Val, math: Math, right: Val) -> ValR {
    let (left, right) = match math {
        Math::Div => (left, nonzero(right)?),
        Math::Rem => (truncated(left), nonzero(truncated(right))?),
        _ => (left, right),
    };
    math.run(left, right).map(whole)
}

/// So that `10 / 2` prints as 5, and can be an index.
fn whole(value: Val) -> Val {
    const EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
    match value {
        Val::Num(Num::Float(float)) if float.fract() == 0.0 && float.abs() <= EXACT => {
            Val::Num(Num::from_integral(float as i64))
        }
        other => other,
    }
}

fn truncated(value: Val) -> Val {
    match value {
        Val::Num(Num::Dec(text)) => truncated(Val::Num(Num::from_dec_str(&text))),
        Val::Num(Num::Float(float)) => whole(Val::Num(Num::Float(float.trunc()))),
        other => other,
    }
}

fn nonzero(divisor: Val) -> ValR {
    if divisor == Val::Num(Num::Int(0)) { Err(Error::str("division by zero")) } else { Ok(divisor) }
}
