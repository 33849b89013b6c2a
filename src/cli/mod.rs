//! The command line: the commands, and beside them the flags, prompts, help and steps that they share.

mod app;
mod commands;
mod entry;
mod flags;
mod flows;
mod help;
mod prompts;
mod session;
mod signals;

use clap::Parser;

use commands::Command;
pub use entry::run;

/// Streams, durable consumers and messages, on a NATS server or with none
///
/// With no server named, natsy keeps its streams in a folder on this machine. Add -s URL to any
/// command to use a nats-server instead.
#[derive(Parser)]
#[command(
    name = "natsy",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  natsy stream add ORDERS --subjects 'orders.>'
  natsy pub orders.created 'order 1' -J
  natsy sub 'orders.>' --durable worker --ack
  natsy -s nats.example.com stream ls"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    globals: flags::globals::Globals,
}
