//! The monitoring port: nats-server's pages with their query options, and `/metrics`.

use std::io;
use std::rc::Rc;

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::{Refusal, answer, health, metrics, parse, to_json};
use crate::protocol::http::{LONGEST_REQUEST, REQUEST_TIME, RESPONSE_TIME, Request};
use crate::protocol::metrics::CONTENT_TYPE;
use crate::protocol::monitor::Healthz;
use crate::server::Shared;
use crate::server::listener::accept;

/// Enough that a few slow scrapers do not keep a health check waiting.
pub(in crate::server) const MOST_AT_ONCE: usize = 32;
const JSON: &str = "application/json";
const TEXT: &str = "text/plain; charset=utf-8";
const WRITE_SLICE: usize = 256 << 10;

#[derive(Clone, Copy)]
enum Kind {
    Text,
    Switch,
    Number,
    State,
    /// A switch, or `detail`.
    Subs,
}

use Kind::{Number, State, Subs, Switch, Text};

/// An option's name in a query, its name in a request's JSON, and its kind.
type Parameter = (&'static str, &'static str, Kind);

const OFFSET: Parameter = ("offset", "offset", Number);
const LIMIT: Parameter = ("limit", "limit", Number);
const ACCOUNT: Parameter = ("acc", "account", Text);
const SUBSZ: &[Parameter] =
    &[("subs", "subscriptions", Switch), ("test", "test", Text), ACCOUNT, OFFSET, LIMIT];

/// Each page, the endpoint that it shows, and its options.
#[rustfmt::skip]
const PAGES: [(&str, &str, &[Parameter]); 11] = [
    ("/healthz", "HEALTHZ", &[
        ("js-enabled", "js-enabled", Switch), ("js-enabled-only", "js-enabled-only", Switch),
        ("js-server-only", "js-server-only", Switch), ("details", "details", Switch),
        ("account", "account", Text), ("stream", "stream", Text), ("consumer", "consumer", Text),
    ]),
    ("/varz", "VARZ", &[]),
    ("/jsz", "JSZ", &[
        ("accounts", "accounts", Switch), ("streams", "streams", Switch), ("consumers", "consumer", Switch),
        ("config", "config", Switch), ("raft", "raft", Switch), ACCOUNT, OFFSET, LIMIT,
    ]),
    ("/connz", "CONNZ", &[
        ("sort", "sort", Text), ("auth", "auth", Switch), ("subs", "subscriptions", Subs),
        ("cid", "cid", Number), ("state", "state", State), ("user", "user", Text), ("acc", "acc", Text),
        ("mqtt_client", "mqtt_client", Text), OFFSET, LIMIT,
    ]),
    ("/subsz", "SUBSZ", SUBSZ),
    ("/subscriptionsz", "SUBSZ", SUBSZ),
    ("/accountz", "ACCOUNTZ", &[ACCOUNT]),
    ("/accstatz", "STATZ", &[("unused", "include_unused", Switch)]),
    ("/routez", "ROUTEZ", &[]),
    ("/gatewayz", "GATEWAYZ", &[]),
    ("/leafz", "LEAFZ", &[]),
];

pub(in crate::server) async fn run(server: Rc<Shared>, port: TcpListener) {
    let mut requests = JoinSet::new();
    loop {
        if requests.len() == MOST_AT_ONCE {
            requests.join_next().await;
        }
        let (socket, server) = (accept(&port).await, server.clone());
        requests.spawn_local(async move { answer_one(socket, &server).await });
    }
}

async fn answer_one(mut socket: TcpStream, server: &Shared) -> io::Result<()> {
    let read = async {
        let mut lines = BufReader::new((&mut socket).take(LONGEST_REQUEST)).lines();
        let request = Request(lines.next_line().await?.unwrap_or_default());
        while lines.next_line().await?.is_some_and(|header| !header.is_empty()) {}
        io::Result::Ok(request)
    };
    let request = timeout(REQUEST_TIME, read).await??;
    let (status, content_type, body) = match page(server, &request).await {
        Ok(page) => page,
        Err(Refusal::Unreadable(why) | Refusal::Invalid(why)) => (400, TEXT, why),
        Err(Refusal::Failed(why)) => (500, TEXT, why),
        Err(Refusal::NoSuchEndpoint) => {
            let error = format!("natsy answers GET {}", Vec::from_iter(paths()).join(", "));
            (404, JSON, json!({"error": error}).to_string())
        }
    };
    let (head, body) = request.response(status, content_type, &body);
    let write = async {
        socket.set_nodelay(true)?;
        socket.write_all(head.as_bytes()).await?;
        // A fast reader would otherwise keep the thread until it had the whole page.
        for slice in body.as_bytes().chunks(WRITE_SLICE) {
            socket.write_all(slice).await?;
            tokio::task::yield_now().await;
        }
        Ok(())
    };
    timeout(RESPONSE_TIME, write).await?
}

fn paths() -> impl Iterator<Item = &'static str> {
    PAGES.iter().map(|(path, ..)| *path).chain(["/metrics"])
}

/// Its status, its type and its body.
async fn page(server: &Shared, request: &Request) -> Result<(u16, &'static str, String), Refusal> {
    let (_, endpoint, parameters) = match request.path() {
        Some("/") => return Ok((200, JSON, json!({"pages": Vec::from_iter(paths())}).to_string())),
        Some("/metrics") => return Ok((200, CONTENT_TYPE, metrics::page(server).await?)),
        path => PAGES.iter().find(|page| Some(page.0) == path).ok_or(Refusal::NoSuchEndpoint)?,
    };
    let options = read_options(request.query(), parameters).map_err(Refusal::Unreadable)?;
    if *endpoint != "HEALTHZ" {
        return Ok((200, JSON, answer(server, endpoint, options).await?));
    }
    let health = health::check(server, parse(options)?).await;
    Ok((health.status_code, JSON, to_json(&Healthz { status_code: 0, ..health })?))
}

/// As in nats-server, the first of a repeated option counts, and an unknown one is passed over.
fn read_options(query: &str, parameters: &[Parameter]) -> Result<Value, String> {
    let mut options = json!({});
    for &(name, key, kind) in parameters {
        let given = form_urlencoded::parse(query.as_bytes()).find(|(given, _)| given == name);
        let Some((_, text)) = given.filter(|(_, text)| !text.is_empty()) else { continue };
        let wrong = |expected| format!("Error decoding '{name}': {text:?} is not {expected}");
        let (key, value) = match (kind, text.to_lowercase().as_str()) {
            (Text, _) => (key, json!(text)),
            (Subs, "detail") => ("subscriptions_detail", json!(true)),
            (Switch | Subs, "1" | "t" | "true") => (key, json!(true)),
            (Switch | Subs, "0" | "f" | "false") => (key, json!(false)),
            (Switch | Subs, _) => return Err(wrong("true or false")),
            (Number, digits) => (key, json!(digits.parse::<i64>().map_err(|_| wrong("a number"))?)),
            (State, "open") => (key, json!(0)),
            (State, "closed") => (key, json!(1)),
            (State, "all" | "any") => (key, json!(2)),
            (State, _) => return Err(wrong("open, closed or all")),
        };
        options[key] = value;
    }
    Ok(options)
}
