//! `metrics`, and the formats of `check` for dashboards and CI.

use std::io::{Read, Write};
use std::net::TcpStream;

use rustix::process::Signal;
use serde_json::json;

use crate::support::{Cluster, World, eventually};

#[track_caller]
pub fn has_lines(text: &str, lines: &[&str]) {
    for line in lines {
        assert!(text.lines().any(|it| it == *line), "no {line} in\n{text}");
    }
}

pub fn get(address: &str, path: &str) -> String {
    let (mut socket, mut response) = (TcpStream::connect(address).unwrap(), String::new());
    write!(socket, "GET {path} HTTP/1.0\r\nHost: test\r\n\r\n").unwrap();
    socket.read_to_string(&mut response).unwrap();
    response
}

on_both_brokers! {
    fn streams_and_consumers_are_measured(world) {
        world.fill(3);
        world.ok("stream edit S --max-msgs 10 --max-age 1h");
        world.ok("consumer add S c\"} --ack-wait 1h");
        world.ok("consumer next S c\"} --nak");
        world.ok("consumer next S c\"} --count 2 --no-ack");
        world.ok("stream add M --mirror GONE");
        let text = world.ok("metrics");
        has_lines(&text, &[
            "# TYPE natsy_stream_messages gauge",
            r#"natsy_stream_messages{stream="S"} 3"#,
            r#"natsy_stream_bytes{stream="S"} 102"#,
            r#"natsy_stream_max_messages{stream="S"} 10"#,
            r#"natsy_stream_max_age_seconds{stream="S"} 3600"#,
            r#"natsy_stream_origin_failing{stream="M",origin="GONE"} 1"#,
            r#"natsy_consumer_unread{stream="S",consumer="c\"}"} 1"#,
            r#"natsy_consumer_unacknowledged{stream="S",consumer="c\"}"} 2"#,
            r#"natsy_consumer_redelivered{stream="S",consumer="c\"}"} 1"#,
            "natsy_account_streams 2",
        ]);
        assert!(!text.contains("max_bytes") && !text.contains("origin_lag"), "{text}");
        let sample = json!({"name": "natsy_stream_messages", "labels": {"stream": "S"}, "value": 3});
        assert!(world.json("metrics").as_array().unwrap().contains(&sample));
    }

    fn each_request_is_measured_anew(world) {
        world.fill(1);
        let page = world.spawn("metrics --listen 127.0.0.1:0");
        page.wait_for_stderr("/metrics\n");
        let note = page.stderr();
        let address = note.split_once("http://").unwrap().1.trim_end_matches("/metrics\n");
        let _silent = TcpStream::connect(address).unwrap();
        has_lines(&get(address, "/metrics"), &["HTTP/1.1 200 OK", r#"natsy_stream_messages{stream="S"} 1"#]);
        world.ok("pub s.a x -J");
        has_lines(&get(address, "/metrics?x=1"), &[r#"natsy_stream_messages{stream="S"} 2"#]);
        assert!(get(address, "/other").starts_with("HTTP/1.1 404"));
        world.run(&format!("metrics --listen {address}")).exits(1).says("cannot listen");
        world.run("metrics --listen 7777").exits(2).says("HOST:PORT");
        if let Some(server) = &world.server {
            server.signal(Signal::KILL);
            assert!(get(address, "/metrics").starts_with("HTTP/1.1 503"));
            world.run("metrics").exits(5);
        }
        page.stop(Signal::TERM).exits(143);
    }

    fn checks_are_written_for_prometheus_and_junit(world) {
        world.ok("stream add <a&\"b --subjects s");
        let line = "check stream <a&\"b --min-messages 1 --format";
        has_lines(&world.run(&format!("{line} prometheus")).exits(7).stdout, &[
            r#"natsy_check_ok{check="stream",stream="<a&\"b"} 0"#,
            r#"natsy_check_failures{check="stream",stream="<a&\"b",id="exists"} 0"#,
            r#"natsy_check_failures{check="stream",stream="<a&\"b",id="min_messages"} 1"#,
        ]);
        let suite = "natsy stream &lt;a&amp;&quot;b";
        has_lines(&world.run(&format!("{line} junit")).exits(7).stdout, &[
            &format!(r#"  <testsuite name="{suite}" tests="2" failures="1" errors="0" skipped="0">"#),
            &format!(r#"    <testcase classname="{suite}" name="min_messages"><failure message="It holds 0 messages (at least 1)"></failure></testcase>"#),
        ]);
        has_lines(&world.ok("doctor --format prometheus"), &[r#"natsy_check_ok{check="doctor"} 1"#]);
        world.run(&format!("--json {line} junit")).exits(2);
    }
}

#[test]
#[ignore = "needs nats-server"]
fn replicas_and_what_is_offline() {
    let world = World::local();
    let mut cluster = Cluster::start(&world);
    let (app, system) =
        (format!("-s {}", cluster.address("n1")), format!("-s sys:sys@{}", cluster.address("n1")));
    world.ok(&format!("stream add R --subjects r --replicas 3 {app}"));
    world.ok(&format!("stream add LONE --subjects lone --tag n3 {app}"));
    world.ok(&format!("consumer add R c {app}"));
    world.ok(&format!("pub r x -J {app}"));
    let all = world.ok(&format!("metrics {system}"));
    has_lines(&all, &[r#"natsy_consumer_unread{account="APP",stream="R",consumer="c"} 1"#]);
    assert_eq!(all.matches("\nnatsy_stream_replica_lag{").count(), 2, "{all}");
    cluster.stop("n3");
    let own = eventually(|| {
        let text = world.run(&format!("metrics {app}")).stdout;
        let is_noticed = text.contains(r#"natsy_stream_replica_online{stream="R",server="n3"} 0"#);
        if is_noticed { Ok(text) } else { Err(text) }
    });
    has_lines(&own, &[r#"natsy_stream_online{stream="LONE"} 0"#]);
    assert!(!own.contains(r#"natsy_stream_messages{stream="LONE"}"#), "{own}");
    let some = world.run(&format!("metrics {system}")).exits(0).says("Only 2 of 3 servers");
    has_lines(&some.stdout, &["natsy_servers_answering 2", "natsy_servers_known 3"]);
}
