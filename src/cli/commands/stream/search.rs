use regex::bytes::RegexBuilder;

use super::export::Filters;
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::{Error, Kind, Result};
use crate::output::Report;
use crate::output::message::MessageFormat;

/// Find the messages whose body matches a regular expression
///
/// It never consumes them, and is exit 3 when nothing matches.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy stream search ORDERS 'order-[0-9]+'
  natsy stream search ORDERS -i timeout --subject 'orders.eu.>' --since 1h
  natsy stream search ORDERS '' --header 'Region:^eu$' --json")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// The regular expression; '' matches every body
    pattern: String,
    /// Ignore the case of letters
    #[arg(short, long)]
    ignore_case: bool,
    /// Take the pattern as plain text
    #[arg(short = 'F', long)]
    fixed_strings: bool,
    /// Print only the bodies
    #[arg(short, long)]
    raw: bool,
    #[command(flatten)]
    filters: Filters,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let pattern = if self.fixed_strings { regex::escape(&self.pattern) } else { self.pattern };
        let body = RegexBuilder::new(&pattern).case_insensitive(self.ignore_case).build();
        let body = body.map_err(|error| {
            Error::usage(error.to_string()).hint("-F takes the pattern as plain text")
        })?;
        let format = MessageFormat::new(&app.ui, self.raw);
        match self.filters.print(app, &self.stream, Some(body), format).await? {
            0 => {
                let what = format!("no message matches in stream {}", self.stream);
                Err(app.target()?.not_found(Error::silent(Kind::NotFound), what))
            }
            _ => Ok(Report::nothing()),
        }
    }
}
