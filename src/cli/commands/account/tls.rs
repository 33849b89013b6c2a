use std::time::Duration;

use serde_json::json;

use crate::cli::app::App;
use crate::error::{Error, Kind, Result};
use crate::output::{Report, units};

/// Show the server's certificates; exit 7 if one expires soon
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy account tls -s tls://nats.example.com --expire-warn 30d --no-pem")]
pub struct Args {
    /// How soon is soon; 0 never fails
    #[arg(long, value_name = "DURATION", default_value = "1w", value_parser = parse_warning)]
    expire_warn: Duration,
    /// Leave out the certificates as PEM
    #[arg(long)]
    no_pem: bool,
    #[arg(long, hide = true, conflicts_with = "no_pem")]
    pem: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let mut chain = app.with_messages().run(async |it| it.certificates()).await?;
        if chain.is_empty() {
            return Err(Error::failed(format!("the connection to {} has no TLS", app.target()?)));
        }
        if self.no_pem {
            chain.iter_mut().for_each(|certificate| certificate.pem.clear());
        }
        let mut report = Report::new(json!(chain));
        for (certificate, number) in chain.iter().zip(1..) {
            let mut facts = vec![
                ("Subject", certificate.subject.clone()),
                ("Names", certificate.names.join(", ")),
                ("Issuer", certificate.issuer.clone()),
                ("Serial", certificate.serial.clone()),
                ("Valid from", certificate.not_before.clone()),
                ("Expires", certificate.not_after.clone()),
            ];
            facts.retain(|(_, value)| !value.is_empty());
            report = report
                .facts(&format!("Certificate {number}"), facts)
                .verbatim(certificate.pem.clone());
        }
        let expiring = chain.iter().zip(1..).find(|(it, _)| it.time_left < self.expire_warn);
        let Some((expiring, number)) = expiring else {
            return Ok(report);
        };
        app.report_before_failing(&report)?;
        let when = &expiring.not_after;
        Err(Error::new(Kind::Check, format!("certificate {number} expires at {when}")))
    }
}

fn parse_warning(text: &str) -> Result<Duration, String> {
    if text == "0" { Ok(Duration::ZERO) } else { units::parse_duration(text) }
}
