//! Each way of connecting, with certificates and credentials made here, and each way it fails.

use nkeys::KeyPair;
use rcgen::{
    BasicConstraints, CertificateParams, DnType, ExtendedKeyUsagePurpose, IsCa, Issuer,
    KeyUsagePurpose,
};
use serde_json::{Value, json};

use crate::support::{Outcome, Running, Server, World, eventually, free_port, sign_jwt};

/// Stores a message and reads it back, which takes both async-nats and natsy's own client.
#[track_caller]
fn works(world: &World, flags: &str) {
    world.ok(&format!("stream add S --subjects s {flags}"));
    world.ok(&format!("pub s through -J {flags}"));
    assert_eq!(world.ok(&format!("sub s --last --raw -T {flags}")), "through\n");
}

#[track_caller]
fn refused(world: &World, flags: &str) -> Outcome {
    let [own, library] =
        ["pub s x -J", "stream ls"].map(|line| world.run(&format!("{line} {flags}")).exits(5));
    let hint = |outcome: &Outcome| outcome.stderr.split_once("hint:").unwrap().1.to_owned();
    assert!(
        hint(&own) == hint(&library) || own.stderr.contains("permission denied"),
        "{own:?} {library:?}"
    );
    library
}

/// Writes NAME-ca.pem, and certificates that it signs for a server and a client.
pub fn write_authority(world: &World, name: &str) {
    let key = rcgen::KeyPair::generate().unwrap();
    let mut params = CertificateParams::new([]).unwrap();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params.distinguished_name.push(DnType::CommonName, name);
    world.write(&format!("{name}-ca.pem"), params.self_signed(&key).unwrap().pem());
    let issuer = Issuer::new(params, key);
    for (role, host) in [("server", "127.0.0.1"), ("named", "localhost"), ("client", "client.test")]
    {
        let key = rcgen::KeyPair::generate().unwrap();
        let params = CertificateParams::new([host.into()]).unwrap();
        world.write(&format!("{name}-{role}.pem"), params.signed_by(&key, &issuer).unwrap().pem());
        world.write(&format!("{name}-{role}.key"), key.serialize_pem());
    }
}

/// A world whose server has `config`, where `TLS` stands for the paths of its certificates.
fn with_certificates(config: &str) -> World {
    let mut world = World::local();
    ["own", "other"].iter().for_each(|name| write_authority(&world, name));
    let [cert, key, ca] =
        ["own-server.pem", "own-server.key", "own-ca.pem"].map(|it| world.path(it));
    let files = format!("cert_file: {cert:?}, key_file: {key:?}, ca_file: {ca:?}, timeout: 20");
    world.server = Some(Server::start(&config.replace("TLS", &files)));
    world
}

fn jwt(issuer: &KeyPair, subject: &KeyPair, expires: u64, nats: Value) -> String {
    let name = if nats["limits"]["streams"] == -1 { "APP" } else { "other" };
    sign_jwt(issuer, subject, name, expires, nats)
}

#[test]
#[ignore = "needs nats-server"]
fn several_urls_passwords_and_tokens() {
    let world = World::with_server("authorization { user: me, password: hunter2 }");
    let (address, closed) = (&world.server.as_ref().unwrap().address, free_port());
    works(&world, "--user me --password hunter2");
    works(&world, &format!("-s 127.0.0.1:{closed},nats://me:hunter2@{address}"));
    refused(&world, "--user me --password no").says("wrong user or password");
    refused(&world, "").says("wants credentials");
    refused(&world, &format!("-s 127.0.0.1:{closed}")).says("was refused");
    let traced = world.run(&format!("stream ls --trace -s me:hunter2@{address}")).exits(0);
    assert!(!traced.says(">>> $JS.API.STREAM.LIST").says("<<< {").stderr.contains("hunter2"));

    let other =
        World::with_server("authorization { users: [{user: you, password: other}, {user: open}] }");
    let other_address = &other.server.as_ref().unwrap().address;
    assert_eq!(
        world
            .json(&format!("rtt -s me:hunter2@{address},you:other@{other_address}"))
            .as_array()
            .unwrap()
            .len(),
        2
    );
    works(&world, &format!("-s wrong:wrong@127.0.0.1:{closed},me:hunter2@{address}"));
    world.write("open.json", json!({"url": other_address, "user": "open"}).to_string());
    works(&world, "--context open.json");

    let world = World::with_server("authorization { token: s3cret }");
    works(&world, "--token s3cret");
    works(&world, &format!("-s s3cret@{}", world.server.as_ref().unwrap().address));
    refused(&world, "--token other").says("wrong token");
}

#[test]
#[ignore = "needs nats-server"]
fn nkeys() {
    let user = KeyPair::new_user();
    let world = World::with_server(&format!(
        "authorization {{ users: [{{nkey: {}}}] }}",
        user.public_key()
    ));
    world.write("user.nk", format!("\u{feff}{} \r\n", user.seed().unwrap()));
    world.write("stranger.nk", KeyPair::new_user().seed().unwrap());
    works(&world, "--nkey user.nk");
    refused(&world, "--nkey stranger.nk").says("does not know this nkey");
}

#[test]
#[ignore = "needs nats-server"]
fn jwt_credentials() {
    let (operator, user) = (KeyPair::new_operator(), KeyPair::new_user());
    let (system, account) = (KeyPair::new_account(), KeyPair::new_account());
    let limits = |storage: i64| {
        json!({"type": "account", "version": 2, "limits": {
            "subs": -1, "data": -1, "payload": -1, "conn": -1, "wildcards": true,
            "disk_storage": storage, "mem_storage": storage, "streams": storage, "consumer": storage,
        }})
    };
    let world = World::with_server(&format!(
        "operator: {}\nsystem_account: {system_key}\nresolver: MEMORY
         resolver_preload: {{ {system_key}: {}, {}: {} }}",
        jwt(&operator, &operator, 0, json!({"type": "operator", "version": 2})),
        jwt(&operator, &system, 0, limits(0)),
        account.public_key(),
        jwt(&operator, &account, 0, limits(-1)),
        system_key = system.public_key(),
    ));
    let seed = user.seed().unwrap();
    let write = |name: &str, issuer: &KeyPair, expires: u64| {
        let claims = json!({"type": "user", "version": 2, "subs": -1, "data": -1, "payload": -1, "bearer_token": name == "bearer.creds"});
        let jwt = jwt(issuer, &user, expires, claims);
        let text = format!(
            "-----BEGIN NATS USER JWT-----\r\n{jwt}\r\n------END NATS USER JWT------\r\n\r\n\
             -----BEGIN USER NKEY SEED-----\r\n{seed} \r\n------END USER NKEY SEED------"
        );
        world.write(name, text);
        jwt
    };
    let token = write("good.creds", &account, 0);
    write("expired.creds", &account, 86_400);
    write("foreign.creds", &KeyPair::new_account(), 0);
    write("system.creds", &system, 0);
    works(&world, "--creds good.creds");
    works(&world, &format!("--jwt {token} --seed {seed}"));
    works(&world, &format!("--jwt {}", write("bearer.creds", &account, 0)));
    refused(&world, &format!("--jwt {token}")).says("only a bearer JWT");
    let listener = world.subscriber("sub s --creds good.creds --connection-name listener");
    let report = world.ok("server report connections --account APP --creds system.creds");
    assert!(
        report.lines().any(|row| row.contains("listener") && row.contains(" APP ")),
        "{report}"
    );
    assert_eq!(
        world.json("server report jetstream --account APP --creds system.creds")[0]["data"]["streams"],
        1
    );
    world
        .run("server report connections --account APPS --creds system.creds")
        .exits(3)
        .says("did you mean APP");
    drop(listener);
    refused(&world, "--creds expired.creds").says("expired at 1970-01-02T00:00:00Z");
    refused(&world, "--creds foreign.creds").says("does not accept these credentials");
    world.run("stream ls --creds system.creds").exits(1).says("not enabled for this account");
    assert!(!world.run(&format!("stream ls --creds {seed}")).exits(2).stderr.contains(&seed));
}

#[test]
#[ignore = "needs nats-server"]
fn tls_with_a_private_authority() {
    let world = with_certificates("tls { TLS }");
    works(&world, "--tlsca own-ca.pem");
    refused(&world, "--tlsca other-ca.pem").says("certificate is not trusted");
    let port = world.server.as_ref().unwrap().address.rsplit(':').next().unwrap();
    refused(&world, &format!("--tlsca own-ca.pem -s tls://localhost:{port}")).says("not trusted");
    refused(&world, "--tlsca own-ca.pem --tlsfirst").says("leave out --tlsfirst");
    let context = json!({"url": world.server.as_ref().unwrap().url(), "ca": "${HOME}/own-ca.pem"});
    world.write(".config/nats/context/home.json", context.to_string());
    works(&world, "--context home");
    for line in ["stream ls", "pub s x -J"] {
        let mut command = world.command(line);
        command.env("SSL_CERT_FILE", "own-ca.pem").env("SSL_CERT_DIR", "missing");
        Running::start(command).finish().exits(0);
        let mut command = world.command(&format!("{line} --tlsca other-ca.pem"));
        command.env("SSL_CERT_FILE", "own-ca.pem");
        Running::start(command).finish().exits(5).says("not trusted");
    }
    let chain = world.json("account tls --tlsca own-ca.pem");
    assert_eq!(chain[0]["names"], json!(["127.0.0.1"]));
    let own = std::fs::read_to_string(world.path("own-server.pem")).unwrap();
    assert_eq!(chain[0]["pem"], own);
    assert_eq!(chain[0]["not_after"], "4096-01-01T00:00:00Z");
    world.run("stream ls --tlsca own-client.key").exits(2).says("holds no certificate");
}

#[test]
#[ignore = "needs nats-server"]
fn account_tls_fails_for_a_certificate_that_expires_soon() {
    let (mut world, key) = (World::local(), rcgen::KeyPair::generate().unwrap());
    world.run("account tls").exits(1).says("has no TLS");
    let mut params = CertificateParams::new(["127.0.0.1".into()]).unwrap();
    let now = std::time::UNIX_EPOCH.elapsed().unwrap();
    params.not_after = rcgen::date_time_ymd(1970, 1, 4) + now;
    world.write("soon.pem", params.self_signed(&key).unwrap().pem());
    world.write("soon.key", key.serialize_pem());
    let [cert, key] = ["soon.pem", "soon.key"].map(|it| world.path(it));
    world.server = Some(Server::start(&format!(
        "tls {{ cert_file: {cert:?}, key_file: {key:?}, timeout: 20 }}"
    )));
    world.run("account tls --tlsca soon.pem").exits(7).says("certificate 1 expires at");
    assert!(!world.ok("account tls --tlsca soon.pem --expire-warn 2d --no-pem").contains("BEGIN"));
}

/// A server whose certificate `issuer` signs, or the certificate itself, with what `change` does
/// to it. Gives whether natsy trusts it when told to trust that signer, and holds that to `nats`.
fn is_trusted(
    issuer: Option<CertificateParams>,
    change: impl FnOnce(&mut CertificateParams),
) -> bool {
    let (mut world, key) = (World::local(), rcgen::KeyPair::generate().unwrap());
    let mut params = CertificateParams::new(["127.0.0.1".into()]).unwrap();
    change(&mut params);
    let (own, trusted) = match issuer {
        None => {
            let own = params.self_signed(&key).unwrap().pem();
            (own.clone(), own)
        }
        Some(mut issuer) => {
            issuer.distinguished_name.push(DnType::CommonName, "issuer");
            let issuer_key = rcgen::KeyPair::generate().unwrap();
            let trusted = issuer.self_signed(&issuer_key).unwrap().pem();
            (params.signed_by(&key, &Issuer::new(issuer, issuer_key)).unwrap().pem(), trusted)
        }
    };
    [("own.pem", own), ("trusted.pem", trusted), ("own.key", key.serialize_pem())]
        .iter()
        .for_each(|(name, text)| world.write(name, text));
    let [cert, key] = ["own.pem", "own.key"].map(|it| world.path(it));
    world.server = Some(Server::start(&format!(
        "tls {{ cert_file: {cert:?}, key_file: {key:?}, timeout: 20 }}"
    )));
    let official =
        world.nats_command(&world.server.as_ref().unwrap().url(), "pub s x --tlsca trusted.pem");
    let is_trusted = Running::start(official).finish().code == Some(0);
    for line in ["pub s x", "pub s x -H A:b"] {
        world.run(&format!("{line} --tlsca trusted.pem")).exits(if is_trusted { 0 } else { 5 });
    }
    is_trusted
}

#[test]
#[ignore = "needs nats-server and nats"]
fn certificates_are_trusted_exactly_as_by_nats() {
    let authority = |change: fn(&mut CertificateParams)| {
        let mut params = CertificateParams::new([]).unwrap();
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        change(&mut params);
        params
    };
    let expire = |it: &mut CertificateParams| it.not_after = rcgen::date_time_ymd(2001, 1, 1);
    let for_clients = |it: &mut CertificateParams| {
        it.extended_key_usages = vec![ExtendedKeyUsagePurpose::ClientAuth]
    };
    // As `openssl req -x509` makes it.
    let plain = |it: &mut CertificateParams| it.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    assert!(is_trusted(None, plain));
    assert!(is_trusted(None, |_| {}));
    assert!(is_trusted(Some(authority(|_| {})), |_| {}));
    for fault in [expire, for_clients, |it: &mut CertificateParams| it.subject_alt_names.clear()] {
        assert!(!is_trusted(None, |it| {
            plain(it);
            fault(it);
        }));
    }
    let may_not_sign =
        |it: &mut CertificateParams| it.key_usages = vec![KeyUsagePurpose::DigitalSignature];
    for fault in [expire, for_clients, may_not_sign, |it: &mut CertificateParams| {
        it.is_ca = IsCa::ExplicitNoCa
    }] {
        assert!(!is_trusted(Some(authority(fault)), |_| {}));
    }
}

#[test]
#[ignore = "needs nats-server and openssl"]
fn a_version_1_client_certificate_is_sent() {
    let (mut world, curve) = (World::local(), "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes");
    for line in [
        format!(
            "req -x509 {curve} -keyout own.key -out own.pem -subj /CN=server -addext subjectAltName=IP:127.0.0.1"
        ),
        format!("req {curve} -keyout client.key -out client.csr -subj /CN=client"),
        "x509 -req -in client.csr -CA own.pem -CAkey own.key -out client.pem".into(),
    ] {
        let mut openssl = std::process::Command::new("openssl");
        openssl.args(line.split(' ')).current_dir(world.path(""));
        Running::start(openssl).finish().exits(0);
    }
    let [cert, key] = ["own.pem", "own.key"].map(|it| world.path(it));
    let tls = format!(
        "tls {{ cert_file: {cert:?}, key_file: {key:?}, ca_file: {cert:?}, verify: true, timeout: 20 }}"
    );
    world.server = Some(Server::start(&tls));
    works(&world, "--tlsca own.pem --tlscert client.pem --tlskey client.key");
}

#[test]
#[ignore = "needs nats-server"]
fn mutual_tls() {
    let world = with_certificates("tls { TLS, verify: true }");
    let with = |name: &str| {
        format!("--tlsca own-ca.pem --tlscert {name}-client.pem --tlskey {name}-client.key")
    };
    works(&world, &with("own"));
    refused(&world, "--tlsca own-ca.pem").says("client certificate");
    refused(&world, &with("other")).says("client certificate");
}

#[test]
#[ignore = "needs nats-server"]
fn tls_first() {
    let world = with_certificates("tls { TLS, handshake_first: true }");
    works(&world, "--tlsca own-ca.pem --tlsfirst");
    refused(&world, "--tlsca own-ca.pem --timeout 500ms").says("timed out").says("--tlsfirst");
}

#[test]
#[ignore = "needs nats-server"]
fn websockets() {
    for (scheme, tls, flags) in
        [("ws", "no_tls: true", ""), ("wss", "tls { TLS }", "--tlsca own-ca.pem")]
    {
        let port = free_port();
        let world =
            with_certificates(&format!("websocket {{ listen: \"127.0.0.1:{port}\", {tls} }}"));
        let flags = format!("-s {scheme}://127.0.0.1:{port} {flags}");
        works(&world, &flags);
        world.ok(&format!("pub s plain {flags}"));
    }
}

#[test]
#[ignore = "needs nats-server"]
fn api_and_inbox_prefixes() {
    let world = World::with_server(
        r#"accounts {
          OWNER {
            jetstream: enabled, exports: [{service: "$JS.API.>"}]
            users: [{user: me, password: p, permissions: {subscribe: "_MINE.>"}}]
          }
          GUEST {
            users: [{user: guest, password: p}]
            imports: [{service: {account: OWNER, subject: "$JS.API.>"}, to: "owner.api.>"}]
          }
        }"#,
    );
    works(&world, "--user me --password p --inbox-prefix _MINE");
    refused(&world, "--user me --password p").says("permission denied").says("--inbox-prefix");
    assert_eq!(
        world.json("stream ls --user guest --password p --js-api-prefix owner.api"),
        json!(["S"])
    );
}

#[test]
#[ignore = "needs nats-server"]
fn a_server_without_jetstream_says_so() {
    let mut world = World::local();
    world.server = Some(Server::start_program("nats-server", &[], ""));
    world.run("stream ls").says("JetStream is not enabled").exits(4);
    assert_eq!(world.json("account info")["jetstream"], Value::Null);
}

#[test]
#[ignore = "needs nats-server"]
fn a_peer_known_by_address_is_verified_against_the_name_given() {
    let world = World::local();
    write_authority(&world, "own");
    let ([cert, key], port) =
        (["own-named.pem", "own-named.key"].map(|it| world.path(it)), free_port());
    let start = |name: &str, cluster: String| {
        let tls = format!("tls {{ cert_file: {cert:?}, key_file: {key:?}, timeout: 20 }}");
        let config = format!("server_name: {name}\n{tls}\ncluster {{ name: c, {cluster} }}");
        let server = Server::start_program("nats-server", &[], &config);
        let flags =
            format!("--tlsca own-ca.pem -s {}", server.address.replace("127.0.0.1", "localhost"));
        (server, flags)
    };
    let (first, at_first) = start("a", format!("listen: \"127.0.0.1:{port}\""));
    let (_second, at_second) =
        start("b", format!("listen: \"127.0.0.1:-1\", routes: [\"nats://127.0.0.1:{port}\"]"));
    let reader = world.subscriber(&format!("sub s --raw {at_first}"));
    eventually(|| {
        world.ok(&format!("pub s routed {at_second}"));
        reader.stdout().contains("routed").then_some(()).ok_or("no route yet".into())
    });
    drop(first);
    reader.wait_for_stderr("Subscribed again");
    world.ok(&format!("pub s moved {at_second}"));
    reader.wait_for_stdout("moved");
}

#[test]
#[ignore = "needs nats-server"]
fn a_local_mirror_follows_a_tls_server_that_its_context_trusts() {
    let (origin, laptop) = (with_certificates("tls { TLS }"), World::local());
    origin.ok("stream add S --subjects s --tlsca own-ca.pem");
    origin.ok("pub s secret -J --tlsca own-ca.pem");
    let url = format!("tls://{}", origin.server.as_ref().unwrap().address);
    laptop.ok(&format!(r#"stream add M --mirror '{{"name":"S","external":{{"api":"{url}"}}}}'"#));
    let serving = laptop.spawn("serve --port 0");
    serving.wait_for_stderr("not trusted");
    assert_eq!(laptop.messages_in("M"), 0);
    laptop
        .ok(&format!("context add prod -s {url} --tlsca {}", origin.path("own-ca.pem").display()));
    laptop.ok("check stream M --min-messages 1 --wait 25s");
    assert_eq!(laptop.ok("stream get M 1 --raw"), "secret\n");
}
