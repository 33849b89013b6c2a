//! Three servers with JWT accounts, seen by an application's user and by a system user.

use std::io::Write;
use std::net::TcpStream;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use nkeys::KeyPair;
use rustix::process::Signal;
use serde_json::{Value, json};

use super::{FAULTS, a_busy_worker_is_no_alarm, findings, finds, labels};
use crate::support::{Cluster, Server, World, eventually, eventually_equal, sign_jwt};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

struct Deployment {
    world: World,
    cluster: Cluster,
    /// The lines that make a server trust the accounts.
    trust: String,
    app_account: KeyPair,
    /// Each is the flags of a login at n1.
    app: String,
    small: String,
    system: String,
}

/// A bearer JWT, which is a whole login.
fn user_of(account: &KeyPair, expires: u64) -> String {
    let claims = json!({"type": "user", "version": 2, "subs": -1, "data": -1, "payload": -1, "bearer_token": true});
    sign_jwt(account, &KeyPair::new_user(), "user", expires, claims)
}

fn write_credentials(world: &World, name: &str, jwt: &str, address: &str) -> String {
    world.write(&format!("{name}.json"), json!({"url": address, "user_jwt": jwt}).to_string());
    format!("--context {name}.json")
}

/// Writes NAME.pem, which signs itself, and NAME.key.
fn write_certificate(world: &World, name: &str, days_left: u32) {
    let key = rcgen::KeyPair::generate().unwrap();
    let mut params = rcgen::CertificateParams::new(["127.0.0.1".into()]).unwrap();
    params.not_after = (SystemTime::now() + DAY * days_left).into();
    world.write(&format!("{name}.pem"), params.self_signed(&key).unwrap().pem());
    world.write(&format!("{name}.key"), key.serialize_pem());
}

impl Deployment {
    fn start() -> Self {
        let (world, operator) = (World::local(), KeyPair::new_operator());
        let [system, app, small] = [(); 3].map(|()| KeyPair::new_account());
        let account = |key: &KeyPair, name, [bytes, streams, consumers]: [i64; 3]| {
            let claims = json!({"type": "account", "version": 2, "limits": {
                "subs": -1, "data": -1, "payload": -1, "conn": -1, "wildcards": true,
                "disk_storage": bytes, "mem_storage": bytes, "streams": streams, "consumer": consumers,
            }});
            format!("{}: {}", key.public_key(), sign_jwt(&operator, key, name, 0, claims))
        };
        let trust = format!(
            "operator: {}\nsystem_account: {}\nresolver: MEMORY\nresolver_preload: {{ {}, {}, {} }}",
            sign_jwt(
                &operator,
                &operator,
                "operator",
                0,
                json!({"type": "operator", "version": 2})
            ),
            system.public_key(),
            account(&system, "SYS", [0; 3]),
            account(&app, "APP", [-1; 3]),
            account(&small, "SMALL", [1000, 2, 2]),
        );
        let config = |name: &str| {
            write_certificate(&world, name, 365);
            let [cert, key] = ["pem", "key"].map(|kind| world.path(&format!("{name}.{kind}")));
            format!(
                "{trust}
                 jetstream {{ max_memory_store: 1MB }}
                 max_pending: 16MB
                 write_deadline: \"10m\"
                 allow_non_tls: true
                 tls {{ cert_file: {cert:?}, key_file: {key:?}, timeout: 20 }}"
            )
        };
        let cluster =
            Cluster::start_with(&world, config, &format!("--jwt {}", user_of(&system, 0)));
        // A server loads an account at its first use, and refuses JetStream requests meanwhile.
        for jwt in [&app, &small].map(|account| user_of(account, 0)) {
            for name in ["n1", "n2", "n3"] {
                let line = format!("account info --jwt {jwt} -s {} --json", cluster.address(name));
                eventually(|| {
                    let outcome = world.run(&line);
                    outcome.stdout.contains("max_streams").then_some(()).ok_or(outcome.stderr)
                });
            }
        }
        let login = |name, account| {
            write_credentials(&world, name, &user_of(account, 0), cluster.address("n1"))
        };
        let (app_account, app, small, system) =
            (app.clone(), login("app", &app), login("small", &small), login("system", &system));
        Self { world, cluster, trust, app_account, app, small, system }
    }

    #[track_caller]
    fn as_app(&self, line: &str) {
        self.world.ok(&format!("{line} {}", self.app));
    }

    #[track_caller]
    fn finds(&self, for_app: &str, for_system: &str) {
        finds(&self.world, &self.app, for_app);
        finds(&self.world, &self.system, for_system);
    }

    fn lead_meta_from_n1(&self) {
        eventually_equal(json!("n1"), || {
            self.world.run(&format!("server cluster step-down --host n1 {}", self.system));
            let info = self.world.run(&format!("server info n1 -j {}", self.system)).stdout;
            serde_json::from_str::<Value>(&info).unwrap_or_default()["jetstream"]["meta"]["leader"]
                .take()
        });
    }

    /// Waits until n1, which stays up, leads the stream or consumer that `noun` and `names` mean.
    fn lead_from_n1(&self, noun: &str, names: &str) {
        eventually_equal(json!("n1"), || {
            self.world
                .run(&format!("{noun} cluster step-down {names} --preferred n1 {}", self.app));
            let info = self.world.run(&format!("{noun} info {names} -j {}", self.app)).stdout;
            serde_json::from_str::<Value>(&info).unwrap_or_default()["cluster"]["leader"].take()
        });
    }
}

#[test]
#[ignore = "needs nats-server"]
fn faults_of_streams_and_consumers() {
    let it = Deployment::start();
    it.finds("", "");
    for fault in FAULTS {
        fault.check(&it.world, &it.app, 3, |expected| {
            // Only a look at the messages tells of a filter that could match.
            let is_hidden = expected == "advice filter_matches_nothing S c";
            finds(&it.world, &it.system, if is_hidden { "" } else { expected });
        });
    }
    a_busy_worker_is_no_alarm(&it.world, &it.app, &[&it.system]);

    it.as_app("stream add S --subjects s");
    it.as_app("pub s xx -J --count 1500");
    for kind in ["mirror", "source"] {
        it.as_app(&format!("stream add COPY --{kind} S --max-msg-size 1"));
        let behind = format!("problem {kind}_behind COPY");
        it.finds(&behind, &behind);
        it.as_app("stream rm COPY -f");
    }

    it.as_app("consumer add S c");
    let found = findings(&it.world, &it.system).remove(0);
    assert_eq!(found["account"], "APP");
    assert!(
        found["hint"]
            .as_str()
            .unwrap()
            .ends_with("natsy --context ACCOUNT_CONTEXT consumer next S c")
    );
}

#[test]
#[ignore = "needs nats-server"]
fn limits_expiries_clients_and_versions() {
    let it = Deployment::start();
    let (world, n1) = (&it.world, it.cluster.address("n1"));

    let as_small = |line: &str| world.ok(&format!("{line} {}", it.small));
    as_small("stream add S --subjects s");
    for (count, expected) in [(24, "advice account_limit"), (5, "problem account_limit")] {
        as_small(&format!("pub s x -J --count {count}"));
        finds(world, &it.small, expected);
        it.finds("", expected);
    }
    as_small("stream purge S -f");
    ["a", "b"].iter().for_each(|name| drop(as_small(&format!("consumer add S {name}"))));
    finds(world, &it.small, "problem account_limit S");
    as_small("consumer rm S b -f");
    as_small("stream add T --subjects t");
    finds(world, &it.small, "problem account_limit");

    it.as_app("stream add BIG --subjects big --storage memory --tag n2");
    world.pipe(vec![b'x'; 1_000_000], &format!("pub big -J {}", it.app)).exits(0);
    it.finds("", "problem server_limit n2");
    it.as_app("stream rm BIG -f");

    let tomorrow = (SystemTime::now() + DAY).duration_since(UNIX_EPOCH).unwrap().as_secs();
    let jwt = user_of(&it.app_account, tomorrow);
    assert_eq!(
        labels(world, &write_credentials(world, "brief", &jwt, n1)),
        "problem credentials_expiring"
    );

    let with_tls = format!("{} --tlsca n1.pem", it.app);
    write_certificate(world, "client", 20);
    let login = format!("{with_tls} --tlscert client.pem --tlskey client.key");
    assert_eq!(labels(world, &login), "advice certificate_expiring");
    for (days, expected) in [(2, "problem certificate_expiring n1"), (365, "")] {
        write_certificate(world, "n1", days);
        it.cluster.reload("n1");
        it.finds("", expected);
        finds(world, &with_tls, expected);
        finds(world, &format!("{} --tlsca n1.pem", it.system), expected);
    }

    let routes = &it.cluster.routes;
    let config = format!(
        "{}\ncluster {{ name: c, listen: \"127.0.0.1:-1\", routes: [{routes}] }}",
        it.trust
    );
    let old = Server::start_program("nats-server-2.9", &[], &config);
    it.finds("", "advice mixed_versions");
    old.stop();
    it.finds("", "");

    let mut stalled = TcpStream::connect(n1).unwrap();
    let login = json!({"jwt": user_of(&it.app_account, 0), "name": "stalled", "verbose": false});
    write!(stalled, "CONNECT {login}\r\nSUB flood 1\r\n").unwrap();
    for expected in ["problem slow_client n1", "problem slow_client_cut_off n1"] {
        eventually_equal(expected.to_owned(), || {
            let flood = format!("pub flood --count 4 --timeout 50s {}", it.app);
            world.pipe(vec![b'x'; 1_000_000], &flood).exits(0);
            labels(world, &it.system)
        });
        let found = findings(world, &it.system).remove(0);
        assert!(
            found["message"].as_str().unwrap().contains("(stalled)") && found["account"] == "APP"
        );
    }
}

#[test]
#[ignore = "needs nats-server"]
fn servers_that_stall_and_stop() {
    let mut it = Deployment::start();
    it.as_app("stream add R --subjects r --replicas 3");
    it.as_app("consumer add R c");
    it.lead_from_n1("stream", "R");
    it.lead_from_n1("consumer", "R c");
    it.finds("", "");

    it.cluster.signal("n3", Signal::STOP);
    it.finds("problem replica_behind R n3", "critical server_offline n3");
    it.cluster.signal("n3", Signal::CONT);
    it.finds("", "");

    it.as_app("stream add LONE --subjects lone --tag n3");
    it.cluster.stop("n3");
    it.finds(
        "critical offline LONE n3; problem replica_offline R n3",
        "critical server_offline n3",
    );
    let text = it.world.run(&format!("doctor {}", it.system)).exits(7).stdout;
    assert!(text.contains("?    What only the missing servers hold was not examined"), "{text}");

    it.cluster.stop("n2");
    finds(&it.world, &it.app, "critical meta_no_leader");
    eventually(|| {
        let found = labels(&it.world, &it.system);
        // Without a leader, the one server that is left may not know the others' names.
        let rest = found.split("; ").filter(|it| !it.starts_with("critical server_offline"));
        let is_right = rest.eq(["critical meta_no_leader", "critical no_leader R"]);
        (is_right && found.contains("server_offline")).then_some(()).ok_or(found)
    });
}

#[test]
#[ignore = "needs nats-server"]
fn members_that_are_up_and_behind() {
    let mut it = Deployment::start();
    it.lead_meta_from_n1();
    // Its answers to the leader are lost, and all else gets through.
    it.cluster.restrict_routes("n3", r#"export { deny: ["$NRG.R.>"] }"#);
    it.cluster.restart("n3");
    it.finds("", "problem meta_behind n3");
    it.cluster.restrict_routes("n3", "");
    it.cluster.restart("n3");
    it.finds("", "");

    it.as_app("stream add R --subjects r --replicas 3");
    it.lead_from_n1("stream", "R");
    // It misses 300 operations, and keeps asking for them in vain.
    it.cluster.restrict_routes("n3", r#"import { deny: ["$NRG.CR.>"] }"#);
    it.cluster.restart_after("n3", || {
        it.world.ok(&format!("pub r x -J --count 300 --sleep 2ms {}", it.app));
    });
    eventually(|| match findings(&it.world, &it.app).first().map(|it| it["message"].to_string()) {
        Some(message) if message.contains("operations behind, and not catching up") => Ok(()),
        other => Err(format!("{other:?}")),
    });
    it.finds("problem replica_behind R n3", "problem replica_behind R n3");
    it.cluster.restrict_routes("n3", "");
    it.cluster.restart("n3");
    it.finds("", "");
}

#[test]
#[ignore = "needs nats-server"]
fn a_consumer_whose_only_server_is_down() {
    let mut it = Deployment::start();
    it.as_app("stream add R --subjects r --replicas 3");
    it.as_app("consumer add R c --replicas 1");
    let server = eventually(|| {
        let info = it.world.json(&format!("consumer info R c {}", it.app));
        let server = info["cluster"]["leader"].as_str().unwrap_or("n1").to_owned();
        if server == "n1" {
            it.as_app("consumer rm R c -f");
            it.as_app("consumer add R c --replicas 1");
        }
        Some(server).filter(|it| it != "n1").ok_or("it is on n1, which the logins use".into())
    });
    it.lead_from_n1("stream", "R");
    it.cluster.stop(&server);
    let expected = format!("critical offline R c {server}; problem replica_offline R {server}");
    it.finds(&expected, &format!("critical server_offline {server}"));
}

#[test]
#[ignore = "needs nats-server"]
fn a_server_that_was_removed() {
    let it = Deployment::start();
    it.as_app("stream add R --subjects r --replicas 3");
    it.lead_from_n1("stream", "R");
    it.lead_meta_from_n1();
    it.world.ok(&format!(r#"request $JS.API.SERVER.REMOVE {{"peer":"n3"}} {}"#, it.system));
    it.finds(
        "problem replicas_missing R",
        "critical server_unhealthy n3; problem replicas_missing R",
    );
}
