//! A short cut for the commonest filters, which only choose messages and pick fields, such as
//! `select(.total > 100) | {id, name: .customer.name}`.
//!
//! Most of a filter's time goes into building the body's value, and this reads the fields from the
//! text instead. Wherever anything is unusual it gives `None`, and the filter is run in full.

use std::borrow::Cow;
use std::fmt;

use jaq_core::ValT;
use jaq_core::load::lex::StrPart;
use jaq_core::load::parse::{BinaryOp, Term};
use jaq_core::path::Part;
use jaq_json::{Num, Val};
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{dialect, parse};
use crate::jobs::body::{MAX_DEPTH, json};
use crate::output::body::{Body, BodyKind};

/// The parser recurses, and this runs on a thread with an ordinary stack. A filter this short also
/// nests its objects less than half of [`MAX_DEPTH`] deep.
const LONGEST_FILTER: usize = 250;
const LONGEST_RESULT: usize = 1 << 20;
const MOST_FIELDS: usize = 16;

/// The JSON text of each of the body's fields that the filter names.
type Found<'a> = [&'a str; MOST_FIELDS];

pub struct PlainFilter {
    names: Vec<String>,
    conditions: Vec<Expression>,
    /// Nothing, for the whole body.
    result: Option<Expression>,
}

enum Expression {
    Constant(Val),
    /// A place in `names`, and the names of the fields below that one.
    Field(usize, Vec<String>),
    Operation(Box<Self>, BinaryOp<()>, Box<Self>),
    /// Each name is JSON text.
    Object(Vec<(String, Self)>),
}

impl PlainFilter {
    pub fn compile(code: &str) -> Option<Self> {
        let term = parse(Some(code).filter(|code| code.len() <= LONGEST_FILTER)?).ok()?;
        let mut filter = Self { names: Vec::new(), conditions: Vec::new(), result: None };
        filter.add_stage(&term)?;
        Some(filter).filter(|filter| filter.names.len() <= MOST_FIELDS)
    }

    fn add_stage(&mut self, term: &Term<&str>) -> Option<()> {
        match term {
            _ if self.result.is_some() => return None,
            Term::Id => {}
            Term::BinOp(left, BinaryOp::Pipe(None), right) => {
                self.add_stage(left)?;
                self.add_stage(right)?;
            }
            Term::Call("select", arguments) => {
                let [condition] = &arguments[..] else { return None };
                let condition = self.expression(condition)?;
                self.conditions.push(condition);
            }
            _ => self.result = Some(self.expression(term)?),
        }
        Some(())
    }

    fn expression(&mut self, term: &Term<&str>) -> Option<Expression> {
        Some(match term {
            Term::Num(number) => Expression::Constant(Val::from_num(number).ok()?),
            Term::Str(..) => Expression::Constant(literal(term)?.to_owned().into()),
            Term::Call(word @ ("true" | "false" | "null"), none) if none.is_empty() => {
                Expression::Constant(json::decode(word.as_bytes()).ok()?)
            }
            Term::Path(start, path) if matches!(**start, Term::Id) => {
                let names = path.0.iter().map(|(part, _)| match part {
                    Part::Index(index) => literal(index),
                    Part::Range(..) => None,
                });
                self.field(&names.collect::<Option<Vec<_>>>()?)?
            }
            Term::BinOp(left, operator, right) => {
                let operator = match operator {
                    BinaryOp::Math(math) => BinaryOp::Math(*math),
                    BinaryOp::Cmp(comparison) => BinaryOp::Cmp(*comparison),
                    BinaryOp::And => BinaryOp::And,
                    BinaryOp::Or => BinaryOp::Or,
                    BinaryOp::Alt => BinaryOp::Alt,
                    _ => return None,
                };
                let (left, right) = (self.expression(left)?, self.expression(right)?);
                Expression::Operation(left.into(), operator, right.into())
            }
            Term::Obj(entries) => {
                let mut fields = Vec::<(String, _)>::new();
                for (key, value) in entries {
                    let name = literal(key)?;
                    let value = match value {
                        Some(value) => self.expression(value)?,
                        None => self.field(&[name])?,
                    };
                    let name = serde_json::to_string(name).ok()?;
                    fields.iter().all(|(known, _)| *known != name).then_some(())?;
                    fields.push((name, value));
                }
                Expression::Object(fields)
            }
            _ => return None,
        })
    }

    fn field(&mut self, path: &[&str]) -> Option<Expression> {
        let (&name, below) = path.split_first()?;
        let at = self.names.iter().position(|known| known == name).unwrap_or_else(|| {
            self.names.push(name.into());
            self.names.len() - 1
        });
        Some(Expression::Field(at, below.iter().map(|&name| name.into()).collect()))
    }

    /// The results for a body of JSON: one, or none.
    pub fn run(&self, body: &[u8]) -> Option<Vec<Body>> {
        json::check_limits(body).ok()?;
        let text = str::from_utf8(body).ok()?;
        // Skipping a string does not check that its surrogates come in pairs.
        if text.contains('\\') && (text.contains("\\ud") || text.contains("\\uD")) {
            json::decode(body).ok()?;
        }
        let found = find(text, &self.names)?;
        for condition in &self.conditions {
            if !condition.value(&found)?.as_bool() {
                return Some(Vec::new());
            }
        }
        let mut out = Vec::with_capacity(128);
        match &self.result {
            Some(result) => result.write(&found, &mut out)?,
            None => write_text(text, &mut out)?,
        }
        Some(vec![match out.first() {
            Some(b'"') => Body {
                data: serde_json::from_slice::<String>(&out).ok()?.into(),
                kind: BodyKind::Text,
            },
            _ => Body { data: out.into(), kind: BodyKind::Json },
        }])
    }
}

fn literal<'a>(term: &Term<&'a str>) -> Option<&'a str> {
    let Term::Str(None, parts) = term else { return None };
    if let [StrPart::Str(text)] = parts[..] { Some(text) } else { None }
}

impl Expression {
    fn value(&self, found: &Found) -> Option<Val> {
        match self {
            Self::Constant(value) => Some(value.clone()),
            Self::Field(at, below) => {
                json::decode_leniently(descend(found[*at], below)?.as_bytes()).ok()
            }
            Self::Operation(left, operator, right) => match (operator, left.value(found)?) {
                (BinaryOp::Cmp(comparison), left) => {
                    Some(comparison.run(&left, &right.value(found)?).into())
                }
                (BinaryOp::Math(math), left) if is_small_number(&left) => {
                    let right = right.value(found).filter(is_small_number)?;
                    dialect::calculate(left, *math, right).ok()
                }
                (BinaryOp::And, left) => {
                    Some((left.as_bool() && right.value(found)?.as_bool()).into())
                }
                (BinaryOp::Or, left) => {
                    Some((left.as_bool() || right.value(found)?.as_bool()).into())
                }
                (BinaryOp::Alt, left) if left.as_bool() => Some(left),
                (BinaryOp::Alt, _) => right.value(found),
                _ => None,
            },
            Self::Object(_) => None,
        }
    }

    fn write(&self, found: &Found, out: &mut Vec<u8>) -> Option<()> {
        match self {
            Self::Field(at, below) => write_text(descend(found[*at], below)?, out),
            Self::Object(fields) => {
                out.push(b'{');
                for (index, (name, value)) in fields.iter().enumerate() {
                    out.extend((index > 0).then_some(b','));
                    out.extend(name.as_bytes());
                    out.push(b':');
                    value.write(found, out)?;
                }
                out.push(b'}');
                Some(())
            }
            _ => match self.value(found)? {
                // It is written as a string, and would then be taken for one.
                Val::Num(Num::Float(float)) if !float.is_finite() => None,
                value => write_value(&value, out),
            },
        }
        .filter(|()| out.len() <= LONGEST_RESULT)
    }
}

/// Arithmetic on anything else may take long.
fn is_small_number(value: &Val) -> bool {
    matches!(value, Val::Num(Num::Int(_) | Num::Float(_) | Num::Dec(_)))
}

fn write_value(value: &Val, out: &mut Vec<u8>) -> Option<()> {
    json::write(out, value, MAX_DEPTH / 2).ok()
}

/// Writes JSON text as its value would be written.
fn write_text(text: &str, out: &mut Vec<u8>) -> Option<()> {
    if text.starts_with(['{', '[', '-']) || text.contains('\\') {
        return write_value(&json::decode_leniently(text.as_bytes()).ok()?, out);
    }
    out.extend(text.as_bytes());
    Some(())
}

fn descend<'a>(text: &'a str, path: &[String]) -> Option<&'a str> {
    path.iter().try_fold(text, |text, name| match text {
        "null" => Some(text),
        _ => Some(find(text, std::slice::from_ref(name))?[0]),
    })
}

/// Checks that `text` is a JSON object, and finds these of its fields.
fn find<'a>(text: &'a str, names: &[String]) -> Option<Found<'a>> {
    struct Finder<'n>(&'n [String]);
    #[derive(Deserialize)]
    struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

    impl<'a> Visitor<'a> for Finder<'_> {
        type Value = Found<'a>;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("an object")
        }

        fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Result<Found<'a>, A::Error> {
            let mut found = ["null"; MOST_FIELDS];
            while let Some((Name(name), text)) = entries.next_entry::<_, &RawValue>()? {
                if let Some(at) = self.0.iter().position(|wanted| *wanted == name) {
                    found[at] = text.get();
                }
            }
            Ok(found)
        }
    }
    let mut parser = serde_json::Deserializer::from_str(text.starts_with('{').then_some(text)?);
    parser.deserialize_map(Finder(names)).ok().filter(|_| parser.end().is_ok())
}
