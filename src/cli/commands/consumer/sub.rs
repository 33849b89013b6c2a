use super::ConsumerRef;
use crate::cli::app::App;
use crate::cli::flags::bodies::{DecodeFlags, DelimiterFlag};
use crate::cli::flags::values;
use crate::cli::flows::message_pipeline::MessagePipeline;
use crate::cli::flows::print_loop::PrintLoop;
use crate::cli::signals::Signals;
use crate::error::{Error, Kind, Result};
use crate::jobs::read::{AckKind, Durable};
use crate::output::Report;
use crate::protocol::api::AckPolicy;

/// Print and acknowledge a consumer's messages as they come, like `sub --durable NAME --ack`
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy consumer sub ORDERS worker")]
pub struct Args {
    #[command(flatten)]
    named: ConsumerRef,
    /// Acknowledge nothing
    #[arg(long)]
    no_ack: bool,
    #[arg(long, hide = true, conflicts_with = "no_ack")]
    ack: bool,
    /// Print only the bodies
    #[arg(short, long)]
    raw: bool,
    /// Fail unless this is the consumer's deliver group
    #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
    deliver_group: Option<String>,
    #[command(flatten)]
    decode: DecodeFlags,
    #[command(flatten)]
    delimiter: DelimiterFlag,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let format = self.delimiter.format(&app.ui, self.raw)?;
        let pipeline = MessagePipeline::new(self.decode.decoder(&app.ui)?, None);
        let (signals, connection) = (&mut Signals::listen()?, app.waiting().await?);
        let (stream, name) = (&self.named.stream, &self.named.consumer);
        let consumer = connection.consumer(stream, name).await?;
        if let Some(group) = self.deliver_group.filter(|it| *it != consumer.config.deliver_group) {
            return Err(Error::new(
                Kind::Conflict,
                format!("consumer {name} does not deliver to group {group}"),
            ));
        }
        let acknowledges = !self.no_ack || consumer.config.ack_policy == AckPolicy::None;
        let reader = Durable::open(
            connection,
            (*consumer).clone(),
            (!self.no_ack).then_some(AckKind::Ack),
            false,
        )
        .await?;
        app.note_done(format!("Subscribing to consumer {name} of stream {stream}"))?;
        PrintLoop { ui: &app.ui, format, count: None, wait: None, acknowledges }
            .run_through(reader, &pipeline, signals)
            .await
    }
}
