//! Every stream and consumer that a user can see, read in as few requests as the API allows.

use std::collections::BTreeMap;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};

use super::About;
use crate::client::{Connection, Document, Servers};
use crate::error::{Error, Kind, Result};
use crate::protocol::api::{Cluster, ConsumerInfo, StreamInfo, Time};
use crate::protocol::message::Message;
use crate::protocol::monitor::{JetStreamUsage, JszRequest, ServerFilter, StreamDetail};

/// Enough requests in flight to hide a slow link, and too few to crowd a server's API queue.
pub(super) const AT_ONCE: usize = 32;
/// A server's answer has all the streams and consumers of these accounts, and must fit its buffer.
const ACCOUNTS_PER_PAGE: u64 = 64;
/// A subscriber on `>` keeps a server from saying that nobody answers a system request.
const SYSTEM_PING_WAIT: Duration = Duration::from_secs(2);

pub struct Seen<T> {
    pub info: T,
    /// No leader answers for it, so its counts mean nothing.
    pub is_offline: bool,
}

impl<T: Clone> From<&Document<T>> for Seen<T> {
    fn from(document: &Document<T>) -> Self {
        Self { info: T::clone(document), is_offline: document.is_offline }
    }
}

pub struct StreamSurvey {
    /// Named only in a survey of all accounts.
    pub account: Option<String>,
    pub stream: Seen<StreamInfo>,
    pub consumers: Result<Vec<Seen<ConsumerInfo>>>,
}

impl StreamSurvey {
    pub fn about(&self) -> About {
        let stream = Some(self.stream.info.config.name.clone());
        About { account: self.account.clone(), stream, ..About::default() }
    }
}

/// How much a user can see.
pub enum Standing {
    /// The servers, and through them every account.
    System(Servers),
    /// Its own account. The bundled broker may show it the server too.
    Account(Option<Servers>),
}

pub async fn standing(connection: &Connection) -> Result<Standing> {
    Ok(match find_servers(connection).await? {
        Some(servers) if !connection.is_bundled() || connection.account_info().await.is_err() => {
            Standing::System(servers)
        }
        servers => Standing::Account(servers),
    })
}

/// `None` if this user may not ask for them.
async fn find_servers(connection: &Connection) -> Result<Option<Servers>> {
    if !connection.target.has_server() {
        return Ok(None);
    }
    let wait = SYSTEM_PING_WAIT.min(connection.target.timeout);
    match connection.request_within(wait, Message::new("$SYS.REQ.SERVER.PING", "")).await {
        Err(error) if error.kind == Kind::Connection => Err(error),
        // A stream that captures the subject answers too.
        Ok(reply) if reply.data.starts_with(br#"{"server""#) => {
            connection.ping_servers(&ServerFilter::default(), None).await.map(Some)
        }
        _ => Ok(None),
    }
}

/// The streams of the user's own account, with their consumers.
pub async fn own_account(connection: &Connection) -> Result<Vec<StreamSurvey>> {
    let streams = connection.streams(None).await?;
    gather(streams.iter().map(|stream| with_consumers(connection, stream.into()))).await
}

/// Like [`own_account`], for some streams. One that does not answer is left out.
pub async fn named_streams(connection: &Connection, names: &[&str]) -> Result<Vec<StreamSurvey>> {
    let survey = async |name: &&str| match connection.stream_if_exists(name).await {
        Ok(Some(stream)) => with_consumers(connection, (&stream).into()).await,
        Err(error) if error.kind == Kind::Connection => Err(error),
        _ => Ok(None),
    };
    gather(names.iter().map(survey)).await
}

async fn gather(
    surveys: impl Iterator<Item = impl Future<Output = Result<Option<StreamSurvey>>>>,
) -> Result<Vec<StreamSurvey>> {
    let found: Vec<_> = stream::iter(surveys).buffer_unordered(AT_ONCE).try_collect().await?;
    let mut found: Vec<_> = found.into_iter().flatten().collect();
    found.sort_by(|a, b| a.stream.info.config.name.cmp(&b.stream.info.config.name));
    Ok(found)
}

/// `None` if the stream was deleted meanwhile.
async fn with_consumers(
    connection: &Connection,
    mut stream: Seen<StreamInfo>,
) -> Result<Option<StreamSurvey>> {
    let StreamInfo { config, state, .. } = &mut stream.info;
    let listed = async {
        if stream.is_offline {
            return Err(Error::new(Kind::Timeout, "the stream is offline"));
        } else if state.consumer_count == 0 {
            return Ok(Vec::new());
        }
        let consumers = connection.consumers(&config.name).await?;
        // They may only have read what was published since the stream was listed.
        if consumers.iter().any(|it| it.delivered.stream_seq > state.last_seq) {
            state.last_seq = connection.stream(&config.name).await?.state.last_seq;
        }
        Ok(consumers.iter().map(Seen::from).collect())
    };
    match listed.await {
        Err(error) if error.kind == Kind::NotFound => Ok(None),
        Err(error) if error.kind == Kind::Connection => Err(error),
        consumers => Ok(Some(StreamSurvey { account: None, stream, consumers })),
    }
}

/// What a system user sees. A stream or consumer whose servers are all down is not in it.
#[derive(Default)]
pub struct Deployment {
    pub streams: Vec<StreamSurvey>,
    /// By name. Here `reserved_memory` and `reserved_storage` are the account's limits.
    pub accounts: BTreeMap<String, JetStreamUsage>,
    /// Says so, if some servers did not answer.
    pub shortfall: Option<String>,
    pub answering: usize,
}

/// Asks each server for its copies of every account's streams and consumers.
pub async fn all_accounts(connection: &Connection, servers: &Servers) -> Result<Deployment> {
    let (mut deployment, mut copies) = (Deployment::default(), BTreeMap::<_, Vec<_>>::new());
    let mut request = JszRequest {
        accounts: true,
        streams: true,
        consumers: true,
        config: true,
        limit: ACCOUNTS_PER_PAGE,
        ..JszRequest::default()
    };
    deployment.answering = servers.answers.len();
    // Two accounts may have one name.
    let mut labels = BTreeMap::<String, String>::new();
    loop {
        let page = connection.ask_servers(servers, &request).await?;
        deployment.shortfall = page.shortfall().or(deployment.shortfall);
        deployment.answering = deployment.answering.min(page.answers.len());
        let lengths = page.answers.iter().map(|it| it.data.account_details.len() as u64);
        let is_last = lengths.max() < Some(ACCOUNTS_PER_PAGE);
        for answer in page.answers {
            for account in answer.data.account_details {
                let label = labels.entry(account.id.clone()).or_insert_with(|| {
                    let is_taken = deployment.accounts.contains_key(&account.name);
                    if is_taken { account.id } else { account.name }
                });
                deployment.accounts.insert(label.clone(), account.usage);
                for detail in account.streams {
                    let key = (label.clone(), answer.server.domain.clone(), detail.name.clone());
                    let server = answer.server.name.clone();
                    copies.entry(key).or_default().push((server, (detail, answer.data.now)));
                }
            }
        }
        if is_last {
            break;
        }
        request.offset += ACCOUNTS_PER_PAGE;
    }
    let surveys = copies
        .into_iter()
        .filter_map(|((account, domain, _), copies)| join(account, domain, copies));
    Ok(Deployment { streams: surveys.collect(), ..deployment })
}

/// Each copy of something, with the name of the server that holds it.
type Copies<T> = Vec<(String, T)>;

fn join(
    account: String,
    domain: String,
    mut copies: Copies<(StreamDetail, Time)>,
) -> Option<StreamSurvey> {
    let mut consumers = BTreeMap::<_, Copies<_>>::new();
    for (server, (detail, _)) in &mut copies {
        for consumer in std::mem::take(&mut detail.consumers) {
            consumers.entry(consumer.name.clone()).or_default().push((server.clone(), consumer));
        }
    }
    let Seen { info: (detail, ts), is_offline } = leaders(copies, |it| it.0.cluster.as_ref())?;
    let StreamDetail { created, cluster, config, mut state, mirror, sources, .. } = detail;
    // Each server counts only the consumers that it holds.
    state.consumer_count = consumers.len() as u64;
    let config = config?;
    let info = StreamInfo { config, created, state, domain, cluster, mirror, sources, ts };
    let consumers = consumers.into_values().filter_map(|it| leaders(it, |it| it.cluster.as_ref()));
    let (account, consumers) = (Some(account), Ok(consumers.collect()));
    Some(StreamSurvey { account, stream: Seen { info, is_offline }, consumers })
}

/// The leader's copy, or any as offline if no server says that it leads.
fn leaders<T>(mut copies: Copies<T>, cluster: fn(&T) -> Option<&Cluster>) -> Option<Seen<T>> {
    let leads = |(server, copy): &(String, T)| {
        cluster(copy).is_none_or(|it| it.leader == *server || it.replicas.is_empty())
    };
    let leader = copies.iter().position(leads);
    let (_, info) = copies.drain(..).nth(leader.unwrap_or(0))?;
    Some(Seen { info, is_offline: leader.is_none() })
}
