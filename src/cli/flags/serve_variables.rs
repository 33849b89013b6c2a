//! Each flag of `serve` has a variable: NATSY_SERVE_HTTP_PORT for --http-port. The flag outranks it.

use clap::builder::{BoolishValueParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue};
use clap::{Arg, Command};

use crate::error::{Error, Result, closest};

const PREFIX: &str = "NATSY_SERVE_";
/// The global options that `serve` takes. clap cannot give them a variable for one command only.
#[rustfmt::skip]
const GLOBALS: [&str; 10] = [
    "store", "json", "timeout", "domain", "js-domain", "token", "user", "password", "tlscert", "tlskey",
];

fn name_for(flag: &str) -> String {
    PREFIX.to_owned() + &flag.to_uppercase().replace('-', "_")
}

/// For `mut_args`.
pub fn attach(flag: Arg) -> Arg {
    let Some(name) = flag.get_long().map(name_for) else { return flag };
    let flag = flag.env(name).hide_env_values(true);
    if flag.get_action().takes_values() {
        flag
    } else {
        flag.value_parser(BoolishValueParser::new())
    }
}

/// The variable of one of the global options.
pub fn read<T>(flag: &str, parse: impl Fn(&str) -> Result<T, String>) -> Result<Option<T>> {
    let name = name_for(flag);
    match std::env::var_os(&name).map(|value| value.into_string()) {
        None => Ok(None),
        Some(Err(_)) => Err(Error::usage(format!("{name} is not UTF-8"))),
        Some(Ok(value)) if value.is_empty() => {
            Err(Error::usage(format!("{name} is set but empty")))
        }
        Some(Ok(value)) => parse(&value).map(Some).map_err(|why| Error::usage(why).at(name)),
    }
}

/// Reads a switch as clap reads those of `serve` itself.
pub fn switch(text: &str) -> Result<bool, String> {
    let parsed = BoolishValueParser::new().parse_ref(&Command::default(), None, text.as_ref());
    parsed.map_err(|_| "expected true or false".into())
}

/// A warning for each variable that looks like one of these and is not.
pub fn strays(serve: &Command) -> Vec<String> {
    let own = serve.get_arguments().filter_map(Arg::get_long);
    let known: Vec<_> = own.chain(GLOBALS).map(name_for).collect();
    let set = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    let strays = set.filter(|name| name.starts_with(PREFIX) && !known.contains(name));
    let warn = |name: String| {
        let flags = known.iter().map(|it| &it[PREFIX.len()..]);
        let meant = closest(&name[PREFIX.len()..], flags);
        let meant = meant.map(|it| format!("; did you mean {PREFIX}{it}?")).unwrap_or_default();
        format!("{name} is not a setting of natsy serve{meant}")
    };
    strays.map(warn).collect()
}

/// clap names only the flag when the value that it refuses came from the flag's variable.
pub fn name_in_refusal(refusal: &clap::Error) -> Option<String> {
    let text = |kind| match refusal.get(kind) {
        Some(ContextValue::String(text)) => Some(text),
        _ => None,
    };
    let flag = text(ContextKind::InvalidArg)?.strip_prefix("--")?.split(' ').next()?;
    let name = name_for(flag);
    (std::env::var(&name).ok()? == *text(ContextKind::InvalidValue)?).then_some(name)
}
