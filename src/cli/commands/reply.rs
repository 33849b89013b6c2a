use std::time::Duration;

use crate::cli::app::App;
use crate::cli::flags::switches::TemplateChoice;
use crate::cli::flags::values;
use crate::cli::signals::Signals;
use crate::error::{Error, Result};
use crate::jobs::publish::draft::MessageTemplate;
use crate::jobs::publish::template::{Placeholders, Template};
use crate::jobs::service::program::Program;
use crate::jobs::service::responder::{Answer, Reply, Responder};
use crate::output::message::MessageFormat;
use crate::output::{Report, units};
use crate::protocol::message::Message;

/// Answer requests with a fixed body, an echo or a command's output
///
/// Requests are answered one at a time, and printed. The body and headers take the templates of
/// `natsy pub`, and {{.Request}} for the request's body.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy reply health.check ok
  natsy reply 'debug.>' --echo
  natsy reply 'greet.*' --command 'echo hello {{1}}'
  natsy reply text.upper --command 'tr a-z A-Z' --queue workers")]
pub struct Args {
    /// What to answer; `*` is one token and `>` the rest
    #[arg(value_parser = values::filter)]
    subject: String,
    /// The reply [default: an empty one]
    #[arg(allow_negative_numbers = true, group = "answer")]
    body: Option<String>,
    /// Reply with the request's own body and headers
    #[arg(long, group = "answer")]
    echo: bool,
    /// Reply with what this shell command prints
    ///
    /// It gets the request on stdin, and NATS_SUBJECT, NATS_HEADER_* and NATS_REQUEST_BODY in its
    /// environment. {{0}}, {{1}} and so on are the subject's tokens; like {{.Request}}, each is
    /// only ever text within one argument. If it fails, the reply is a service error.
    #[arg(long, group = "answer", value_parser = values::not_empty)]
    command: Option<String>,
    /// Share the requests with the others in this group
    // The default is the `nats` CLI's, so that responders of both tools share the work.
    #[arg(short, long, value_name = "NAME", default_value = "NATS-RPLY-22", value_parser = values::filter)]
    queue: String,
    /// Add a header to each reply [repeatable]
    #[arg(short = 'H', long = "header", value_name = "NAME:VALUE", value_parser = values::header)]
    headers: Vec<(String, String)>,
    /// End after this many requests
    #[arg(long, value_name = "N", value_parser = values::positive)]
    count: Option<u64>,
    /// Delay each reply by a random time up to this
    #[arg(long, value_name = "DURATION", value_parser = units::parse_duration)]
    sleep: Option<Duration>,
    /// Do not print the requests
    #[arg(long)]
    quiet: bool,
    #[command(flatten)]
    templates: TemplateChoice,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        // Each request names where its reply goes, so the draft's subject is not used.
        let draft = MessageTemplate::new(
            Some("reply"),
            None,
            &self.headers,
            self.templates.allow(Placeholders::OfReply),
            false,
        )?;
        let answer = match (&self.body, &self.command) {
            (Some(body), _) => Answer::Body(draft.template(body)?),
            (_, Some(command)) => Answer::Command(Program::new(&Template::parse(
                command,
                self.templates.allow(Placeholders::OfCommand),
            )?)?),
            (None, None) if self.echo => Answer::Echo,
            (None, None) => {
                app.ui.note("With no body, each reply is empty; --echo sends the request back, as `nats` does");
                Answer::Body(draft.template("")?)
            }
        };
        let connection = app.waiting().await?;
        let mut responder =
            Responder::open(connection, (&self.subject, &self.queue), Vec::new(), self.count)
                .await?;
        let mut signals = Signals::listen()?;
        app.note_done(format!("Listening on {} in group {}", self.subject, self.queue))?;
        let served = self.serve(app, &mut responder, (&draft, &answer), &mut signals).await;
        let confirmed = signals.finish(responder.connection.confirm_published()).await;
        served.and(confirmed).map(|()| Report::nothing())
    }

    async fn serve(
        &self,
        app: &App,
        responder: &mut Responder,
        reply: (&MessageTemplate, &Answer),
        signals: &mut Signals,
    ) -> Result<()> {
        let (format, timeout) = (MessageFormat::new(&app.ui, false), app.target()?.timeout);
        for number in 1.. {
            let next = match self.quiet {
                true => signals.unless_signalled(responder.next()).await,
                false => signals.while_read(&app.ui, responder.next()).await,
            };
            let Some(request) = next? else { break };
            let mut answer = std::pin::pin!(self.answer(responder, &request, number, reply));
            tokio::select! {
                biased;
                answered = &mut answer => answered?,
                signal = signals.next() => {
                    // The request in hand gets until --timeout, or a second signal.
                    let last = async { Ok::<_, Error>(tokio::time::timeout(timeout, answer).await) };
                    let _ = signals.unless_signalled(last).await;
                    return Err(signal);
                }
            }
            if !self.quiet {
                let mut out = Vec::new();
                format.append(&mut out, &request, number);
                signals.finish(app.ui.write(out)).await?;
            }
        }
        Ok(())
    }

    async fn answer(
        &self,
        responder: &Responder,
        request: &Message,
        number: u64,
        (draft, answer): (&MessageTemplate, &Answer),
    ) -> Result<()> {
        let (connection, limit) = (&responder.connection, responder.connection.max_payload());
        let Some(to) = &request.reply else {
            connection.note(format!("A message on {} asks for no reply", request.subject));
            return Ok(());
        };
        if let Some(longest) = self.sleep {
            tokio::time::sleep(rand::random_range(Duration::ZERO..=longest)).await;
        }
        let mut reply = Reply {
            body: Default::default(),
            headers: draft.headers(number, Some(request), limit)?,
        };
        match answer {
            Answer::Body(body) => reply.body = body.expand(number, Some(request), limit).into(),
            Answer::Echo => reply.echo(request),
            Answer::Command(program) => {
                let (output, failure) = program.run(request, number, limit).await;
                reply.body = output;
                if let Some(why) = failure {
                    connection.note(format!("Replying with an error: {why}"));
                    reply.fail(&why);
                }
            }
        }
        responder.send(to, reply).await;
        Ok(())
    }
}
