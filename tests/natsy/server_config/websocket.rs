//! The WebSocket port.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use super::*;
use crate::security::write_authority;

fn with_websocket(lines: &str) -> String {
    format!("websocket {{ listen: '127.0.0.1:-1', no_tls: true\n{lines} }}\n")
}

/// Asks for an upgrade with these further headers. Gives the head of the response, and the socket.
fn upgrade(server: &Configured, headers: &str) -> (String, BufReader<TcpStream>) {
    let address = server.websocket_url().replace("ws://", "");
    let mut socket = BufReader::new(TcpStream::connect(&address).unwrap());
    socket.get_ref().set_read_timeout(Some(std::time::Duration::from_secs(30))).unwrap();
    let request = format!(
        "GET / HTTP/1.1\r\nHost: {address}\r\nUpgrade: websocket\r\nConnection: keep-alive, Upgrade\r\n\
         Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n{headers}\r\n"
    );
    socket.get_mut().write_all(request.as_bytes()).unwrap();
    let lines = (&mut socket).lines().map(Result::unwrap).take_while(|line| !line.is_empty());
    (lines.collect::<Vec<_>>().join("\n"), socket)
}

fn status(server: &Configured, origin: &str) -> String {
    upgrade(server, &format!("Origin: {origin}\r\n")).0.split(' ').nth(1).unwrap().into()
}

on_both_servers! {
    fn only_the_listed_origins_may_connect(start) {
        let server = start(&with_websocket("allowed_origins: ['https://app.example.com', 'http://localhost:3000']"));
        for (origin, expected) in [
            ("https://app.example.com", "101"),
            ("https://APP.example.com:443", "101"),
            ("http://localhost:3000", "101"),
            ("http://app.example.com", "403"),
            ("https://app.example.com.example.org", "403"),
            ("http://localhost:3001", "403"),
            ("null", "403"),
        ] {
            assert_eq!(status(&server, origin), expected, "{origin}");
        }
        assert!(upgrade(&server, "").0.starts_with("HTTP/1.1 101"));
        let server = start(&with_websocket("same_origin: true"));
        assert_eq!(status(&server, &server.websocket_url().replace("ws:", "http:")), "101");
        assert_eq!(status(&server, "http://127.0.0.1:1"), "403");
    }

    fn a_cookie_can_hold_the_token_and_a_line_can_span_frames(start) {
        let server = start(&with_websocket("authorization { token: t }, token_cookie: nats, headers { X-Team: shop }"));
        for (cookie, expected) in [("a=b; nats=t", "PONG"), ("nats=u", "Authorization Violation")] {
            let (head, mut socket) = upgrade(&server, &format!("Cookie: {cookie}\r\n"));
            assert!(head.contains("X-Team: shop"), "{head}");
            for part in ["CONNECT {\"verbose\":false}\r\nPI", "NG\r\n"] {
                let head = [0x82, 0x80 | part.len() as u8, 0, 0, 0, 0];
                let _ = socket.get_mut().write_all(&[&head, part.as_bytes()].concat());
            }
            let answer = socket.split(b'\n').nth(1).unwrap().unwrap();
            assert!(String::from_utf8_lossy(&answer).contains(expected), "{answer:?}");
        }
        // The token is for that port alone.
        assert!(server.log_in(json!({})).is_ok());
    }

    fn large_messages_cross_a_websocket_with_tls(start) {
        let world = World::local();
        write_authority(&world, "own");
        let [cert, key] = ["own-server.pem", "own-server.key"].map(|it| world.path(it));
        let server = start(&format!("max_payload: 4MB, authorization {{ user: app, password: app }}
            websocket {{ listen: '127.0.0.1:-1', tls {{ cert_file: {cert:?}, key_file: {key:?} }} }}"));
        let remote = format!("-s {} --tlsca own-ca.pem --user app", server.websocket_url());
        world.run(&format!("stream ls {remote} --password wrong")).exits(5);
        let (remote, body) = (format!("{remote} --password app --timeout 60s"), "0123456789".repeat(300_000));
        world.ok(&format!("stream add S --subjects s {remote}"));
        world.pipe(&body, &format!("pub s -J {remote}")).exits(0);
        assert!(world.ok(&format!("sub s --last --raw -T {remote}")) == body + "\n");
    }
}

#[test]
fn what_is_not_an_upgrade_gets_an_http_error() {
    let server = Configured::natsy(&with_websocket(""));
    let endless = format!("GET / HTTP/1.1\r\nA: {}", "a".repeat(65_530));
    for (request, expected) in [
        ("GET / HTTP/1.1\r\nHost: a\r\n\r\n", "400"),
        ("POST / HTTP/1.1\r\n\r\n", "405"),
        ("GET /mqtt HTTP/1.1\r\n\r\n", "404"),
        ("GET http://[ \0\r\n\r\n", "400"),
        (&endless, "400"),
    ] {
        let mut socket = TcpStream::connect(server.websocket_url().replace("ws://", "")).unwrap();
        socket.write_all(request.as_bytes()).unwrap();
        let status = BufReader::new(socket).lines().next().unwrap().unwrap();
        assert!(status.starts_with(&format!("HTTP/1.1 {expected}")), "{request:.40}: {status}");
    }
}
