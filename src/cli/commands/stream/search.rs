use regex::bytes::RegexBuilder;

use super::export::Filters;
use crate::cli::app::App;
use crate::cli::flags::bodies::DelimiterFlag;
use crate::cli::flags::values;
use crate::error::{Error, Kind, Result};
use crate::output::Report;

/// Find the messages whose body matches a regular expression or a jq filter
///
/// It never consumes them, and is exit 3 when nothing matches. The pattern is matched after
/// --decode or --proto, and before --jq.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy stream search ORDERS 'order-[0-9]+'
  natsy stream search ORDERS -i timeout --subject 'orders.eu.>' --since 1h
  natsy stream search ORDERS '' --header 'Region:^eu$' --json
  natsy stream search ORDERS --jq 'select(.total > 100)' --raw")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// The regular expression; '' matches every body
    #[arg(required_unless_present = "jq")]
    pattern: Option<String>,
    /// Ignore the case of letters
    #[arg(short, long, requires = "pattern")]
    ignore_case: bool,
    /// Take the pattern as plain text
    #[arg(short = 'F', long, requires = "pattern")]
    fixed_strings: bool,
    /// Print only the bodies
    #[arg(short, long)]
    raw: bool,
    #[command(flatten)]
    filters: Filters,
    #[command(flatten)]
    delimiter: DelimiterFlag,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let pattern =
            self.pattern.map(|it| if self.fixed_strings { regex::escape(&it) } else { it });
        let body =
            pattern.map(|it| RegexBuilder::new(&it).case_insensitive(self.ignore_case).build());
        let body = body.transpose().map_err(|error| {
            Error::usage(error.to_string()).hint("-F takes the pattern as plain text")
        })?;
        let format = self.delimiter.format(&app.ui, self.raw)?;
        match self.filters.print(app, &self.stream, body, format).await? {
            0 => {
                let what = format!("no message matches in stream {}", self.stream);
                Err(app.target()?.not_found(Error::silent(Kind::NotFound), what))
            }
            _ => Ok(Report::nothing()),
        }
    }
}
