//! What API levels 2 to 5 add to consumers and origins. Each test expects the same of nats-server.

use serde_json::{Value, json};

use super::socket::{Delivery, Served, Socket};
use crate::support::{Server, World, eventually};

/// Plays a scenario on nats-server and then on natsy's broker, and gives what each came to.
pub fn on_both<T>(scenario: impl Fn(&str) -> T) -> [T; 2] {
    let world = World::local();
    let (server, served) = (Server::start(""), Served::start(&world, ""));
    [&server.address, &served.address].map(|address| scenario(address))
}

fn wait_until(mut is_done: impl FnMut() -> bool) {
    eventually(|| is_done().then_some(()).ok_or("it never came about".into()))
}

fn try_stream(client: &mut Socket, config: &Value) -> Value {
    let name = config["name"].as_str().unwrap();
    client.request(&format!("$JS.API.STREAM.CREATE.{name}"), "", &config.to_string())
}

pub fn add_stream(client: &mut Socket, config: Value) {
    assert_eq!(try_stream(client, &config)["error"], Value::Null);
}

fn add_consumer(client: &mut Socket, mut config: Value) {
    config["durable_name"] = "c".into();
    let request = json!({"stream_name": "S", "config": config}).to_string();
    assert_eq!(client.request("$JS.API.CONSUMER.CREATE.S.c", "", &request)["error"], Value::Null);
}

fn messages_in(client: &mut Socket, stream: &str) -> Value {
    client.request(&format!("$JS.API.STREAM.INFO.{stream}"), "", "")["state"]["messages"].take()
}

fn next(client: &mut Socket) -> Delivery {
    if client.unclaimed.is_empty() { client.next().unwrap() } else { client.unclaimed.remove(0) }
}

#[test]
#[ignore = "needs nats-server"]
fn new_settings_are_refused_alike() {
    let consumer = json!({"name": "c", "deliver_subject": "to"});
    let origins = [
        json!({"name": "S", "consumer": consumer}),
        json!({"name": "S", "consumer": {"name": "a.b", "deliver_subject": "to"}}),
        json!({"name": "S", "consumer": {"name": "c", "deliver_subject": "to.*"}}),
        json!({"name": "S", "consumer": {"name": "c"}}),
        json!({"name": "S", "consumer": consumer, "opt_start_seq": 2}),
        json!({"name": "S", "consumer": consumer, "filter_subject": "s"}),
        json!({"name": "S", "consumer": consumer, "external": {"api": "$JS.hub.API", "deliver": "in"}}),
    ];
    let renamed = json!({"name": "S", "consumer": consumer, "subject_transforms": [{"src": "a", "dest": "b"}]});
    let mut configs = vec![json!({"sources": [origins[0], renamed]})];
    configs.extend(origins.iter().flat_map(|it| [json!({"mirror": it}), json!({"sources": [it]})]));
    for feature in ["allow_msg_counter", "allow_atomic", "allow_batched"] {
        configs.push(json!({feature: true, "mirror": {"name": "S"}}));
        configs.push(json!({feature: true, "persist_mode": "async"}));
        configs.push(json!({feature: true, "subject_delete_marker_ttl": 1_000_000_000}));
    }
    configs.push(json!({"persist_mode": "async", "storage": "memory"}));
    let [theirs, ours] = on_both(|address| {
        let client = &mut Socket::connect(address);
        let answers = configs.iter().enumerate().map(|(n, config)| {
            let mut config = config.clone();
            config["name"] = format!("S{n}").into();
            let answer = try_stream(client, &config);
            let kept =
                ["/error", "/config/mirror", "/config/sources", "/config/metadata/_nats.req.level"];
            (config, kept.map(|path| answer.pointer(path).cloned()))
        });
        answers.collect::<Vec<_>>()
    });
    ours.iter().zip(&theirs).for_each(|(ours, theirs)| assert_eq!(ours, theirs));
}

#[test]
#[ignore = "needs nats-server"]
fn the_pull_with_the_lowest_priority_is_served_first() {
    on_both(|address| {
        let client = &mut Socket::connect(address);
        add_stream(client, json!({"name": "S"}));
        add_consumer(client, json!({"priority_policy": "prioritized", "priority_groups": ["g"]}));
        for (name, priority) in [("far", 5), ("a", 1), ("b", 1), ("near", 0)] {
            client.write(&format!("SUB {name} {name}"));
            let pull = json!({"batch": 2, "group": "g", "priority": priority}).to_string();
            client.publish("$JS.API.CONSUMER.MSG.NEXT.S.c", name, "", &pull);
        }
        wait_until(|| client.request("$JS.API.CONSUMER.INFO.S.c", "", "")["num_waiting"] == 4);
        (0..8).for_each(|_| drop(client.request("S", "", "")));
        assert_eq!(
            [(); 8].map(|()| next(client).sid),
            ["near", "near", "a", "b", "a", "b", "far", "far"]
        );
    });
}

#[test]
#[ignore = "needs nats-server"]
fn answers_to_flow_control_acknowledge() {
    on_both(|address| {
        let client = &mut Socket::connect(address);
        add_stream(client, json!({"name": "S", "retention": "workqueue"}));
        (1..=3).for_each(|n| drop(client.request("S", "", &n.to_string())));
        add_consumer(
            client,
            json!({"ack_policy": "flow_control", "deliver_subject": "to", "max_ack_pending": 2}),
        );
        client.write("SUB to to");
        // It asks when it is at its limit, and otherwise with its next heartbeat.
        for (bodies, last, left) in [(&["1", "2"][..], 2, 1), (&["3"], 3, 0)] {
            let mut seen = Vec::new();
            let request = loop {
                match next(client) {
                    it if it.headers.contains("100 FlowControl Request") => break it,
                    it if it.headers.is_empty() => seen.push(it.body),
                    _ => {}
                }
            };
            assert_eq!(seen, bodies);
            let position = format!("Nats-Last-Consumer: {last}\r\nNats-Last-Stream: {last}");
            client.publish(&request.reply, "", &position, "");
            wait_until(|| messages_in(client, "S") == left);
        }
    });
}

#[test]
#[ignore = "needs nats-server"]
fn a_source_takes_what_its_own_consumer_selects_out_of_a_work_queue() {
    on_both(|address| {
        let client = &mut Socket::connect(address);
        add_stream(client, json!({"name": "S", "subjects": ["s.*"], "retention": "workqueue"}));
        add_consumer(
            client,
            json!({"ack_policy": "flow_control", "deliver_subject": "to", "filter_subject": "s.a"}),
        );
        client.request("s.a", "", "");
        let source = json!({"name": "S", "consumer": {"name": "c", "deliver_subject": "to"}});
        add_stream(client, json!({"name": "COPY", "sources": [source]}));
        ["s.b", "s.a"].into_iter().for_each(|subject| drop(client.request(subject, "", "")));
        wait_until(|| messages_in(client, "S") == 1);
        assert_eq!(messages_in(client, "COPY"), 2);
        let info = client.request("$JS.API.CONSUMER.INFO.S.c", "", "");
        let fields =
            ["/ack_floor/stream_seq", "/delivered/consumer_seq", "/num_ack_pending", "/push_bound"];
        assert_eq!(json!(fields.map(|path| info.pointer(path))), json!([3, 2, 0, true]));
    });
}
