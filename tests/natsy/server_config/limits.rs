//! The limits on connections and on JetStream.

use super::*;

const APP: &str = "users: [{ user: app, password: app }]";

/// The error number of a request, or 0.
fn refusal(socket: &mut Socket, subject: &str, body: Value) -> u64 {
    let answer = socket.request(subject, "", &body.to_string());
    assert!(answer.is_object(), "{answer}");
    answer["error"]["err_code"].as_u64().unwrap_or(0)
}

fn add_stream(socket: &mut Socket, name: &str, mut config: Value) -> u64 {
    config["name"] = name.into();
    refusal(socket, &format!("$JS.API.STREAM.CREATE.{name}"), config)
}

fn add_consumer(socket: &mut Socket, name: &str, mut config: Value) -> Value {
    (config["durable_name"], config["ack_policy"]) = (name.into(), "explicit".into());
    let body = json!({"stream_name": "S", "config": config}).to_string();
    socket.request(&format!("$JS.API.CONSUMER.CREATE.S.{name}"), "", &body)
}

/// How many messages of 1,000 bytes a stream takes, and the error number that ends them.
fn fill(socket: &mut Socket, subject: &str) -> (usize, u64) {
    let refusals = (0..100).map(|_| refusal(socket, subject, "x".repeat(998).into()));
    refusals.enumerate().find(|(_, code)| *code != 0).unwrap()
}

on_both_servers! {
    fn clients_are_held_to_the_limits(start) {
        let server = start("server_name: east, max_connections: 2, max_payload: 2KB, max_subs: 1
            max_sub_tokens: 2, max_control_line: 256");
        let [mut first, mut second] = [(); 2].map(|()| server.log_in(json!({})).unwrap());
        assert_eq!((&first.info["server_name"], &first.info["max_payload"]), (&json!("east"), &json!(2048)));
        assert_eq!(Socket::open(&server.address).line().unwrap(), "-ERR 'maximum connections exceeded'");
        assert_eq!(say(&mut first, "SUB a.b.c 1"), r#"Permissions Violation for Subscription to "a.b.c", too many tokens"#);
        assert_eq!(say(&mut first, "SUB a.b 1\r\nSUB c 2"), "maximum subscriptions exceeded");
        first.write("PUB a 2049");
        assert_eq!(first.line().unwrap(), "-ERR 'Maximum Payload Violation'");
        second.write(&format!("SUB {} 1", "a".repeat(300)));
        assert!(second.line().unwrap().starts_with("-ERR 'maximum control line exceeded"));
        drop((first, second));
        eventually(|| server.log_in(json!({})));
    }

    fn a_longer_control_line_can_be_allowed(start) {
        let (server, subject) = (start("max_control_line: 16KB"), "a".repeat(10_000));
        let mut client = server.log_in(json!({})).unwrap();
        say(&mut client, "SUB * 1");
        publish(&mut client, &subject);
        assert_eq!(received(&mut client), [subject]);
    }

    fn an_account_can_limit_its_connections(start) {
        let server = start(&format!("accounts {{ APP {{ {APP}, limits {{ max_connections: 1 }} }} }}"));
        let (first, again) = (server.user("app"), || server.log_in(json!({"user": "app", "pass": "app"})));
        assert_eq!(again().err().unwrap(), "-ERR 'maximum account active connections exceeded'");
        drop(first);
        eventually(again);
    }

    fn a_client_that_answers_no_ping_is_dropped(start) {
        let server = start("ping_interval: '200ms', ping_max: 1");
        let mut client = Socket::open(&server.address);
        client.write(r#"CONNECT {"verbose":false}"#);
        assert_eq!(Vec::from_iter(std::iter::from_fn(|| client.line())), ["PING", "-ERR 'Stale Connection'"]);
    }

    fn the_servers_space_is_shared_by_its_streams(start) {
        let server = start(&format!("authorization {{ {APP} }}\njetstream {{ max_file: '10K', max_mem: 0 }}"));
        let app = &mut server.requester("app");
        assert_eq!(add_stream(app, "M", json!({"storage": "memory"})), 10028);
        assert_eq!(add_stream(app, "A", json!({"max_bytes": 6000})), 0);
        assert_eq!(add_stream(app, "B", json!({"max_bytes": 6000})), 10047);
        assert_eq!(refusal(app, "$JS.API.STREAM.UPDATE.A", json!({"name": "A", "max_bytes": 11_000})), 10047);
        assert_eq!(add_stream(app, "B", json!({})), 0);
        assert_eq!(fill(app, "B"), (10, 10023));
        assert_eq!(fill(app, "A"), (0, 10023));
        assert_eq!(refusal(app, "$JS.API.STREAM.PURGE.B", json!({"keep": 7})), 0);
        assert_eq!(fill(app, "A"), (3, 10023));
        app.request("$JS.API.STREAM.DELETE.A", "", "");
        assert_eq!(fill(app, "B"), (3, 10023));
    }

    fn an_account_is_held_to_its_own_limits(start) {
        let server = start(&format!("accounts {{ APP {{ {APP}, jetstream {{
            max_file: 10KB, max_mem: 1MB, max_streams: 2, max_consumers: 1, max_ack_pending: 50, mem_max_stream_bytes: 2KB
        }} }} }}"));
        let app = &mut server.requester("app");
        assert_eq!(app.request("$JS.API.INFO", "", "")["limits"], json!({
            "max_memory": 1 << 20, "max_storage": 10_240, "max_streams": 2, "max_consumers": 1, "max_ack_pending": 50,
            "memory_max_stream_bytes": 2048, "storage_max_stream_bytes": -1, "max_bytes_required": false,
        }));
        assert_eq!(add_stream(app, "M", json!({"storage": "memory", "max_bytes": 3000})), 10122);
        assert_eq!(add_stream(app, "S", json!({"max_consumers": 2})), 10026);
        assert_eq!(["S", "T", "U", "S"].map(|name| add_stream(app, name, json!({}))), [0, 0, 10027, 0]);
        assert_eq!(fill(app, "S"), (9, 10002));
        assert_eq!(add_consumer(app, "a", json!({"max_ack_pending": 51}))["error"]["err_code"], 10121);
        assert_eq!(add_consumer(app, "a", json!({}))["config"]["max_ack_pending"], 50);
        assert_eq!(add_consumer(app, "b", json!({}))["error"]["err_code"], 10026);
    }

    fn the_servers_limits_become_defaults(start) {
        let server = start(&format!("accounts {{ APP {{ {APP}, jetstream {{ max_bytes_required: true }} }} }}
            jetstream {{ limits {{ max_request_batch: 10, duplicate_window: '1m', default_max_consumers: 1 }} }}"));
        let app = &mut server.requester("app");
        assert_eq!(add_stream(app, "S", json!({})), 10113);
        assert_eq!(add_stream(app, "S", json!({"max_bytes": 9, "duplicate_window": 61_000_000_000_u64})), 10052);
        assert_eq!(add_stream(app, "S", json!({"max_bytes": 9})), 0);
        assert_eq!(app.request("$JS.API.STREAM.INFO.S", "", "")["config"]["duplicate_window"], 60_000_000_000_u64);
        assert_eq!(add_consumer(app, "a", json!({"max_batch": 11}))["error"]["err_code"], 10125);
        assert_eq!(add_consumer(app, "a", json!({}))["config"]["max_batch"], 10);
        assert_eq!(add_consumer(app, "b", json!({}))["error"]["err_code"], 10026);
    }
}

#[test]
fn what_the_store_held_before_counts_and_the_owner_needs_no_free_connection() {
    let world = World::local();
    world.fill(100);
    world.ok("stream add T --subjects t");
    world.write("server.conf", "jetstream { max_file: 1KB }\nmax_connections: 1");
    let served = Served::start(&world, "-c server.conf");
    let mut only = Socket::connect(&served.address);
    assert_eq!(only.request("t", "", "")["error"]["err_code"], 10023);
    world.ok("stream purge S -f");
    assert_eq!(only.request("t", "", "")["seq"], 1);
}
