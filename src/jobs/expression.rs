//! Conditions on an info document, such as `state.messages > 10 && "a.b" in config.subjects`.

use std::cmp::Ordering;
use std::iter::Peekable;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};

use crate::error::{Error, Result, quoted};

/// Also bounds how deep parsing and evaluation recurse.
const MAX_TOKENS: usize = 256;
/// Loosest first.
const OPERATORS: [&[&str]; 3] = [
    &["||", "or"],
    &["&&", "and"],
    &["==", "!=", "<", "<=", ">", ">=", "in", "contains", "startsWith", "endsWith", "matches"],
];
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#""(?:[^"\\]|\\.)*"|'[^']*'|-?[\w.]+|[=!<>]=|&&|\|\||\S"#).expect("it is valid")
});

#[derive(Clone)]
pub enum Expression {
    Literal(Value),
    Field(String),
    List(Vec<Expression>),
    Not(Box<Expression>),
    Length(Box<Expression>),
    Recased(fn(&str) -> String, Box<Expression>),
    Binary(&'static str, Box<[Expression; 2]>),
}

type Tokens<'a> = Peekable<std::vec::IntoIter<&'a str>>;

impl Expression {
    /// A condition on a stream's or a consumer's info.
    pub fn parse(text: &str) -> Result<Self, String> {
        Self::parse_over(text, &["config", "state", "info"])
    }

    /// A condition on the fields under `roots`.
    pub fn parse_over(text: &str, roots: &[&str]) -> Result<Self, String> {
        let tokens: Vec<_> = TOKEN.find_iter(text).map(|it| it.as_str()).collect();
        if tokens.len() > MAX_TOKENS {
            return Err(format!("it has more than {MAX_TOKENS} words"));
        }
        let is_unknown = |word: &&&str| root_of(word).is_some_and(|root| !roots.contains(&root));
        if let Some(word) = tokens.iter().find(is_unknown) {
            return Err(format!("{} is not a field of {}", quoted(word), roots.join(" or ")));
        }
        let tokens = &mut tokens.into_iter().peekable();
        let expression = binary(tokens, 0)?;
        tokens.next().map_or(Ok(expression), |extra| Err(format!("unexpected {}", quoted(extra))))
    }

    pub fn holds(&self, info: &Value) -> Result<bool> {
        match self.value(info)? {
            Value::Bool(holds) => Ok(holds),
            // Servers leave out what is false.
            Value::Null => Ok(false),
            other => Err(Error::usage(format!("in the expression, {other} is not true or false"))),
        }
    }

    fn value(&self, info: &Value) -> Result<Value> {
        Ok(match self {
            Self::Literal(value) => value.clone(),
            Self::Field(path) => {
                // A consumer's state is spread over the top of its document.
                let own = path.strip_prefix("state.").filter(|_| info["state"].is_null());
                let path = own.or(path.strip_prefix("info.")).unwrap_or(path);
                path.split('.').fold(info, |value, key| &value[key]).clone()
            }
            Self::List(items) => items.iter().map(|it| it.value(info)).collect::<Result<_>>()?,
            Self::Not(inner) => json!(!inner.holds(info)?),
            Self::Length(inner) => json!(match inner.value(info)? {
                Value::Array(items) => items.len(),
                Value::Object(fields) => fields.len(),
                other => other.as_str().map_or(0, |text| text.chars().count()),
            }),
            Self::Recased(recase, inner) => json!(inner.value(info)?.as_str().map(recase)),
            Self::Binary("||" | "or", both) => json!(both[0].holds(info)? || both[1].holds(info)?),
            Self::Binary("&&" | "and", both) => json!(both[0].holds(info)? && both[1].holds(info)?),
            Self::Binary(operator, both) => {
                json!(compare(operator, &both[0].value(info)?, &both[1].value(info)?)?)
            }
        })
    }
}

/// The first part of a field's path, if the word is one.
fn root_of(word: &str) -> Option<&str> {
    word.split_once('.').map(|(root, _)| root).filter(|it| it.starts_with(char::is_alphabetic))
}

fn binary(tokens: &mut Tokens, level: usize) -> Result<Expression, String> {
    let Some(operators) = OPERATORS.get(level) else { return operand(tokens) };
    let mut left = binary(tokens, level + 1)?;
    while let Some(operator) = operators.iter().find(|it| tokens.peek() == Some(it)) {
        tokens.next();
        left = Expression::Binary(operator, Box::new([left, binary(tokens, level + 1)?]));
    }
    Ok(left)
}

fn operand(tokens: &mut Tokens) -> Result<Expression, String> {
    let close = |tokens: &mut Tokens, bracket: &str| {
        tokens.next_if_eq(&bracket).map(drop).ok_or(format!("a {bracket} is missing"))
    };
    let token = tokens.next().ok_or("it ends where a value should be")?;
    Ok(match token {
        "!" | "not" => Expression::Not(Box::new(operand(tokens)?)),
        "len" => Expression::Length(Box::new(operand(tokens)?)),
        "lower" => Expression::Recased(str::to_lowercase, Box::new(operand(tokens)?)),
        "upper" => Expression::Recased(str::to_uppercase, Box::new(operand(tokens)?)),
        "(" => binary(tokens, 0).and_then(|inner| close(tokens, ")").map(|()| inner))?,
        "[" => {
            let mut items = vec![binary(tokens, 0)?];
            while tokens.next_if_eq(&",").is_some() {
                items.push(binary(tokens, 0)?);
            }
            close(tokens, "]").map(|()| Expression::List(items))?
        }
        "nil" => Expression::Literal(Value::Null),
        _ if token.len() > 1 && token.starts_with('\'') => {
            Expression::Literal(json!(token.trim_matches('\'')))
        }
        _ if root_of(token).is_some() => Expression::Field(token.into()),
        _ => Expression::Literal(serde_json::from_str(token).map_err(|_| {
            format!("{} is not a value, or a field such as config.name", quoted(token))
        })?),
    })
}

/// A field that the server left out counts as zero, empty or false.
fn order(left: &Value, right: &Value) -> Option<Ordering> {
    match (left, right) {
        (Value::Null, Value::Null) => Some(Ordering::Equal),
        (_, Value::Null) => order(right, left).map(Ordering::reverse),
        (Value::Null, Value::Number(_)) => order(&json!(0), right),
        (Value::Null, Value::String(_)) => order(&json!(""), right),
        (Value::Null, Value::Bool(_)) => order(&json!(false), right),
        (Value::Number(a), Value::Number(b)) => match a.as_i128().zip(b.as_i128()) {
            Some((a, b)) => Some(a.cmp(&b)),
            None => a.as_f64()?.partial_cmp(&b.as_f64()?),
        },
        (Value::String(a), Value::String(b)) => Some(a.cmp(b)),
        (Value::Bool(a), Value::Bool(b)) => Some(a.cmp(b)),
        _ => (left == right).then_some(Ordering::Equal),
    }
}

fn compare(operator: &str, left: &Value, right: &Value) -> Result<bool> {
    let is_equal = |other: &Value| order(left, other) == Some(Ordering::Equal);
    let texts = left.as_str().or(left.is_null().then_some("")).zip(right.as_str());
    let outcome = match (operator, right) {
        ("==", _) => Some(is_equal(right)),
        ("!=", _) => Some(!is_equal(right)),
        ("<", _) => order(left, right).map(Ordering::is_lt),
        ("<=", _) => order(left, right).map(Ordering::is_le),
        (">", _) => order(left, right).map(Ordering::is_gt),
        (">=", _) => order(left, right).map(Ordering::is_ge),
        ("in", Value::Null) => Some(false),
        ("in", Value::Object(fields)) => left.as_str().map(|key| fields.contains_key(key)),
        ("in", _) => right.as_array().map(|items| items.iter().any(is_equal)),
        ("contains", _) => texts.map(|(text, part)| text.contains(part)),
        ("startsWith", _) => texts.map(|(text, part)| text.starts_with(part)),
        ("endsWith", _) => texts.map(|(text, part)| text.ends_with(part)),
        _ => texts.and_then(|(text, pattern)| Some(Regex::new(pattern).ok()?.is_match(text))),
    };
    outcome.ok_or_else(|| {
        Error::usage(format!("the expression cannot work out {left} {operator} {right}"))
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn holds(text: &str) -> Result<bool, String> {
        let info =
            json!({"config": {"name": "ORDERS", "subjects": ["a.b"]}, "state": {"messages": 3}});
        Expression::parse(text)?.holds(&info).map_err(|error| error.message)
    }

    #[test]
    fn conditions_hold_or_fail_or_are_refused() {
        for text in [
            "state.messages < 10 && 'a.b' in config.subjects",
            r#"false and false or info.config.name in ["X", "ORDERS"]"#,
            "!config.sealed && state.num_deleted == 0 && len(config.subjects) == 1",
            "lower(config.name) == 'orders' && upper(config.description) == ''",
            "config.name matches '^O.*S$' && config.mirror == nil",
        ] {
            assert_eq!(holds(text), Ok(true), "{text}");
        }
        assert_eq!(holds("not (state.messages >= 3)"), Ok(false));
        for text in ["", "state.messages", "messages > 1", "config.name > 1", "(true", "1 1"] {
            assert!(holds(text).is_err(), "{text}");
        }
        assert!(holds(&"(".repeat(100_000)).is_err());
    }

    proptest! {
        #[test]
        fn no_text_panics(text in r#"(state\.|[a-z0-9'"é\\ ()\[\],!<>=&|-]){0,30}"#) {
            let _ = holds(&text);
        }
    }
}
