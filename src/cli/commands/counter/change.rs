use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::Result;
use crate::jobs::counter::{self, Amount};
use crate::output::Report;

#[derive(clap::Args)]
struct Change {
    /// The counter's subject
    #[arg(value_parser = values::literal_subject)]
    subject: String,
    /// By how much: a whole number of any size
    #[arg(default_value = "1", allow_negative_numbers = true, value_parser = Amount::parse)]
    value: Amount,
    /// Let the stream drop a repeat of this id
    #[arg(long, value_parser = values::not_empty)]
    id: Option<String>,
}

impl Change {
    async fn add(&self, app: &App, amount: &Amount) -> Result<Report> {
        let (subject, id) = (&self.subject, self.id.as_deref());
        let ack =
            app.with_messages().run(async |it| counter::add(it, subject, amount, id).await).await?;
        let mut json =
            json!({"stream": ack.stream, "subject": subject, "value": ack.val, "seq": ack.seq});
        if ack.duplicate {
            json["duplicate"] = json!(true);
            app.note_done("That id was already counted, so nothing was changed")?;
        } else if app.target()?.localhost_hint().is_some() {
            app.note_done(format!("Changed counter {subject}"))?;
        }
        Ok(Report::new(json).line(ack.val))
    }
}

/// Add to a counter, and print its new value
///
/// A counter starts at 0. The change is sent only once, so it is never applied twice.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy counter increment hits.home
  natsy counter increment sales.total 1999 --id order-42")]
pub struct Increment {
    #[command(flatten)]
    change: Change,
}

impl Increment {
    pub async fn run(self, app: &App) -> Result<Report> {
        self.change.add(app, &self.change.value).await
    }
}

/// Subtract from a counter, and print its new value
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy counter decrement stock.apples
  natsy counter decrement stock.apples 12 --id order-42")]
pub struct Decrement {
    #[command(flatten)]
    change: Change,
}

impl Decrement {
    pub async fn run(self, app: &App) -> Result<Report> {
        self.change.add(app, &self.change.value.negated()).await
    }
}
