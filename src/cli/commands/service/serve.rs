use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::signals::Signals;
use crate::error::Result;
use crate::jobs::publish::draft::MessageTemplate;
use crate::jobs::publish::template::Placeholders;
use crate::jobs::service::echo::EchoService;
use crate::output::Report;
use crate::output::message::MessageFormat;

/// Run a service to try things against, whose endpoint NAME.echo sends each request back
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy service serve demo -H Region:eu")]
pub struct Args {
    /// The service's name
    #[arg(value_parser = values::name)]
    name: String,
    /// Add a header to each reply [repeatable]
    #[arg(short = 'H', long = "header", value_name = "NAME:VALUE", value_parser = values::header)]
    headers: Vec<(String, String)>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let draft =
            MessageTemplate::new(Some("reply"), None, &self.headers, Placeholders::None, false)?;
        let mut service = EchoService::open(app.waiting().await?, &self.name).await?;
        let headers = draft.headers(1, None, service.responder.connection.max_payload())?;
        let mut signals = Signals::listen()?;
        app.note_done(format!("Listening on {} as instance {}", service.subject, service.id))?;
        let (format, mut count) = (MessageFormat::new(&app.ui, false), 0);
        while let Some(request) = signals.while_read(&app.ui, service.responder.next()).await? {
            if service.answer(&request, &headers).await {
                let mut out = Vec::new();
                count += 1;
                format.append(&mut out, &request, count);
                signals.finish(app.ui.write(out)).await?;
            }
        }
        Ok(Report::nothing())
    }
}
