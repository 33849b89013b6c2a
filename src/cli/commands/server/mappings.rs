use std::io;

use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::{Error, Kind, Result, quoted};
use crate::output::{Report, escape, event};
use crate::protocol::subject::Transform;

/// Try a subject mapping or transform, without changing any server
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server mappings 'orders.*' 'eu.orders.{{wildcard(1)}}' orders.new
  natsy server mappings '*' '{{partition(3,1)}}.{{wildcard(1)}}' < subjects.txt")]
pub struct Args {
    /// The subjects that it applies to
    #[arg(value_parser = values::filter)]
    source: String,
    /// What it turns them into
    #[arg(value_parser = values::not_empty)]
    destination: String,
    /// The subject to try [default: each line of stdin]
    #[arg(value_parser = values::literal_subject)]
    subject: Option<String>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let transform = Transform::new(&self.source, &self.destination);
        let transform = transform.map_err(|error| Error::usage(error.to_string()))?;
        let map = |subject: &str| {
            let mapped = transform.apply(subject, &mut rand::rng()).ok_or_else(|| {
                Error::new(
                    Kind::NotFound,
                    format!("{} does not match {}", quoted(subject), self.source),
                )
            })?;
            Result::<_>::Ok((json!({"subject": subject, "mapped": mapped}), mapped))
        };
        if let Some(subject) = &self.subject {
            return map(subject).map(|(document, mapped)| Report::new(document).line(mapped));
        }
        for line in io::stdin().lines() {
            let line = line.map_err(|error| Error::usage(format!("cannot read stdin: {error}")))?;
            let subject = values::literal_subject(line.trim())
                .map_err(|why| Error::usage(why).at(quoted(&line)))?;
            let (document, mapped) = map(&subject)?;
            let text = if app.ui.is_json() {
                event::as_json_line(&document)
            } else {
                escape(&mapped) + "\n"
            };
            app.ui.print(text.as_bytes())?;
        }
        Ok(Report::nothing())
    }
}
