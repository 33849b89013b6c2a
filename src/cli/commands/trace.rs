use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::{Error, Kind, Result};
use crate::jobs::publish::draft::MessageTemplate;
use crate::jobs::publish::template::Placeholders;
use crate::jobs::trace::Trace;
use crate::output::Report;
use crate::protocol::message::Message;

/// Show where a message would go, through servers and accounts
///
/// The message reaches no subscriber or stream unless you add --deliver. It needs nats-server 2.11.
/// An account shows its part only if its import or export has allow_trace.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy trace orders.created
  natsy trace orders.created '{\"id\": 1}' --deliver --timestamp")]
pub struct Args {
    /// Where to send it
    #[arg(value_parser = values::literal_subject)]
    subject: String,
    /// The message's body
    #[arg(default_value = "", hide_default_value = true, allow_negative_numbers = true)]
    body: String,
    /// Add a header [repeatable]
    #[arg(short = 'H', long = "header", value_name = "NAME:VALUE", value_parser = values::header)]
    headers: Vec<(String, String)>,
    /// Really deliver and store it
    #[arg(long)]
    deliver: bool,
    /// Say when each step happened
    #[arg(short = 'T', long)]
    timestamp: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let draft = MessageTemplate::new(
            Some(&self.subject),
            None,
            &self.headers,
            Placeholders::None,
            false,
        )?;
        let trace = app.with_messages().run(async |connection| {
            let headers = draft.headers(1, None, connection.max_payload())?;
            let message = Message { headers, ..Message::new(self.subject, self.body) };
            Trace::follow(connection, message, self.deliver).await
        });
        let trace = trace.await?;
        let report =
            trace.tree(self.timestamp).into_iter().fold(Report::new(trace.json()), Report::line);
        let failure = match (trace.refusal(), &trace.silent()[..]) {
            (Some(why), _) => Error::failed(format!("the server refused the message: {why}")),
            (None, []) => return Ok(report),
            (None, silent) => {
                let silent = silent.join(", ");
                Error::new(
                    Kind::Timeout,
                    format!("the trace is not complete: no report came from {silent}"),
                )
            }
        };
        app.report_before_failing(&report).and(Err(failure))
    }
}
