//! The command tree: a folder per noun and a file per verb, each with its arguments, help and handler.

mod account;
mod apply;
mod auth;
mod backup;
mod bench;
mod check;
mod clock;
mod cluster_janitor;
mod completions;
mod consumer;
mod context;
mod counter;
mod demo;
mod dlq;
mod doctor;
mod dump;
mod errors;
mod events;
mod kv;
mod latency;
mod man;
mod metrics;
mod object;
mod publish;
mod reply;
mod request;
mod rtt;
mod run;
mod schedule;
mod serve;
mod server;
mod service;
mod shared_broker;
mod store;
mod stream;
mod subscribe;
mod top;
mod trace;
mod work;

use clap::Subcommand;
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;

use super::app::App;
use crate::error::Result;
use crate::output::Report;

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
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
    #[command(subcommand, alias = "ctr")]
    Counter(counter::Command),
    #[command(subcommand, alias = "schedules")]
    Schedule(schedule::Command),
    Top(top::Args),
    Doctor(doctor::Args),
    Metrics(metrics::Args),
    Work(work::Args),
    #[command(subcommand)]
    Dlq(dlq::Command),
    Apply(apply::Args),
    Dump(dump::Args),
    #[command(subcommand)]
    Backup(Box<backup::Command>),
    #[command(subcommand)]
    Check(check::Command),
    #[command(aliases = ["event", "e"])]
    Events(events::Args),
    #[command(subcommand, alias = "micro")]
    Service(service::Command),
    #[command(subcommand)]
    Bench(Box<bench::Command>),
    Rtt(rtt::Args),
    #[command(alias = "lat")]
    Latency(latency::Args),
    Trace(trace::Args),
    #[command(subcommand, alias = "ctx")]
    Context(context::Command),
    #[command(subcommand, alias = "a")]
    Account(account::Command),
    #[command(subcommand)]
    Auth(auth::Command),
    #[command(subcommand, aliases = ["srv", "sys", "system"])]
    Server(server::Command),
    Serve(serve::Args),
    Run(run::Args),
    #[command(subcommand)]
    Clock(clock::Command),
    #[command(subcommand)]
    Store(store::Command),
    #[command(name = crate::local::SHARED_BROKER_COMMAND, hide = true)]
    SharedBroker(shared_broker::Args),
    #[command(name = crate::jobs::scratch_cluster::janitor::COMMAND, hide = true)]
    ClusterJanitor(cluster_janitor::Args),
    #[command(subcommand, aliases = ["err", "error"])]
    Errors(errors::Command),
    Demo(demo::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    /// Boxed, because an async function would keep room on the stack for every command at once.
    pub fn run(self, app: &App) -> LocalBoxFuture<'_, Result<Report>> {
        match self {
            Self::Pub(args) => args.run(app).boxed_local(),
            Self::Sub(args) => args.run(app).boxed_local(),
            Self::Request(args) => args.run(app).boxed_local(),
            Self::Reply(args) => args.run(app).boxed_local(),
            Self::Stream(noun) => noun.run(app).boxed_local(),
            Self::Consumer(noun) => noun.command.run(app).boxed_local(),
            Self::Kv(command) => command.run(app).boxed_local(),
            Self::Object(command) => command.run(app).boxed_local(),
            Self::Counter(command) => command.run(app).boxed_local(),
            Self::Schedule(command) => command.run(app).boxed_local(),
            Self::Top(args) => args.run(app).boxed_local(),
            Self::Doctor(args) => args.run(app).boxed_local(),
            Self::Metrics(args) => args.run(app).boxed_local(),
            Self::Work(args) => args.run(app).boxed_local(),
            Self::Dlq(command) => command.run(app).boxed_local(),
            Self::Apply(args) => args.run(app).boxed_local(),
            Self::Dump(args) => args.run(app).boxed_local(),
            Self::Backup(command) => command.run(app).boxed_local(),
            Self::Check(command) => command.run(app).boxed_local(),
            Self::Events(args) => args.run(app).boxed_local(),
            Self::Service(command) => command.run(app).boxed_local(),
            Self::Bench(command) => command.run(app).boxed_local(),
            Self::Rtt(args) => args.run(app).boxed_local(),
            Self::Latency(args) => args.run(app).boxed_local(),
            Self::Trace(args) => args.run(app).boxed_local(),
            Self::Context(command) => command.run(app).boxed_local(),
            Self::Account(command) => command.run(app).boxed_local(),
            Self::Auth(command) => async { command.run(app) }.boxed_local(),
            Self::Server(command) => command.run(app).boxed_local(),
            Self::Serve(args) => args.run(app).boxed_local(),
            Self::Run(args) => args.run(app).boxed_local(),
            Self::Clock(command) => command.run(app).boxed_local(),
            Self::Store(command) => command.run(app).boxed_local(),
            Self::SharedBroker(args) => args.run(app).boxed_local(),
            Self::ClusterJanitor(args) => async { args.run(app) }.boxed_local(),
            Self::Errors(command) => async { command.run(app) }.boxed_local(),
            Self::Demo(args) => args.run(app).boxed_local(),
            Self::Completions(args) => args.run().map(Ok).boxed_local(),
            Self::Man(args) => async { args.run() }.boxed_local(),
        }
    }
}
