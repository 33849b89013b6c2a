//! Makes everyday filters mean what they do in jq, where jaq has chosen otherwise.

use jaq_core::Native;
use jaq_core::load::parse::{BinaryOp, Pattern, Term};
use jaq_core::native::{Fun, bome, v};
use jaq_core::ops::Math;
use jaq_json::{Error, Map, Num, Rc, Val, ValR};

use super::Types;
use super::syntax::{children, join, pipe};
use crate::jobs::body::MAX_VALUES;

/// These replace the library's definitions of the same names.
pub const DEFINITIONS: &str = r#"
def setpath($path; $x): _make_parents($path) | getpath($path) = $x;
def _assign(paths; $x): reduce path(paths) as $path (.; setpath($path; $x));
def _update(paths; f): reduce ([path(paths)] | reverse[]) as $path
  (.; _make_parents($path) | getpath($path) |= f);
def delpaths($paths): _delete($paths);
def del(f): _delete([path(f)]);
def leaf_paths: paths(scalars | true);
def from_entries: reduce .[] as $entry ({};
  .[$entry | first((.key, .Key, .name, .Name | values), null) | tostring]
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
def @csv: map(if isstring then "\"" + (. / "\"" | join("\"\"")) + "\"" end) | join(",");
def @tsv: map(reduce (["\\", "\\\\"], ["\t", "\\t"], ["\n", "\\n"], ["\r", "\\r"]) as [$from, $to]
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
                BinaryOp::Update => "_update",
                _ => return,
            };
            *term = Term::Call(name, vec![take(left), take(right)]);
        }
        Term::Call(name, _) if FLOAT_FUNCTIONS.contains(name) => *term = whole(take(term)),
        _ => {}
    }
}

pub fn functions() -> [Fun<Types>; 5] {
    let divide = Native::<Types>::new(|(mut context, _)| {
        let (right, left) = (context.pop_var(), context.pop_var());
        bome(calculate(left, Math::Div, right))
    });
    let remainder = Native::<Types>::new(|(mut context, _)| {
        let (right, left) = (context.pop_var(), context.pop_var());
        bome(calculate(left, Math::Rem, right))
    });
    let make_parents = Native::<Types>::new(|(mut context, mut value)| {
        bome(
            items(&context.pop_var())
                .and_then(|path| make_parents(&mut value, path))
                .map(|()| value),
        )
    });
    let delete = Native::<Types>::new(|(mut context, mut value)| {
        let paths = context.pop_var();
        let paths = items(&paths).and_then(|paths| paths.iter().map(items).collect());
        bome(paths.and_then(|paths| delete(&mut value, paths)).map(|()| value))
    });
    [
        (WHOLE, v(0), Native::<Types>::new(|(_, value)| bome(Ok(whole(value))))),
        (DIVIDE, v(2), divide),
        (REMAINDER, v(2), remainder),
        ("_make_parents", v(1), make_parents),
        ("_delete", v(1), delete),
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

fn items(path: &Val) -> Result<&[Val], Error> {
    match path {
        Val::Arr(items) => Ok(items),
        _ => Err(Error::str("a path must be an array")),
    }
}

/// Where `index` is among `length` items. A negative one counts from the end.
fn position(index: &Val, length: usize) -> Option<isize> {
    let Val::Num(number) = index else { return None };
    number.as_isize().map(|at| if at < 0 { at + length as isize } else { at })
}

/// Makes the objects and arrays that `path` leads through, and pads arrays that are too short.
fn make_parents(mut value: &mut Val, path: &[Val]) -> Result<(), Error> {
    for key in path {
        if *value == Val::Null {
            *value = match key {
                Val::TStr(_) => Val::obj(Map::default()),
                _ => Val::Arr(Rc::default()),
            };
        }
        value = match value {
            Val::Obj(fields) if matches!(key, Val::TStr(_)) => {
                Rc::make_mut(fields).entry(key.clone()).or_default()
            }
            Val::Arr(items) => {
                let Some(at @ 0..) = position(key, items.len()) else { break };
                let (items, at) = (Rc::make_mut(items), at as usize);
                if at > MAX_VALUES {
                    return Err(Error::str(format!("the index {at} is too large")));
                }
                items.resize(items.len().max(at + 1), Val::Null);
                &mut items[at]
            }
            _ => break,
        };
    }
    Ok(())
}

/// Each path means what it did before any was deleted, and one that leads nowhere is passed over.
fn delete(value: &mut Val, paths: Vec<&[Val]>) -> Result<(), Error> {
    let mut by_key = Map::<Val, Vec<&[Val]>>::default();
    for path in paths {
        let Some((key, rest)) = path.split_first() else {
            *value = Val::Null;
            return Ok(());
        };
        for key in keys_meant(key, value)? {
            by_key.entry(key).or_default().push(rest);
        }
    }
    let is_gone =
        |key: &Val| by_key.get(key).is_some_and(|it| it.iter().any(|rest| rest.is_empty()));
    let deeper = by_key.iter().filter(|(key, _)| !is_gone(key));
    match value {
        Val::Obj(fields) => {
            let fields = Rc::make_mut(fields);
            for (key, rests) in deeper {
                fields.get_mut(key).map_or(Ok(()), |inner| delete(inner, rests.clone()))?;
            }
            fields.retain(|key, _| !is_gone(key));
        }
        Val::Arr(items) => {
            let (items, mut indexes) =
                (Rc::make_mut(items), (0..).map(|at| Val::Num(Num::Int(at))));
            for (key, rests) in deeper {
                let inner = position(key, 0).and_then(|at| items.get_mut(at as usize));
                inner.map_or(Ok(()), |inner| delete(inner, rests.clone()))?;
            }
            items.retain(|_| !indexes.next().is_some_and(|index| is_gone(&index)));
        }
        _ => {}
    }
    Ok(())
}

/// The names or plain indexes that one step of a path stands for. A slice stands for many.
fn keys_meant(key: &Val, parent: &Val) -> Result<Vec<Val>, Error> {
    let indexes = match (parent, key) {
        (Val::Null, _) => return Ok(Vec::new()),
        (Val::Obj(_), Val::TStr(_)) => return Ok(vec![key.clone()]),
        (Val::Arr(items), Val::Num(_)) => {
            position(key, items.len()).map_or(0..0, |at| at..at.saturating_add(1))
        }
        (Val::Arr(items), Val::Obj(slice)) => {
            let length = items.len() as isize;
            let bound = |name: &str| position(slice.get(&Val::from(name.to_owned()))?, items.len());
            bound("start").unwrap_or(0).max(0)..bound("end").unwrap_or(length).min(length)
        }
        _ => return Err(Error::str(format!("cannot delete {key} from {parent}"))),
    };
    Ok(indexes.filter(|at| *at >= 0).map(|at| Val::Num(Num::Int(at))).collect())
}
