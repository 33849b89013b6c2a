use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crate::cli::app::App;
use crate::cli::flags::bodies::{DelimiterFlag, ExchangeFlags};
use crate::cli::flags::switches::TemplateChoice;
use crate::cli::flags::values;
use crate::cli::flows::message_pipeline::{MessagePipeline, Translator};
use crate::error::{Error, Kind, Result};
use crate::jobs::publish::draft::{Bodies, MessageTemplate, Outgoing};
use crate::jobs::publish::input;
use crate::jobs::publish::template::Placeholders;
use crate::jobs::service::requester::{Requester, service_error};
use crate::output::{Report, units};

/// Send a request and print its reply
///
/// It exits 4 if nothing subscribes to the subject or no reply comes within --timeout, and 1 if a
/// service answers with an error. The arguments take the templates of `natsy pub`.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy request prices.lookup apple --raw
  natsy request images.resize -H Width:200 --timeout 30s < photo.jpg
  natsy request cluster.status '' --replies 0 --json")]
pub struct Args {
    /// Where to send it
    subject: String,
    #[command(flatten)]
    sending: Sending,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        self.sending.run(app, &self.subject).await
    }
}

/// What to send, and how to take the replies.
#[derive(clap::Args)]
pub struct Sending {
    /// The request; without it, piped stdin is
    #[arg(allow_negative_numbers = true, conflicts_with = "force_stdin")]
    body: Option<String>,
    /// Add a header [repeatable]
    #[arg(short = 'H', long = "header", value_name = "NAME:VALUE", value_parser = values::header)]
    headers: Vec<(String, String)>,
    /// Print only the bodies
    #[arg(short, long)]
    raw: bool,
    /// Send this many requests, each after the replies to the last
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::positive)]
    count: u64,
    /// Wait for this many replies to each; 0 takes all that come within --timeout
    #[arg(long, value_name = "N", default_value = "1", value_parser = units::parse_count)]
    replies: i64,
    /// Take replies until one is empty
    #[arg(long, conflicts_with = "replies")]
    wait_for_empty: bool,
    /// How long to wait for each further reply [default: --timeout]
    #[arg(long, value_name = "DURATION", value_parser = values::positive_duration)]
    reply_timeout: Option<Duration>,
    /// Print what this command makes of each reply; {{Subject}} is filled in
    #[arg(long, value_name = "COMMAND", value_parser = Translator::parse, conflicts_with_all = ["decoding", "reply_proto_type"])]
    translate: Option<Translator>,
    /// Read the body from stdin even if that is a terminal
    #[arg(long, hide_short_help = true)]
    force_stdin: bool,
    #[command(flatten)]
    templates: TemplateChoice,
    /// Send a request for each line of stdin, or one for all of it
    #[arg(long, value_name = "WHEN", value_parser = ["eof", "newline"], conflicts_with_all = ["body", "count"])]
    send_on: Option<String>,
    #[command(flatten)]
    formats: ExchangeFlags,
    #[command(flatten)]
    delimiter: DelimiterFlag,
}

impl Sending {
    pub async fn run(self, app: &App, subject: &str) -> Result<Report> {
        let timeout = app.target()?.timeout;
        let by_line = self.send_on.as_deref() == Some("newline");
        let (format, (encoder, decoder)) =
            (self.delimiter.format(&app.ui, self.raw)?, self.formats.open(&app.ui)?);
        let mut draft = MessageTemplate::new(
            Some(subject),
            None,
            &self.headers,
            self.templates.allow(Placeholders::OfMessage),
            self.count > 1 || by_line,
        )?;
        draft.encoder = encoder;
        let bodies = match &self.body {
            Some(body) => Bodies::Template(draft.template(body)?, self.count),
            None if by_line => Bodies::Lines,
            None if io::stdin().is_terminal() && !self.force_stdin => {
                Bodies::Fixed(Default::default(), self.count)
            }
            None => Bodies::Fixed(input::whole()?, self.count),
        };
        let takes_all = self.replies == 0;
        let max_wait = self.reply_timeout.unwrap_or(timeout);
        let connection = app.waiting().await?;
        let pipeline = MessagePipeline::new(decoder, self.translate.clone());
        let mut requester = Requester::new(&connection).await?;
        let mut printed = 0;
        let mut outgoing = Outgoing::new(draft, bodies, connection.max_payload());
        while connection.guard(outgoing.wait()).await? {
            let Some(request) = outgoing.next() else { continue };
            let asked = Instant::now();
            let (mut reply, mut failure) = (requester.ask(request?.1).await?, None);
            for taken in 1.. {
                failure = failure.or(service_error(&reply));
                if self.wait_for_empty && reply.data.is_empty() {
                    break;
                }
                printed += 1;
                // An error's empty body would decode as a protobuf message of defaults.
                if pipeline.decoder.is_none()
                    || !reply.data.is_empty()
                    || service_error(&reply).is_none()
                {
                    let print = async {
                        app.ui.write(pipeline.apply(&format, &reply, printed).await?).await
                    };
                    print.await.map_err(|error| failure.clone().unwrap_or(error))?;
                }
                if taken == self.replies && !self.wait_for_empty {
                    break;
                }
                let is_one_wait = takes_all && self.reply_timeout.is_none();
                let left =
                    if is_one_wait { timeout.saturating_sub(asked.elapsed()) } else { max_wait };
                match requester.next(left).await? {
                    Some(next) => reply = next,
                    None if takes_all => break,
                    None => return Err(failure.unwrap_or_else(|| self.too_few(taken, max_wait))),
                }
            }
            failure.map_or(Ok(()), Err)?;
        }
        Ok(Report::nothing())
    }

    fn too_few(&self, taken: i64, max_wait: Duration) -> Error {
        let what = match self.wait_for_empty {
            true => "no empty reply came".into(),
            false => format!("only {taken} of {} replies came", self.replies),
        };
        Error::new(Kind::Timeout, format!("{what}, after waiting {}", units::duration(max_wait)))
            .hint("--reply-timeout allows longer")
    }
}
