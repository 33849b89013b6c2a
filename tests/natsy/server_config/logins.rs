//! Tokens, passwords, nkeys and certificates.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;

use super::*;
use crate::security::write_authority;

const REFUSED: &str = "-ERR 'Authorization Violation'";

#[track_caller]
fn admits(server: &Configured, cases: &[(Value, bool)]) {
    for (credentials, is_admitted) in cases {
        let refusal = server.log_in(credentials.clone()).err();
        assert_eq!(refusal.as_deref(), (!is_admitted).then_some(REFUSED), "{credentials}");
    }
}

/// A home with the files of two authorities, and the lines of a `tls` block that uses the first.
fn certificates() -> (World, String) {
    let world = World::local();
    ["own", "other"].iter().for_each(|name| write_authority(&world, name));
    let [cert, key, ca] =
        ["own-server.pem", "own-server.key", "own-ca.pem"].map(|it| world.path(it));
    (world, format!("cert_file: {cert:?}, key_file: {key:?}, ca_file: {ca:?}, timeout: 20"))
}

const OWN_CERTIFICATE: &str = "--tlsca own-ca.pem --tlscert own-client.pem --tlskey own-client.key";

on_both_servers! {
    fn a_token_or_a_single_user_may_be_hashed(start) {
        let server = start(&format!("authorization {{ token: {} }}", cheap_hash()));
        let token = |token: &str| json!({"auth_token": token});
        admits(&server, &[(token("hashed"), true), (token("wrong"), false), (token("hashed"), true), (json!({}), false)]);
        let server = start("authorization { user: ada, password: 'p w' }");
        let user = |user, pass| json!({"user": user, "pass": pass});
        admits(&server, &[(user("ada", "p w"), true), (user("ada", "p"), false), (user("bob", "p w"), false)]);
    }

    fn each_user_has_its_own_password(start) {
        let hash = cheap_hash();
        let server = start(&format!("authorization {{ users: [
            {{ user: ada, password: plain }}, {{ user: bob, password: '{hash}' }}
            {{ user: web, password: plain, allowed_connection_types: [websocket] }}
        ] }}"));
        let user = |user: &str, pass: &str| json!({"user": user, "pass": pass});
        admits(&server, &[
            (user("ada", "plain"), true),
            (user("bob", "hashed"), true),
            (user("bob", &hash), false),
            (user("bob", ""), false),
            (user("ada", "hashed"), false),
            (user("web", "plain"), false),
            (user("eve", "plain"), false),
            (json!({"auth_token": "plain"}), false),
            (json!({}), false),
        ]);
        assert!(!["plain", "hashed", &hash].iter().any(|secret| server.log().contains(secret)));
    }

    fn an_nkey_must_sign_this_connections_nonce(start) {
        let [own, other] = [(); 2].map(|()| nkeys::KeyPair::new_user());
        let server = start(&format!("authorization {{ users: [{{ nkey: {} }}] }}", own.public_key()));
        let signed = |key: &nkeys::KeyPair, socket: &Socket| {
            let signature = key.sign(socket.info["nonce"].as_str().unwrap().as_bytes()).unwrap();
            json!({"nkey": own.public_key(), "sig": BASE64_URL_SAFE_NO_PAD.encode(signature)})
        };
        let [first, second] = [(); 2].map(|()| Socket::open(&server.address));
        let (right, wrong) = (signed(&own, &first), signed(&other, &second));
        assert!(log_in(first, right.clone()).is_ok());
        assert_eq!(log_in(second, wrong).err().unwrap(), REFUSED);
        admits(&server, &[(right, false), (json!({"nkey": own.public_key()}), false), (json!({"user": own.public_key()}), false)]);
    }

    fn no_auth_user_stands_in_only_for_those_who_show_nothing(start) {
        let server = start("no_auth_user: guest
            authorization { users: [{ user: guest, password: g, permissions: { publish: open } }] }");
        let mut guest = server.log_in(json!({})).unwrap();
        assert_eq!(guest.info.get("auth_required"), None);
        assert_eq!(publish(&mut guest, "closed"), r#"Permissions Violation for Publish to "closed""#);
        admits(&server, &[(json!({"user": "guest"}), false), (json!({"auth_token": "g"}), false)]);
    }

    fn a_file_with_only_system_users_leaves_the_rest_open(start) {
        let server = start("accounts { $SYS { users: [{ user: sys, password: sys }] } }");
        let mut anyone = server.log_in(json!({})).unwrap();
        say(&mut anyone, "SUB inbox.answer answer");
        assert_eq!(anyone.request("$JS.API.INFO", "", "")["streams"], 0);
        admits(&server, &[(json!({"user": "sys", "pass": "sys"}), true), (json!({"user": "sys"}), false)]);
    }

    fn a_silent_client_is_dropped_at_the_files_timeout(start) {
        let server = start("authorization { token: t, timeout: 0.05 }");
        assert_eq!(Socket::open(&server.address).line().unwrap(), "-ERR 'Authentication Timeout'");
    }

    fn mutual_tls_takes_only_its_authoritys_certificates(start) {
        let (world, files) = certificates();
        let server = start(&format!("tls {{ {files}, verify: true, min_version: '1.3', curve_preferences: [CurveP384] }}"));
        let rtt = |flags: &str| world.run(&format!("rtt -s tls://{} {flags}", server.address));
        rtt(OWN_CERTIFICATE).exits(0);
        rtt("--tlsca own-ca.pem").exits(5);
        rtt("--tlsca own-ca.pem --tlscert other-client.pem --tlskey other-client.key").exits(5);
    }

    fn a_certificate_can_name_the_user(start) {
        let (world, files) = certificates();
        for (user, code) in [("client.test", 0), ("cn=rcgen self signed cert", 0), ("other.test", 5)] {
            let server = start(&format!("tls {{ {files}, verify_and_map: true }}
                authorization {{ users: [{{ user: '{user}', permissions: {{ publish: a }} }}] }}"));
            let publish = |subject| world.run(&format!("pub {subject} x -s tls://{} {OWN_CERTIFICATE}", server.address));
            publish("a").exits(code);
            publish("b").exits(5);
        }
    }

    fn pinned_keys_shut_out_other_certificates_of_the_authority(start) {
        let (world, files) = certificates();
        let key = rcgen::KeyPair::from_pem(&std::fs::read_to_string(world.path("own-client.key")).unwrap());
        let key = rcgen::PublicKeyData::subject_public_key_info(&key.unwrap());
        let digest = ring::digest::digest(&ring::digest::SHA256, &key);
        let pin = String::from_iter(digest.as_ref().iter().map(|byte| format!("{byte:02X}")));
        let server = start(&format!("tls {{ {files}, verify: true, pinned_certs: ['{pin}'] }}"));
        let rtt = |flags: &str| world.run(&format!("rtt -s tls://{} {flags}", server.address));
        rtt(OWN_CERTIFICATE).exits(0);
        rtt("--tlsca own-ca.pem --tlscert own-named.pem --tlskey own-named.key").exits(5);
    }

    fn tls_can_come_first_or_be_optional(start) {
        let (world, files) = certificates();
        for (config, clients) in [
            (format!("tls {{ {files}, handshake_first: true }}"), ["--tlsca own-ca.pem --tlsfirst"; 2]),
            (format!("tls {{ {files}, handshake_first: '1s' }}"), ["--tlsca own-ca.pem --tlsfirst", "--tlsca own-ca.pem"]),
            (format!("tls {{ {files} }}\nallow_non_tls: true"), ["--tlsca own-ca.pem", ""]),
        ] {
            let server = start(&config);
            clients.iter().for_each(|flags| _ = world.ok(&format!("pub a x -s {} {flags}", server.address)));
        }
    }
}

#[test]
fn others_are_served_while_a_slow_hash_is_checked() {
    // No password matches, and finding that out would take days.
    let slow = cheap_hash().replace("$04$", "$31$");
    let server = Configured::natsy(&format!(
        "authorization {{ timeout: 60, users: [{{ user: slow, password: '{slow}' }}, {{ user: app, password: app }}] }}"
    ));
    let waiting = [(); 3].map(|()| {
        let mut socket = Socket::open(&server.address);
        socket.write(r#"CONNECT {"user":"slow","pass":"x"}"#);
        socket
    });
    let mut app = server.requester("app");
    app.request("$JS.API.STREAM.CREATE.S", "", r#"{"name":"S"}"#);
    assert_eq!(app.request("S", "", "")["seq"], 1);
    drop(waiting);
    server.served.unwrap().running.stop(rustix::process::Signal::TERM).exits(0);
}
