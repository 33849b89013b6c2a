//! A jq filter, compiled once and run on each message.

mod dialect;
mod limits;
mod paths;
mod patterns;
mod plain;
mod syntax;

use std::fmt::{self, Write};
use std::sync::atomic::AtomicBool;

use jaq_core::compile::Undefined;
use jaq_core::data::HasLut;
use jaq_core::load::lex::Token;
use jaq_core::load::parse::{Def, Term};
use jaq_core::load::{self, Arena, File, Lexer, Loader, Parser};
use jaq_core::native::{Fun, bome, v};
use jaq_core::{Compiler, Ctx, DataT, Lut, Native, ValXs, Vars};
use jaq_json::Val;

use super::steps::Input;
use super::{Fault, MAX_SIZE, Notify, json, values};
use crate::error::quoted;
use crate::output::body::{Body, BodyKind};
use crate::output::units;
use limits::Budget;
pub use limits::STACK_SIZE;
pub use plain::PlainFilter;

const VARIABLES: [&str; 3] = ["$subject", "$headers", "$seq"];
/// Of one message. They are all held until its filter has ended well.
const MAX_RESULTS: usize = 1_000_000;
/// jaq's errors quote whole values.
const MAX_ERROR_LENGTH: usize = 300;

pub struct Filter {
    code: jaq_core::Filter<Types>,
    /// For each of [`VARIABLES`], whether the filter's text has it.
    names_variable: [bool; 3],
}

/// The types that jaq works with here.
struct Types;

impl DataT for Types {
    type V<'a> = Val;
    type Data<'a> = &'a Run<'a>;
}

/// What one message's run of the filter can reach.
struct Run<'a> {
    code: &'a Lut<Types>,
    budget: Budget<'a>,
    notify: &'a Notify,
}

impl<'a> HasLut<'a, Types> for &'a Run<'a> {
    fn lut(&self) -> &'a Lut<Types> {
        self.code
    }
}

impl Filter {
    pub fn compile(code: &str) -> Result<Self, Fault> {
        let own = load::parse(dialect::DEFINITIONS, |parser| parser.defs()).into_iter().flatten();
        let library = jaq_core::defs().chain(jaq_std::defs()).chain(jaq_json::defs()).chain(own);
        let mut definitions: Vec<Def<&str>> = library.collect();
        definitions.iter_mut().for_each(|it| limits::add_to_library(&mut it.body));
        // jaq takes a syntax tree only as a definition, so the filter becomes one.
        let mut body = parse(code)?;
        let names_variable = VARIABLES.map(|name| code.contains(name));
        dialect::translate(&mut body);
        limits::add_to_filter(&mut body);
        definitions.push(Def { name: "_filter", args: Vec::new(), body });
        let arena = Arena::default();
        let modules = Loader::new(definitions).load(&arena, File { code: "_filter", path: () });
        // Of two functions with one name, the first is used.
        let functions = limits::functions().into_iter().chain(replacements());
        let functions = functions
            .chain(dialect::functions())
            .chain(paths::functions())
            .chain(patterns::functions());
        let functions =
            functions.chain(jaq_core::funs()).chain(jaq_std::funs()).chain(jaq_json::funs());
        let compiler = Compiler::default().with_funs(functions).with_global_vars(VARIABLES);
        compiler
            .compile(modules.expect("one name parses"))
            .map(|code| Self { code, names_variable })
            .map_err(|errors| match errors.iter().flat_map(|(_, errors)| errors).next() {
                Some((name, Undefined::Filter(arity))) => format!("{name}/{arity} is not defined"),
                Some((name, Undefined::Var)) => {
                    format!("{name} is not defined; there are {}", VARIABLES.join(", "))
                }
                other => format!("{} is not defined", other.map_or("a name", |(name, _)| name)),
            })
    }

    /// A string comes out as its bare text, as with `jq -r`, and anything else as JSON.
    pub fn run(
        &self,
        value: Val,
        input: &Input,
        is_abandoned: &AtomicBool,
        notify: &Notify,
    ) -> Result<Vec<Body>, Fault> {
        let run = Run { code: &self.code.lut, budget: Budget::new(is_abandoned), notify };
        let context = Ctx::<Types>::new(&run, Vars::new(variables(input, self.names_variable)));
        let (mut results, mut size) = (Vec::new(), 0);
        for result in self.code.id.run((context, value)) {
            let body = match result.map_err(|it| it.get_err()) {
                Ok(Val::TStr(text) | Val::BStr(text)) => Body { data: *text, kind: BodyKind::Text },
                Ok(other) => {
                    let text = json::encode(&other)
                        .map_err(|why| format!("a result is refused: {why}"))?;
                    Body { data: text.into(), kind: BodyKind::Json }
                }
                Err(Ok(error)) => return Err(shortened(error)),
                Err(Err(halt)) => match halt.get_halt() {
                    Ok(0) => break,
                    _ => {
                        return Err(run
                            .budget
                            .overrun()
                            .unwrap_or("it halted with an error".into()));
                    }
                },
            };
            size += body.data.len();
            results.push(body);
            if size > MAX_SIZE {
                return Err(format!("its results come to more than {} MiB", MAX_SIZE >> 20));
            } else if results.len() > MAX_RESULTS {
                return Err(format!(
                    "it has more than {} results",
                    units::count(MAX_RESULTS as u64)
                ));
            }
        }
        run.budget.overrun().map_or(Ok(results), Err)
    }
}

fn parse(code: &str) -> Result<Term<&str>, Fault> {
    let refusal = |expected: &str, found: &str| match found {
        "" => format!("expected {expected} at the end"),
        _ => format!("expected {expected} at {}", quoted(found)),
    };
    let tokens = Lexer::new(code).lex().map_err(|errors| {
        errors
            .first()
            .map_or_else(String::new, |(expected, found)| refusal(expected.as_str(), found))
    })?;
    Parser::new(&tokens).parse(|parser| parser.term()).map_err(|errors| {
        errors.first().map_or_else(String::new, |(expected, found)| {
            refusal(expected.as_str(), Token::opt_as_str(*found, code))
        })
    })
}

fn variables(input: &Input, [has_subject, has_headers, _]: [bool; 3]) -> [Val; 3] {
    let text = |text: &str| Val::utf8_str(text.as_bytes().to_vec());
    let headers = || {
        let named = input.headers.by_name().into_iter();
        Val::obj(
            named
                .map(|(name, values)| (text(&name), values.iter().map(|it| text(it)).collect()))
                .collect(),
        )
    };
    let seq = input.seq.map(|seq| values::integer(seq.into()));
    [has_subject.then(|| text(&input.subject)), has_headers.then(headers), seq]
        .map(Option::unwrap_or_default)
}

/// For jaq's functions that can crash the process, or that print through a logger.
fn replacements() -> [Fun<Types>; 4] {
    fn note<'a>(run: &Run, text: String) -> ValXs<'a, Val> {
        (run.notify)(text);
        Box::new(std::iter::empty())
    }
    let fromjson = Native::<Types>::new(|(_, text)| {
        let invalid =
            |why| jaq_json::Error::str(format!("fromjson: {why}, in {}", shortened(&text)));
        bome(
            text.try_as_utf8_bytes_owned()
                .and_then(|it| json::decode_leniently(&it).map_err(invalid)),
        )
    });
    let env = Native::<Types>::new(|_| {
        let text = |text: std::ffi::OsString| Val::from(text.to_string_lossy().into_owned());
        bome(Ok(Val::obj(
            std::env::vars_os().map(|(name, value)| (text(name), text(value))).collect(),
        )))
    });
    let debug = Native::<Types>::new(|(context, value)| {
        note(context.data(), format!("[\"DEBUG:\",{}]", shortened(value)))
    });
    let stderr = Native::<Types>::new(|(context, value)| note(context.data(), shortened(value)));
    [
        ("fromjson", v(0), fromjson),
        ("env", v(0), env),
        ("debug_empty", v(0), debug),
        ("stderr_empty", v(0), stderr),
    ]
}

/// Stops writing early, since a value that shares its parts may be vast.
fn shortened(value: impl fmt::Display) -> String {
    struct Short(String);
    impl Write for Short {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0.extend(text.chars().take(MAX_ERROR_LENGTH));
            if self.0.len() < MAX_ERROR_LENGTH { Ok(()) } else { Err(fmt::Error) }
        }
    }
    let mut short = Short(String::new());
    if write!(short, "{value}").is_ok() { short.0 } else { short.0 + "..." }
}
