//! What `natsy serve` tells of itself, over HTTP and under `$SYS`, beside nats-server.

use std::time::Duration;

use rustix::process::Signal;
use serde_json::{Value, json};

use super::socket::Socket;
use crate::metrics::{get, has_lines};
use crate::support::{Running, Server, World, eventually, eventually_equal, free_port};

/// A broker's two addresses.
pub struct Watched {
    pub address: String,
    http: String,
}

impl Watched {
    pub fn serve(world: &World, flags: &str) -> (Running, Self) {
        let running = world.spawn(&format!("serve --port 0 --http-port 0 --json {flags}"));
        running.wait_for_stdout("\n");
        let ready: Value = serde_json::from_str(&running.stdout()).unwrap();
        let [address, http] = ["url", "http"]
            .map(|key| ready[key].as_str().unwrap().split_once("://").unwrap().1.into());
        (running, Self { address, http })
    }

    fn nats_server() -> (Server, Self) {
        let http = format!("127.0.0.1:{}", free_port());
        let server = Server::start(&format!("http: {http:?}"));
        let address = server.address.clone();
        (server, Self { address, http })
    }

    /// The status, and the body if it is JSON.
    pub fn page(&self, path: &str) -> (u16, Value) {
        let response = get(&self.http, path);
        let body = response.split_once("\r\n\r\n").unwrap().1;
        (response[9..12].parse().unwrap(), serde_json::from_str(body).unwrap_or_default())
    }

    #[track_caller]
    pub fn json(&self, path: &str) -> Value {
        let (status, page) = self.page(path);
        assert_eq!(status, 200, "{path}");
        page
    }

    pub fn client(&self, name: &str, lines: &[&str]) -> Socket {
        let mut client = Socket::open(&self.address);
        let options = json!({"verbose": false, "name": name, "lang": "test", "version": "1.2"});
        client.write(&format!("CONNECT {options}"));
        lines.iter().for_each(|line| assert!(client.write(line)));
        client.flush();
        client
    }
}

/// Two streams, a consumer, three clients that stay and two that have left.
fn populate(broker: &Watched) -> [Socket; 3] {
    let mut setup = broker.client("setup", &["SUB inbox.answer answer"]);
    for (subject, body) in [
        ("STREAM.CREATE.S", json!({"name": "S", "subjects": ["s"], "max_bytes": 5000})),
        ("STREAM.CREATE.M", json!({"name": "M", "subjects": ["m"], "storage": "memory"})),
        ("CONSUMER.CREATE.S.c", json!({"stream_name": "S", "config": {"durable_name": "c"}})),
    ] {
        let answer = setup.request(&format!("$JS.API.{subject}"), "", &body.to_string());
        assert_eq!(answer["error"], Value::Null);
    }
    (0..3).for_each(|_| drop(setup.request("s", "", "hello")));
    let closed = || broker.json("/connz?state=closed")["total"].take();
    drop(setup);
    // So that they stop in this order.
    eventually_equal(json!(1), closed);
    let mut rude = broker.client("rude", &[]);
    rude.write("PUB a 99999999");
    while rude.line().is_some() {}
    eventually_equal(json!(2), closed);
    let first =
        broker.client("first", &["SUB a.* 1", "SUB a.b workers 2", "SUB c 10", "UNSUB 10 7"]);
    let second = broker.client("second", &["SUB a.> 1"]);
    let third = broker.client("third", &["PUB a.b 2\r\nhi", "PUB a.b.c 3\r\nhey"]);
    [first, second, third]
}

/// What two brokers with the same history must agree on, at any depth.
const COMPARED: &str = "status error errors type account stream consumer \
    num_connections total offset limit connections kind name lang version reason subscriptions \
    subscriptions_list subscriptions_list_detail subject qgroup sid msgs max in_msgs out_msgs \
    streams streams_leader consumers messages account_details id stream_detail consumer_detail \
    state first_seq last_seq consumer_count config durable_name subjects num_pending \
    accounts account_statz acc conns routes num_routes leafs leafnodes system_account";

fn compared(value: Value) -> Value {
    match value {
        Value::Object(fields) => {
            let kept =
                fields.into_iter().filter(|(key, _)| COMPARED.split(' ').any(|it| it == key));
            let kept = kept.map(|(key, value)| match (key.as_str(), compared(value)) {
                // nats-server lists these in no order.
                (
                    "subscriptions_list_detail" | "stream_detail" | "accounts",
                    Value::Array(mut items),
                ) => {
                    items.sort_by_key(|it| {
                        format!("{}{}{}", it["sid"], it["name"], it.as_str().unwrap_or(""))
                    });
                    (key, items.into())
                }
                ("subscriptions_list", Value::Array(mut items)) if items[0].is_string() => {
                    items.sort_by_key(Value::to_string);
                    (key, items.into())
                }
                // Its list is null when no such account has any.
                ("connections", Value::Null) => (key, json!([])),
                (_, value) => (key, value),
            });
            kept.collect()
        }
        Value::Array(items) => items.into_iter().map(compared).collect(),
        other => other,
    }
}

#[rustfmt::skip]
const QUERIES: &[(&str, &[&str])] = &[
    ("connz", &[
        "", "subs=1", "subs=detail", "subs=maybe", "auth=true", "limit=2", "offset=1&limit=1", "offset=9",
        "offset=-1&limit=-1", "limit=x", "sort=subs", "sort=msgs_to", "sort=msgs_from", "sort=bytes_to",
        "sort=bytes_from", "sort=pending", "sort=start", "sort=uptime", "sort=stop", "sort=size", "state=closed",
        "state=ALL", "state=half", "state=closed&sort=stop", "state=closed&sort=reason", "acc=%24G", "acc=B",
        "user=nobody", "cid=99999", "mqtt_client=x", "limit=1&limit=2&unknown=1",
    ]),
    ("subsz", &["subs=1&acc=$G&test=a.b", "subs=1&acc=$G&test=a.b&offset=1&limit=1", "subs=1&acc=$G&test=c", "subs=1&test=a.*", "subs=1&acc=B", "subs=2"]),
    ("jsz", &[
        "", "accounts=1", "streams=1", "consumers=1", "consumers=1&config=1", "acc=$G", "acc=$G&streams=true",
        "acc=B", "acc=B&streams=1", "accounts=1&offset=1", "raft=1", "leader-only=1", "streams=yes",
    ]),
    ("healthz", &[
        "", "details=1", "js-enabled-only=true", "js-server-only=1&account=B", "account=$G", "account=B",
        "account=$G&stream=S&consumer=c", "account=$G&stream=X", "account=$G&stream=S&consumer=x",
        "account=$G&stream=S&consumer=x&details=1", "stream=S", "consumer=c&details=1", "details=x",
    ]),
    ("accountz", &["", "acc=B"]),
    ("accstatz", &[""]),
    ("routez", &[""]),
    ("leafz", &[""]),
    ("other", &[""]),
];

#[test]
#[ignore = "needs nats-server"]
fn the_pages_and_their_options_agree_with_nats_server() {
    let world = World::local();
    let ((_running, ours), (_server, theirs)) =
        (Watched::serve(&world, ""), Watched::nats_server());
    let _clients = [populate(&ours), populate(&theirs)];
    let mut differences = Vec::new();
    for (page, query) in QUERIES.iter().flat_map(|(page, all)| all.iter().map(move |it| (page, it)))
    {
        let [ours, theirs] = [&ours, &theirs].map(|broker| {
            let (status, document) = broker.page(&format!("/{page}?{query}"));
            (status, if *page == "other" { Value::Null } else { compared(document) })
        });
        if ours != theirs {
            differences
                .push(format!("/{page}?{query}\n{} {}\n{} {}", ours.0, ours.1, theirs.0, theirs.1));
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n\n"));
    let [ours, theirs] = [ours, theirs].map(|broker| broker.json("/varz"));
    for field in [
        "/connections",
        "/total_connections",
        "/max_payload",
        "/slow_consumers",
        "/jetstream/stats/storage",
        "/jetstream/stats/reserved_storage",
        "/jetstream/stats/api/total",
    ] {
        assert_eq!(ours.pointer(field).unwrap(), theirs.pointer(field).unwrap(), "{field}");
    }
}

#[test]
fn a_connection_is_described_by_the_id_that_it_was_greeted_with() {
    let world = World::local();
    let (running, broker) = Watched::serve(&world, "");
    let [_first, mut second, _third] = populate(&broker);
    let path = format!("/connz?cid={}", second.info["client_id"]);
    let mut described = broker.json(&path)["connections"][0].take();
    let facts = ["name", "ip", "out_msgs", "out_bytes"].map(|key| described[key].take());
    assert_eq!(json!(facts), json!(["second", "127.0.0.1", 2, 5]));
    // A ping is not activity. One flush answers the list's ping, and the next shows that it arrived.
    second.flush();
    second.flush();
    assert_eq!(broker.json(&path)["connections"][0]["last_activity"], described["last_activity"]);
    let varz = broker.json("/varz");
    assert_eq!(
        json!([varz["connections"], varz["subscriptions"], varz["in_msgs"]]),
        json!([3, 4, 8])
    );
    assert!(
        varz["mem"].as_u64().unwrap() > 1 << 20 && varz["cores"].as_u64().unwrap() > 0,
        "{varz}"
    );
    running.stop(Signal::TERM).exits(0);
}

#[test]
#[ignore = "needs nats-server"]
fn a_round_trip_is_the_time_to_connect_until_a_ping_is_answered() {
    let world = World::local();
    let ((_running, ours), (_server, theirs)) =
        (Watched::serve(&world, ""), Watched::nats_server());
    for broker in [ours, theirs] {
        let mut client = Socket::open(&broker.address);
        std::thread::sleep(Duration::from_millis(100));
        client.write(r#"CONNECT {"verbose": false, "lang": "test"}"#);
        client.flush();
        let round_trip = || broker.json("/connz")["connections"][0]["rtt"].take();
        let estimate = round_trip();
        let text = estimate.as_str().unwrap();
        let seconds = match text.strip_suffix("ms") {
            Some(number) => number.parse::<f64>().unwrap() / 1000.0,
            None => text.trim_end_matches('s').parse().expect(text),
        };
        assert!(seconds >= 0.1, "{text}");
        eventually(|| {
            client.flush();
            (round_trip() != estimate).then_some(()).ok_or(text.into())
        });
    }
}

#[test]
fn long_lists_of_subscriptions_are_whole_and_paged() {
    let world = World::local();
    let (_running, broker) = Watched::serve(&world, "");
    let lines = Vec::from_iter((0..1536).map(|sid| format!("SUB a.{sid} {sid:04}")));
    let lines = Vec::from_iter(lines.iter().map(String::as_str));
    let _clients = ["a", "b", "c"].map(|name| broker.client(name, &lines));
    let subjects = |page: &Value| {
        Vec::from_iter(page.as_array().unwrap().iter().map(|it| it["subject"].clone()))
    };
    let page = broker.json("/subsz?subs=1&offset=3071&limit=2");
    assert_eq!((&page["total"], &page["num_subscriptions"]), (&json!(4608), &json!(4608)));
    assert_eq!(subjects(&page["subscriptions_list"]), ["a.1535", "a.0"]);
    assert_eq!(
        subjects(&broker.json("/subsz?subs=1&test=a.600")["subscriptions_list"]),
        ["a.600"; 3]
    );
    let all = Vec::from_iter((0..1536).map(|sid| format!("a.{sid}")));
    assert_eq!(broker.json("/connz?subs=1")["connections"][2]["subscriptions_list"], json!(all));
}

#[test]
fn the_metrics_page_has_what_the_command_prints_and_the_servers_own() {
    let world = World::local();
    let (_running, broker) = Watched::serve(&world, "");
    let _clients = populate(&broker);
    let page = get(&broker.http, "/metrics");
    has_lines(
        &page,
        &[
            "natsy_server_connections 3",
            "# TYPE natsy_server_received_messages_total counter",
            "natsy_server_received_messages_total 8",
            r#"natsy_consumer_unread{stream="S",consumer="c"} 3"#,
        ],
    );
    let shared =
        page.split_once("\r\n\r\n").unwrap().1.lines().filter(|it| !it.contains("natsy_server_"));
    let printed = world.ok(&format!("metrics -s {}", broker.address));
    assert_eq!(Vec::from_iter(shared), Vec::from_iter(printed.lines()));
}

#[test]
fn a_stream_that_cannot_be_written_is_unhealthy_until_it_can() {
    let world = World::local();
    world.ok("stream add S --subjects s --store data");
    let (_running, broker) = Watched::serve(&world, "--store data");
    world.ok("pub s x -J --store data");
    let stream =
        std::fs::read_dir(world.path("data/streams")).unwrap().next().unwrap().unwrap().path();
    std::fs::rename(&stream, world.path("aside")).unwrap();
    world.run("pub s x -J --store data").exits(1);
    let (status, health) = broker.page("/healthz");
    assert!(status == 503 && health["error"].as_str().unwrap().contains("'$G > S'"), "{health}");
    assert_eq!(broker.page("/healthz?js-server-only=true").0, 200);
    world.run(&format!("server report health -s {}", broker.address)).exits(7);
    std::fs::rename(world.path("aside"), &stream).unwrap();
    eventually_equal(Some(0), || world.run("pub s x -J --store data").code);
    assert_eq!(broker.page("/healthz"), (200, json!({"status": "ok"})));
}

#[test]
fn requests_under_sys_are_filtered_refused_and_kept_from_other_clients() {
    let world = World::local();
    let (_running, broker) = Watched::serve(&world, "");
    let mut onlooker = broker.client("onlooker", &["SUB inbox.> 1"]);
    let mut client = Socket::connect(&broker.address);
    let id = client.info["server_id"].as_str().unwrap().to_owned();
    let mut ask =
        |subject: &str, body: &str| client.request(&format!("$SYS.REQ.{subject}"), "", body);
    assert_eq!(ask(&format!("SERVER.{id}.VARZ"), "")["data"]["connections"], 2);
    assert_eq!(ask("SERVER.PING", r#"{"server_name":"nat"}"#)["statsz"]["connections"], 2);
    assert_eq!(ask("SERVER.PING.IDZ", "")["id"], id);
    let filter = r#"{"filter_subject":"inbox.a.b"}"#;
    assert_eq!(ask("ACCOUNT.$G.CONNZ", filter)["data"]["connections"][0]["name"], "onlooker");
    assert_eq!(ask("ACCOUNT.$G.CONNZ", filter)["data"]["total"], 1);
    for (subject, body, code) in [
        ("SERVER.PING.CONNZ", "[", 400),
        ("SERVER.PING.CONNZ", r#"{"limit":"all"}"#, 400),
        ("SERVER.PING.CONNZ", &" ".repeat(20_000), 400),
        ("SERVER.PING.CONNZ", filter, 500),
        ("ACCOUNT.B.JSZ", "", 500),
        ("SERVER.PING.PROFILEZ", "", 501),
    ] {
        assert_eq!(ask(subject, body)["error"]["code"], code, "{subject} {body:.50}");
    }
    assert!(ask("SERVER.OTHER.VARZ", "").as_str().unwrap().starts_with("NATS/1.0 503"));
    for body in
        [r#"{"server_name":"nat","exact_match":true}"#, r#"{"tags":["a"]}"#, r#"{"domain":"d"}"#]
    {
        client.publish("$SYS.REQ.SERVER.PING", "inbox.answer", "", body);
    }
    client.flush();
    onlooker.flush();
    assert_eq!((client.unclaimed, onlooker.unclaimed), (vec![], vec![]));
}

/// Each command with something that it must show, from either CLI.
const COMMANDS: [(&str, &str); 17] = [
    ("server ls", "natsy"),
    ("server ping 1", "natsy"),
    ("server info natsy", "127.0.0.1"),
    ("server report connections", "second"),
    ("server report accounts", "Subs"),
    ("server report jetstream", "natsy"),
    ("server report health", "ok"),
    ("server report cpu", "natsy"),
    ("server report mem", "natsy"),
    ("server report routes", ""),
    ("server report gateways", ""),
    ("server report leafnodes", ""),
    (
        "server check server --name natsy --js-required --conn-warn 50 --conn-critical 90",
        "OK natsy",
    ),
    ("server request subscriptions --detail", "workers"),
    ("server account info $G", "$G"),
    ("account report connections", "first"),
    ("account info", "$G"),
];

#[test]
fn the_server_commands_work_by_url_and_on_the_served_store() {
    let world = World::local();
    let (_running, broker) = Watched::serve(&world, "");
    let _clients = populate(&broker);
    for (line, shown) in COMMANDS {
        let stdout = world.ok(&format!("{line} -s {}", broker.address));
        assert!(stdout.contains(shown), "{line}: {stdout}");
    }
    assert_eq!(world.json("server ls")[0]["statsz"]["connections"], 4);
    world.run("server check server --name natsy --subs-warn 1 --subs-critical 2").exits(2);
    world.run("server config reload natsy -f").exits(1).says("does not answer RELOAD");
    let top = world.spawn(&format!("top --connections --json -s {}", broker.address));
    top.wait_for_stdout("second");
}

#[test]
#[ignore = "needs nats"]
fn the_server_commands_of_nats_work() {
    let world = World::local();
    let (_running, broker) = Watched::serve(&world, "");
    let _clients = populate(&broker);
    for (line, shown) in COMMANDS {
        let stdout = world.nats(&broker.address, line);
        assert!(stdout.contains(shown), "{line}: {stdout}");
    }
}

#[test]
fn the_doctor_examines_the_server_and_its_streams_at_once() {
    let world = World::local();
    let (_running, broker) = Watched::serve(&world, "");
    let logins = [String::new(), format!("-s {}", broker.address)];
    let finds =
        |expected: &str| logins.iter().for_each(|it| crate::doctor::finds(&world, it, expected));
    finds("");
    assert!(world.ok("doctor").contains("Examined 1 server, 0 streams and 0 consumers"));
    world.fill(1);
    world.ok("consumer add S c");
    let _stalled = broker.client("stalled", &["SUB flood 1"]);
    for id in ["slow_client", "slow_client_cut_off"] {
        let expected = format!("problem {id} natsy; problem nobody_pulling S c");
        eventually_equal(expected.clone(), || {
            world.pipe(vec![b'x'; 1_000_000], "pub flood --count 8").exits(0);
            crate::doctor::labels(&world, "")
        });
        finds(&expected);
    }
}

#[test]
fn the_pages_and_requests_follow_a_configurations_accounts() {
    let world = World::local();
    world.write(
        "server.conf",
        "jetstream { max_file_store: 100MB }, system_account: SYS, no_auth_user: app
        accounts {
          APP { jetstream: { max_file: 1MB }, users: [{ user: app, password: app }] }
          SYS { users: [{ user: sys, password: sys }] }
        }",
    );
    let (_running, broker) = Watched::serve(&world, "-c server.conf");
    let _client = broker.client("first", &[]);
    assert_eq!(broker.json("/varz")["auth_required"], true);
    let listed = &broker.json("/connz?auth=1")["connections"][0];
    assert_eq!([&listed["account"], &listed["authorized_user"]], ["APP", "app"]);
    assert!(get(&broker.http, "/metrics").contains("natsy_account_max_storage_bytes 1048576\n"));
    world.run(&format!("server ls -s {}", broker.address)).exits(5);
    world.ok(&format!("server ls -s {} --user sys --password sys", broker.address));
    let info = world.ok(&format!("request $SYS.REQ.USER.INFO x --raw -s {}", broker.address));
    assert!(info.contains(r#""user":"app","account":"APP""#), "{info}");
}
