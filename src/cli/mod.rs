//! The command tree: a folder per noun and a file per verb, each with its arguments, help and handler.

mod account;
mod app;
mod apply;
mod bench;
mod check;
mod completions;
mod consumer;
mod context;
mod criteria;
mod demo;
mod dlq;
mod dump;
mod editor;
mod errors;
mod events;
mod follow;
mod globals;
mod help;
mod kv;
mod man;
mod object;
mod partial;
mod publish;
mod rehearsal;
mod replicas;
mod reply;
mod request;
mod revision;
mod rtt;
mod run;
mod select;
mod serve;
mod server;
mod service;
mod setting_flags;
mod signals;
mod store;
mod stream;
mod subscribe;
mod top;
mod treatment;
mod values;
mod wizard;
mod work;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{Parser, Subcommand};

use crate::error::{Error, Result};
use crate::output::{Report, Ui};
use app::App;
use partial::Partial;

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
    globals: globals::Globals,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    #[command(visible_alias = "publish")]
    Pub(publish::Args),
    #[command(visible_alias = "subscribe")]
    Sub(subscribe::Args),
    #[command(visible_alias = "req")]
    Request(request::Args),
    Reply(reply::Args),
    #[command(visible_alias = "streams", aliases = ["str", "st", "ms", "s"])]
    Stream(stream::Noun),
    #[command(visible_alias = "consumers", aliases = ["con", "obs", "c"])]
    Consumer(consumer::Noun),
    #[command(subcommand)]
    Kv(Box<kv::Command>),
    #[command(subcommand, visible_alias = "obj")]
    Object(Box<object::Command>),
    Top(top::Args),
    Work(work::Args),
    #[command(subcommand)]
    Dlq(dlq::Command),
    Apply(apply::Args),
    Dump(dump::Args),
    #[command(subcommand)]
    Check(check::Command),
    #[command(aliases = ["event", "e"])]
    Events(events::Args),
    #[command(subcommand, alias = "micro")]
    Service(service::Command),
    #[command(subcommand)]
    Bench(bench::Command),
    Rtt(rtt::Args),
    #[command(subcommand, alias = "ctx")]
    Context(context::Command),
    #[command(subcommand, alias = "a")]
    Account(account::Command),
    #[command(subcommand, aliases = ["srv", "sys", "system"])]
    Server(server::Command),
    Serve(serve::Args),
    Run(run::Args),
    #[command(subcommand)]
    Store(store::Command),
    #[command(name = crate::local::SHARED_BROKER_COMMAND, hide = true)]
    SharedBroker(serve::SharedArgs),
    #[command(subcommand, aliases = ["err", "error"])]
    Errors(errors::Command),
    Demo(demo::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Pub(args) => args.run(app).await,
            Self::Sub(args) => args.run(app).await,
            Self::Request(args) => args.run(app).await,
            Self::Reply(args) => args.run(app).await,
            Self::Stream(noun) => noun.run(app).await,
            Self::Consumer(noun) => noun.command.run(app).await,
            Self::Kv(command) => command.run(app).await,
            Self::Object(command) => command.run(app).await,
            Self::Top(args) => args.run(app).await,
            Self::Work(args) => args.run(app).await,
            Self::Dlq(command) => command.run(app).await,
            Self::Apply(args) => args.run(app).await,
            Self::Dump(args) => args.run(app).await,
            Self::Check(command) => command.run(app).await,
            Self::Events(args) => args.run(app).await,
            Self::Service(command) => command.run(app).await,
            Self::Bench(command) => command.run(app).await,
            Self::Rtt(args) => args.run(app).await,
            Self::Context(command) => command.run(app).await,
            Self::Account(command) => command.run(app).await,
            Self::Server(command) => command.run(app).await,
            Self::Serve(args) => args.run(app).await,
            Self::Run(args) => args.run(app).await,
            Self::Store(command) => command.run(app).await,
            Self::SharedBroker(args) => args.run(app).await,
            Self::Errors(command) => command.run(app),
            Self::Demo(args) => args.run(app).await,
            Self::Completions(args) => Ok(args.run().await),
            Self::Man(args) => args.run(),
        }
    }
}

/// Runs the command on the process's command line.
pub fn run() -> ExitCode {
    run_words(std::env::args_os().collect())
}

fn run_words(words: Vec<OsString>) -> ExitCode {
    let Cli { command, globals } = match Cli::try_parse_from(&words) {
        Ok(cli) => cli,
        Err(refusal) => return answer_refusal(refusal, words),
    };
    let app = App::new(globals);
    match block_on(command.run(&app)).and_then(|report| app.ui.report(&report)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => fail(&app, &error),
    }
}

fn fail(app: &App, error: &Error) -> ExitCode {
    app.ui.error(error);
    error.kind.code_and_name().0.into()
}

fn block_on<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    // One thread starts sooner than a pool, and one connection needs no more.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(|error| Error::failed(format!("cannot start: {error}")))?;
    let outcome = runtime.block_on(work);
    // A write to a full pipe may never end, so it is not waited for.
    runtime.shutdown_background();
    outcome
}

/// Help and the picker parse the words a second time, so that they cost other commands nothing.
fn answer_refusal(refusal: clap::Error, words: Vec<OsString>) -> ExitCode {
    if let ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand =
        refusal.kind()
    {
        return explain_usage(&help::tree().try_get_matches_from(words).err().unwrap_or(refusal));
    }
    if select::lacks_only_names(&refusal)
        && let Some((partial, globals)) = Partial::read(&words)
    {
        let app = App::new(globals);
        return match block_on(select::fill_in(&app, &partial, words)) {
            Ok(words) => run_words(words),
            Err(error) => fail(&app, &error),
        };
    }
    explain_usage(&refusal)
}

fn explain_usage(message: &clap::Error) -> ExitCode {
    let mut options = std::env::args_os().take_while(|argument| argument != "--");
    let ui = Ui::new(options.any(|argument| argument == "--json" || argument == "-j"));
    // clap repeats a word that it cannot place, and that may be a URL with a password.
    let text = message.to_string();
    let words = std::env::args_os().filter_map(|word| word.into_string().ok());
    let secrets: Vec<String> = words
        .filter_map(|word| Some(word.split_once("://")?.1.rsplit_once('@')?.0.to_owned() + "@"))
        .collect();
    if message.use_stderr() && (ui.is_json() || secrets.iter().any(|secret| text.contains(secret)))
    {
        let text = secrets.iter().fold(text, |text, secret| text.replace(secret, ""));
        let (cause, rest) = text.split_once("\n\n").unwrap_or((&text, ""));
        let tip = rest.lines().find_map(|line| line.trim().strip_prefix("tip: "));
        let error = Error::usage(cause.trim_start_matches("error: ").trim_end());
        ui.error(&error.hint(tip.unwrap_or("--help shows the usage")));
    } else {
        ui.clap_message(message);
    }
    if message.use_stderr() { 2.into() } else { ExitCode::SUCCESS }
}
