//! The stream or bucket of a benchmark: one of its own, or one that stays between runs.

use futures_util::future::try_join_all;
use serde_json::{Value, json};

use super::{Bench, Work};
use crate::client::{Connection, Purge};
use crate::error::{Error, Kind, Result, shell_word};
use crate::jobs::bucket::BucketKind;
use crate::jobs::cluster::wait_for;
use crate::jobs::manage::streams;
use crate::jobs::settings::{self, Patch, stream};
use crate::protocol::message::{Message, Subject};
use crate::protocol::subject;

/// A stream or bucket that outlasts the run.
pub struct Kept {
    pub name: String,
    pub create: bool,
    pub purge: bool,
}

impl Kept {
    /// The names that `nats bench` uses.
    pub const STREAM: &str = "benchstream";
    pub const BUCKET: &str = "benchbucket";

    /// Any other may hold real data, so it is never changed unasked.
    pub fn is_for_benchmarks(&self) -> bool {
        [Self::STREAM, Self::BUCKET].contains(&&*self.name)
    }
}

impl Bench<'_> {
    fn stores(&self) -> bool {
        !matches!(
            self.plan.work,
            Work::Publish { .. } | Work::Subscribe | Work::Request { .. } | Work::Serve { .. }
        )
    }

    fn is_bucket(&self) -> bool {
        matches!(self.plan.work, Work::Put | Work::Get)
    }

    fn name(&self) -> &str {
        self.plan.kept.as_ref().map_or(&self.plan.name, |kept| &kept.name)
    }

    pub(super) fn stream(&self) -> String {
        let name = self.name();
        if self.is_bucket() { BucketKind::KeyValue.stream_name(name) } else { name.into() }
    }

    /// The subject, or what comes before its number.
    pub(super) fn stem(&self) -> String {
        let (name, dot) = (self.name(), if self.plan.is_numbered { "." } else { "" });
        match self.is_bucket() {
            // The keys are bare numbers, as `nats bench` has them.
            true if self.plan.kept.is_some() => format!("$KV.{name}."),
            true => format!("$KV.{name}.key{dot}"),
            false => format!("{}{dot}", self.plan.subject),
        }
    }

    pub(super) fn filter(&self) -> String {
        self.stem() + if self.plan.is_numbered { "*" } else { "" }
    }

    /// The settings that were asked for, over `existing` or else over the defaults.
    fn config(&self, existing: Option<&Value>) -> Result<Value> {
        let (name, bucket, plan) = (self.name(), BucketKind::KeyValue, self.plan);
        let mut patch = Patch::default().then(&plan.settings);
        if !self.is_bucket() && plan.kept.as_ref().is_none_or(|kept| kept.create) {
            patch.push("subjects", json!([self.filter()]));
        }
        match (existing, self.is_bucket()) {
            (None, true) => bucket.new_config(name, &patch),
            (None, false) => Ok(stream::new_config(name, &patch)),
            (Some(config), true) => bucket.edited_config(name, config, &patch),
            (Some(config), false) => Ok(stream::edited(config, &patch)),
        }
    }

    async fn create_stream(&self) -> Result<()> {
        let (control, config) = (self.control(), self.config(None)?);
        streams::check(control, &config)?;
        streams::create(control, &self.stream(), &config).await.map(drop).map_err(|error| {
            match error.kind {
                Kind::Conflict => error.hint("--stream NAME publishes to a stream that exists"),
                _ => error,
            }
        })
    }

    pub(super) async fn prepare_stream(&self) -> Result<()> {
        let (control, name) = (self.control(), self.stream());
        let Some(kept) = &self.plan.kept else {
            return if self.stores() { self.create_stream().await } else { Ok(()) };
        };
        if kept.create && control.stream_if_exists(&name).await?.is_none() {
            return self.create_stream().await;
        }
        let mut existing = control.stream(&name).await?;
        let wanted = self.config(Some(&existing.json["config"]))?;
        let differences = settings::changes(stream::SETTINGS, &existing.json["config"], &wanted);
        if !differences.is_empty() {
            if !kept.create || !kept.is_for_benchmarks() {
                let error = crate::jobs::manage::exists_otherwise(
                    control,
                    &format!("stream {name}"),
                    &differences,
                );
                return Err(
                    error.hint(format!("change it with `natsy stream edit {}`", shell_word(&name)))
                );
            }
            existing = control.update_stream(&name, &wanted).await?;
        }
        let filter = self.filter();
        if !self.plan.reads_what_others_wrote()
            && !existing.config.subjects.iter().any(|it| subject::covers(it, &filter))
        {
            return Err(Error::new(
                Kind::NotFound,
                format!("stream {name} does not capture {filter}"),
            ));
        }
        if kept.purge {
            control.purge_stream(&name, &Purge { filter: None, seq: None, keep: None }).await?;
        }
        Ok(())
    }

    /// Waits until each client's server knows where in the cluster a new stream is.
    pub(super) async fn await_stream(&self, subject: Subject) -> Result<()> {
        if !self.stores() || self.plan.reads_what_others_wrote() || !self.control().may_be_cluster()
        {
            return Ok(());
        }
        // No stream has this name, so the probe is refused and not stored.
        let mut probe = Message::new(subject, "");
        probe.headers.push("Nats-Expected-Stream", "no.stream");
        let look = async || {
            let answers = try_join_all(self.clients().iter().map(|it| it.request(probe.clone())));
            Ok((!answers.await?.iter().any(Message::is_no_responders)).then_some(()))
        };
        wait_for(self.control(), 1, format!("stream {} did not answer", self.stream()), look).await
    }

    /// Removes what the run made for itself. It gets a new connection, since a run that failed may
    /// have broken its own.
    pub async fn clean_up(&self, connect: impl Future<Output = Result<Connection>>) -> Result<()> {
        if !self.stores() {
            return Ok(());
        }
        let (stream, own) = (self.stream(), &self.plan.name);
        let removal = async {
            let control = connect.await?;
            if control.stream_if_exists(&stream).await?.is_none() {
                return Ok(());
            }
            if self.plan.kept.is_none() {
                return control.delete_stream(&stream).await;
            }
            for consumer in
                control.consumer_names(&stream).await?.iter().filter(|it| it.starts_with(own))
            {
                control.delete_consumer(&stream, consumer).await?;
            }
            Ok(())
        };
        let left = if self.plan.kept.is_some() {
            format!("consumer {own}")
        } else {
            format!("stream {stream}")
        };
        removal.await.map_err(|error| error.at(format!("{left} may be left behind")))
    }
}
