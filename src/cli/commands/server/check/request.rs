use std::time::{Duration, Instant};

use regex::bytes::Regex;

use super::Check;
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::{Error, Result, quoted};
use crate::jobs::diagnose::probe::{Figure, Probe, Status, Thresholds};
use crate::output::units::{self, parse_duration};
use crate::protocol::message::{Headers, Message};

/// Check that a service answers a request, in time and as expected
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server check request --subject prices.ping --match-payload pong --response-critical 1s")]
pub struct Args {
    /// The subject to send the request to
    #[arg(long, value_parser = values::literal_subject)]
    subject: String,
    /// The request's body
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    payload: Option<String>,
    /// Add a header to the request [repeatable]
    #[arg(long, value_name = "NAME=VALUE", value_parser = header)]
    headers: Vec<(String, String)>,
    /// Critical unless the reply's body matches this regular expression
    #[arg(long, value_name = "REGEX")]
    match_payload: Option<Regex>,
    /// Critical unless the reply has this header [repeatable]
    #[arg(long, value_name = "NAME=VALUE", value_parser = header)]
    match_headers: Vec<(String, String)>,
    /// Warn if the reply takes longer
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    response_warn: Option<Duration>,
    /// Critical if the reply takes longer
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    response_critical: Option<Duration>,
}

/// The name ends at the first `=` or `:`.
fn header(text: &str) -> Result<(String, String), String> {
    let header = match text.split_once([':', '=']) {
        Some((name, value)) => values::header(&format!("{name}:{value}")),
        None => values::header(text),
    }?;
    let checked =
        Headers::from_fields([(&header.0, &header.1)]).map_err(|(_, why)| why.to_string());
    checked.map(|_| header)
}

impl Check for Args {
    fn probe(&self) -> Probe {
        Probe::new("request", &self.subject)
    }

    async fn run(&self, app: &App, probe: &mut Probe) -> Result<()> {
        let mut request = Message::new(&*self.subject, self.payload.clone().unwrap_or_default());
        self.headers.iter().for_each(|(name, value)| request.headers.push(name, value));
        // It waits for another program, so it must not hold the local store.
        let connection = app.waiting().await?;
        let started = Instant::now();
        let reply = connection.request(request).await;
        let (time, thresholds) =
            (started.elapsed(), Thresholds::times(self.response_warn, self.response_critical));
        probe.record(
            Figure("time", "s", "The time that the request took"),
            time.as_secs_f64(),
            thresholds,
        );
        connection.close().await?;
        let reply = reply?;
        if reply.is_no_responders() {
            return Err(Error::failed("no responders"));
        }
        let is_unexpected = self.match_payload.as_ref().is_some_and(|it| !it.is_match(&reply.data));
        probe.complain(Status::critical_if(is_unexpected), "response does not match regexp");
        for (name, expected) in &self.match_headers {
            let found = reply.header(name).unwrap_or_default();
            probe.complain(
                Status::critical_if(found != expected),
                format!("header {name} is {}", quoted(found)),
            );
        }
        probe.complain(
            thresholds.above(time.as_secs_f64()),
            format!("response took {}", units::milliseconds(time)),
        );
        probe.approve("Valid response");
        Ok(())
    }
}
