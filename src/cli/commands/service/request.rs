use std::collections::BTreeSet;

use super::{ServiceRef, endpoints, text};
use crate::cli::app::App;
use crate::cli::commands::request::Sending;
use crate::cli::flags::values;
use crate::error::{Error, Kind, Result, quoted};
use crate::output::Report;
use crate::protocol::subject::is_literal;

/// Send a request to a service's endpoint, found by its name
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy service request prices lookup apple --raw")]
pub struct Args {
    /// The service's name
    #[arg(value_parser = values::name)]
    service: String,
    /// The endpoint's name or subject
    #[arg(value_parser = values::not_empty)]
    endpoint: String,
    #[command(flatten)]
    sending: Sending,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (service, wanted) = (&self.service, &self.endpoint);
        let instances = ServiceRef { service: service.clone(), id: None }.ask(app, "INFO").await?;
        let all = instances.iter().flat_map(|it| endpoints(&it.answer));
        let all: BTreeSet<_> = all.map(|it| (text(it, "name"), text(it, "subject"))).collect();
        let found = all.iter().filter(|(name, subject)| name == wanted || subject == wanted);
        let subjects = Vec::from_iter(BTreeSet::from_iter(found.map(|(_, subject)| &**subject)));
        match subjects[..] {
            [subject] if is_literal(subject) => self.sending.run(app, subject).await,
            [] => {
                let message = format!("service {service} has no endpoint {}", quoted(wanted));
                let error =
                    Error::new(Kind::NotFound, message).hint("`natsy service info` lists them");
                Err(error.suggest(wanted, all.iter().map(|(name, _)| &**name)))
            }
            _ => Err(Error::usage(format!(
                "endpoint {} has no single subject: {}",
                quoted(wanted),
                subjects.join(", ")
            ))
            .hint("name the subject to `natsy request`")),
        }
    }
}
