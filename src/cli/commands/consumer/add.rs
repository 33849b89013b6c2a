use serde_json::{Value, json};

use super::backoff::without_overruled_wait;
use super::flags::CompoundFlags;
use super::info;
use crate::cli::app::App;
use crate::cli::flags::settings::{NEW_CONSUMER, SettingFlags};
use crate::cli::flags::values;
use crate::cli::flows::add::AddFlags;
use crate::cli::prompts::picker;
use crate::cli::prompts::wizard::{Wizard, ask_new_name};
use crate::error::Result;
use crate::jobs::manage::consumers;
use crate::jobs::settings::consumer::{SETTINGS, edited, named, new_config};
use crate::jobs::settings::{self, Patch};
use crate::output::{Report, prompt, units};
use crate::protocol::subject::unique_id;

/// Create a consumer
///
/// Given a stream and a name, it asks nothing: the consumer is durable, waits for pulls, starts
/// from the first message and wants each one acknowledged. Otherwise, on a terminal, it asks a few
/// questions. Repeating it with the same settings changes nothing.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy consumer add ORDERS worker --ack-wait 30s --max-deliver 5
  natsy consumer add ORDERS audit --filter 'orders.refunded.>' --deliver 24h
  natsy consumer add ORDERS live --target live.orders --deliver new")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: Option<String>,
    /// The consumer's name
    #[arg(value_parser = values::name)]
    consumer: Option<String>,
    /// Let the consumer go away soon after its last reader
    #[arg(long)]
    ephemeral: bool,
    #[command(flatten)]
    add: AddFlags,
    #[command(flatten)]
    compound: CompoundFlags,
    #[command(flatten)]
    settings: SettingFlags<NEW_CONSUMER>,
}

impl Args {
    pub async fn run(mut self, app: &App) -> Result<Report> {
        app.target()?;
        let file = settings::load_optional(SETTINGS, self.add.config.as_deref())?;
        let in_file = |key| file.get(key).and_then(Value::as_str).map(String::from);
        let name = self.consumer.clone().or(in_file("durable_name")).or(in_file("name"));
        let (stream, name) = match (self.stream.clone(), name.or(self.ephemeral.then(unique_id))) {
            (Some(stream), Some(name)) if !self.add.interactive => (stream, name),
            (stream, name) => self.ask(app, stream, name, &file).await?,
        };
        let patch = file.then(&self.compound.patch()?).then(&self.settings.0);
        let patch = without_overruled_wait(app, patch);
        let mut config = new_config(&name, !self.ephemeral, &Patch::default());
        config = named(edited(&config, &patch)?, &name, !self.ephemeral);
        match self.add.validate_or_save(app, &config)? {
            Some(report) => Ok(report),
            None => ensure_and_show(app, &stream, &name, config, &self.compound).await,
        }
    }

    async fn ask(
        &mut self,
        app: &App,
        stream: Option<String>,
        name: Option<String>,
        file: &Patch,
    ) -> Result<(String, String)> {
        self.add.check_may_ask(
            app,
            "a consumer needs a stream and a name",
            "natsy consumer add ORDERS worker",
        )?;
        let mut wizard = Wizard::new(app, SETTINGS, file, self.settings.0.clone());
        let stream = match stream {
            Some(stream) => stream,
            None => picker::choose_stream(app, |_| true).await?,
        };
        let existing =
            app.bounded(async |connection| connection.consumer_names(&stream).await).await?;
        let taken: Vec<_> = existing.iter().map(String::as_str).collect();
        let name = name.map_or_else(|| ask_new_name("Consumer name", &taken), Ok)?;
        if !wizard.knows("filter_subject") {
            wizard.ask(
                "filter_subjects",
                "The consumer delivers only these subjects. `>` is all of them.",
                ">",
            )?;
        }
        if self.compound.deliver.is_none() && !wizard.knows("deliver_policy") {
            app.ui.note(
                "\nIt starts with all, the last, only new messages, a sequence, or an age like 1h.",
            );
            let answer = prompt::text("Start from", Some("all"), |text| {
                values::start(text).map(|_| text.to_owned())
            })?;
            self.compound.deliver = Some(answer).filter(|answer| answer != "all");
        }
        let policies = [
            ("explicit", "each message is acknowledged, or comes again"),
            ("all", "acknowledging one covers those before it"),
            ("none", "a message counts as handled once it is sent"),
        ];
        wizard.choose("ack_policy", "Acknowledgements", &policies)?;
        if file.get("ack_policy").or(wizard.flags.get("ack_policy")) != Some(&json!("none")) {
            if self.compound.patch()?.get("backoff").is_none() && !wizard.knows("backoff") {
                wizard.ask(
                    "ack_wait",
                    "A message that is not acknowledged in this time comes again.",
                    "30s",
                )?;
            }
            wizard.ask(
                "max_deliver",
                "After this many deliveries, a message is given up on.",
                "unlimited",
            )?;
        }
        let mut words = vec!["consumer".into(), "add".into(), stream.clone(), name.clone()];
        words.extend(self.add.as_flags());
        words.extend(
            self.compound
                .as_flags()
                .into_iter()
                .chain(self.ephemeral.then(|| "--ephemeral".into())),
        );
        self.settings.0 = wizard.finish(words)?;
        Ok((stream, name))
    }
}

/// Creates the consumer, unless it exists with these settings.
pub async fn ensure_and_show(
    app: &App,
    stream: &str,
    name: &str,
    config: Value,
    flags: &CompoundFlags,
) -> Result<Report> {
    let starts_ago = flags.deliver.as_deref().and_then(|text| units::parse_nanos(text).ok());
    let ensured = app.bounded(async |connection| {
        consumers::ensure(connection, stream, name, config, starts_ago).await
    });
    let (consumer, outcome) = ensured.await?;
    app.note_done(format!("Consumer {name} {}", outcome.words()))?;
    Ok(info::settings(Report::new(consumer.json.clone()), &consumer))
}
