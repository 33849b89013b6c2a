//! Answers to requests under `$SYS.REQ.`, in nats-server's envelope.

use std::rc::Rc;

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::task::JoinSet;

use super::{Answer, Refusal, accounts, answer, jetstream, parse, to_json};
use crate::broker::limits::MAX_QUEUED_PER_CLIENT;
use crate::broker::{Scope, SystemRequest};
use crate::protocol::api::{self, Time, merge};
use crate::protocol::monitor::{ServerFilter, ServerId};
use crate::server::Shared;

/// A request is a few options. A long one would take long to read.
const LONGEST_REQUEST: usize = 16 << 10;
/// With more than this queued, a client is cut off at its next message.
const LONGEST_ANSWER: usize = MAX_QUEUED_PER_CLIENT;
/// Beyond this many, requests are refused. A client that leaves does not take its request with it.
const MOST_AT_ONCE: usize = 1024;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Filter {
    #[serde(flatten)]
    parts: ServerFilter,
    domain: String,
    exact_match: bool,
}

impl Filter {
    fn matches(&self, server: &ServerId) -> bool {
        let is_same = |wanted: &str, own: &str| wanted.is_empty() || wanted == own;
        let ServerFilter { server_name, host, .. } = &self.parts;
        let is_exact = is_same(server_name, &server.name) && is_same(host, &server.host);
        self.parts.matches(server)
            && is_same(&self.domain, &server.domain)
            && (is_exact || !self.exact_match)
    }
}

pub(in crate::server) async fn run(server: Rc<Shared>) {
    let mut running = JoinSet::new();
    loop {
        server.monitor.requests.notified().await;
        while running.try_join_next().is_some() {}
        for request in server.take_turn(|broker| broker.take_system_requests()) {
            if running.len() >= MOST_AT_ONCE {
                let busy = Refusal::Failed("too many monitoring requests are waiting".into());
                send(&server, &request, Some(envelope(&server, &request, Err(busy))));
                continue;
            }
            let server = server.clone();
            running.spawn_local(async move {
                let answer = respond(&server, &request).await;
                send(&server, &request, answer);
            });
        }
    }
}

fn send(server: &Shared, request: &SystemRequest, answer: Option<String>) {
    let answer = answer.as_ref().map(String::as_bytes);
    server.take_turn(|broker| broker.answer_system_request(request, answer));
    server.work.notify_one();
}

fn identity(server: &Shared) -> ServerId {
    let greeting = server.monitor.listener.describe(server);
    let text = |key| greeting[key].as_str().unwrap_or_default().to_owned();
    ServerId {
        name: text("server_name"),
        host: text("host"),
        id: server.id.clone(),
        domain: server.config.domain.clone(),
        version: text("version"),
        jetstream: true,
        ..ServerId::default()
    }
}

/// `None` if the request is for other servers.
async fn respond(server: &Shared, request: &SystemRequest) -> Option<String> {
    let own = identity(server);
    let body = if matches!(request.scope, Scope::User) { &[] } else { &request.body[..] };
    let document = match read_options(body) {
        Ok((filter, _)) if !filter.matches(&own) => return None,
        Ok(_) if request.endpoint == "IDZ" => {
            return Some(json!({"name": own.name, "host": own.host, "id": own.id}).to_string());
        }
        Ok((_, options)) => document(server, request, options).await,
        Err(refusal) => Err(refusal),
    };
    Some(envelope(server, request, document))
}

fn read_options(body: &[u8]) -> Result<(Filter, Value), Refusal> {
    let options: Value = match body.len() {
        0 => json!({}),
        1..=LONGEST_REQUEST => {
            api::parse_request(body).map_err(|error| Refusal::Unreadable(error.to_string()))?
        }
        _ => {
            return Err(Refusal::Unreadable(format!(
                "a request is at most {LONGEST_REQUEST} bytes"
            )));
        }
    };
    Ok((parse(options.clone())?, options))
}

async fn document(server: &Shared, request: &SystemRequest, mut options: Value) -> Answer {
    let endpoint = request.endpoint.as_str();
    let account = match &request.scope {
        Scope::Server => return answer(server, endpoint, options).await,
        Scope::User => return to_json(&accounts::user_info(server, request.client)),
        Scope::Account(account) => account,
    };
    let narrowed = match endpoint {
        "INFO" => return to_json(&accounts::settings(server, account)?),
        "CONNZ" => json!({"acc": account}),
        "SUBSZ" => json!({"account": account, "subscriptions": true}),
        "STATZ" => json!({"accounts": [account]}),
        "JSZ" | "LEAFZ" => json!({"account": account}),
        _ => return Err(Refusal::NoSuchEndpoint),
    };
    merge(&mut options, narrowed);
    match endpoint {
        "JSZ" => jetstream::of_account(server, parse(options)?).await,
        _ => answer(server, endpoint, options).await,
    }
}

fn envelope(server: &Shared, request: &SystemRequest, document: Answer) -> String {
    let (mut own, sent) = (json!(identity(server)), &server.monitor.answers_sent);
    sent.set(sent.get() + 1);
    // The first flag says that it has JetStream.
    merge(&mut own, json!({"flags": 1, "seq": sent.get(), "time": Time(server.clock.now())}));
    let (code, description) = match document {
        Ok(mut document) if document.len() <= LONGEST_ANSWER => {
            let key = if request.endpoint == "STATSZ" { "statsz" } else { "data" };
            document.insert_str(0, &format!("{{\"server\":{own},\"{key}\":"));
            return document + "}";
        }
        Ok(_) => {
            let most = LONGEST_ANSWER >> 20;
            (500, format!("the answer is over {most} MiB: ask for less, or ask over HTTP"))
        }
        Err(Refusal::Unreadable(why)) => (400, why),
        Err(Refusal::Invalid(why) | Refusal::Failed(why)) => (500, why),
        Err(Refusal::NoSuchEndpoint) => {
            (501, format!("the bundled broker does not answer {}", request.endpoint))
        }
    };
    json!({"server": own, "error": {"code": code, "description": description}}).to_string()
}
