use rustix::process::Signal;
use serde_json::{Value, json};

use super::{column, start, start_leaf, system};
use crate::support::{Running, Server, Terminal, World, eventually, eventually_equal, free_port};

const SYSTEM_USER: &str = "accounts { SYS { users: [{user: sys, password: sys}] } }
    system_account: SYS";

#[test]
#[ignore = "needs nats-server"]
fn reports_cover_every_server_and_name_one_that_is_down() {
    let (world, mut cluster) = start();
    let _leaf = start_leaf(&world);
    let busy = format!("sub a b --connection-name Busy -s {}", cluster.address("n2"));
    let _busy = world.subscriber(&busy);
    world.ok("stream add S --subjects s --replicas 3");
    world.ok("pub s 12345 -J --count 4");
    let report = |line: &str| world.json(&system(&format!("report {line}")));

    let app = report("accounts APP")[0].take();
    assert_eq!((&app["connections"], &app["leafnodes"]), (&json!(1), &json!(1)), "{app}");
    assert!(app["servers"] == json!(["n2"]) && app["in_msgs"].as_u64() >= Some(4), "{app}");
    assert_eq!(column(&report("accounts --sort name --top 2 -R"), "/name"), "APP $G");
    world.run(&system("report accounts APPS")).exits(3).says("did you mean APP?");
    let filter = r#"--filter 'lower(conn.name) == "busy" && server.name == "n2"'"#;
    assert_eq!(column(&report(&format!("connections {filter}")), "/name"), "Busy");
    world.run(&system("report connections --filter config.name")).exits(2);
    assert!(report("mem --tags n3")["n3"].as_u64() > Some(1 << 20));
    assert_eq!(report("cpu").as_object().unwrap().len(), 3);
    assert_eq!(column(&report("health --account APP --stream S"), "/data/status"), "ok ok ok");
    world.run(&system("report health --account APP --stream T")).exits(7).says("only 0 of 3");
    let routes = column(&report("routes --host n1"), "/remote");
    assert!(routes.starts_with("n2") && routes.ends_with("n3"), "{routes}");
    let leaf = report("leafnodes --account APP")[0].take();
    assert!(leaf["server"]["name"] == "n2" && leaf["direction"] == "in", "{leaf}");
    assert_eq!(report("leafnodes --account AUDIT"), json!([]));
    assert_eq!(
        column(&report("jetstream --leaders"), "/data/streams_leader").matches('1').count(),
        1
    );

    let info = world.ok(&system("account info AUDIT --host n3"));
    assert!(info.starts_with("Account AUDIT on n3") && info.contains("app.new.>"), "{info}");
    assert!(world.ok(&system("account info APP")).contains("old.*"));
    // An account's own user cannot count the servers, so a late answer is missed.
    let own = |line: &str| column(&world.json(&format!("account report {line}")), "/name");
    eventually_equal("Busy".into(), || {
        own(r#"connections --subject b --filter conn.kind=="Client""#)
    });
    // The leaf node answers too, for its own name of the account.
    eventually_equal("$G APP".into(), || own("statistics"));

    let tables = [
        "ls",
        "report jetstream",
        "report connections",
        "report accounts",
        "report routes",
        "report leafnodes",
        "report health",
        "report mem",
        "watch servers --count 1",
        "watch jetstream --count 1",
        "watch accounts --count 1",
        "ping --graph",
    ];
    let escapes = regex::Regex::new(r"\x1b\[\d*.").unwrap();
    for line in tables {
        let screen = Terminal::start(world.command(&system(line))).exits(0);
        let plain = escapes.replace_all(&screen, "");
        let (heading, width) =
            (plain.lines().next().unwrap(), plain.lines().map(|it| it.chars().count()));
        assert!(!heading.contains(':') && width.max() <= Some(80), "{line}:\n{plain}");
    }

    let watcher = world.spawn(&system("report cpu --watch 1 --json"));
    watcher.wait_for_stdout("n3");
    cluster.stop("n3");
    watcher.wait_for_stdout(r#""n3":null"#);
    watcher.wait_for_stderr("offline: n3");
    watcher.stop(Signal::INT).exits(130);
    for line in ["report routes", "report leafnodes", "report jetstream", "watch servers --count 1"]
    {
        let outcome = world.run(&system(line)).exits(0).says("Only 2 of 3 servers answered");
        assert!(outcome.stdout.lines().any(|it| it.contains("n3") && it.contains("offline")));
    }
    for line in ["report accounts", "report cpu --cluster c", "request variables"] {
        world.run(&system(line)).exits(0).says("Only 2 of 3 servers answered; offline: n3");
    }
    world.run(&system("report health")).exits(7).says("offline: n3");
    eventually(|| {
        let note = world.run("account report statistics").exits(0).stderr;
        note.contains("servers that answered: edge, n1, n2").then_some(()).ok_or(note)
    });
}

#[test]
#[ignore = "needs nats-server and nats"]
fn requests_give_the_documents_that_nats_gets() {
    let (world, cluster) = start();
    world.ok("stream add S --subjects s --replicas 3");
    let reader = world.subscriber("sub a b --connection-name reader");
    let url = format!("sys:sys@{}", cluster.address("n1"));
    let keys = |text: String| {
        let lines = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let keys = |it: &Value| Vec::from_iter(it["data"].as_object().unwrap().keys().cloned());
        lines.filter(|it| it["server"]["name"] == "n1").map(|it| keys(&it)).collect::<Vec<_>>()
    };
    for line in ["varz", "connz", "routez", "leafz", "accountz", "healthz", "raftz"] {
        let theirs =
            keys(world.nats(&url, &format!("server request {line} --name n1 --timeout 20s")));
        let ours = keys(world.ok(&system(&format!("request {line}"))));
        assert!(ours.len() == 1 && ours[0].iter().any(|key| theirs[0].contains(key)), "{line}");
    }
    let request = |line: &str| world.json(&system(&format!("request {line}")));
    assert_eq!(column(&request("--name n2 variables"), "/data/server_name"), "n2");
    assert_eq!(request("variables 2").as_array().unwrap().len(), 2);
    let leader = request("jetstream --leader --all");
    assert_eq!(column(&leader, "/server/name"), column(&leader, "/data/meta_cluster/leader"));
    let streams = request("jetstream --account APP --streams --tags n1");
    assert_eq!(column(&streams, "/data/account_details/0/stream_detail/0/name"), "S");
    let found = request("subscriptions --filter-account APP --filter-subject b --name n1");
    assert_eq!(column(&found, "/data/subscriptions_list/0/subject"), "b");
    let page = request("subscriptions --detail --limit 2 --name n1");
    assert_eq!(page[0]["data"]["subscriptions_list"].as_array().unwrap().len(), 2);
    let queues =
        |flags: &str| request(&format!("ipqueue --name n1 {flags}"))[0]["data"].to_string();
    assert!(queues("").contains("SendQ") && !queues("--filter Routed").contains("SendQ"));

    let saved = world.ok(&system("request profile goroutine profiles --level 1 --name n3"));
    assert!(
        std::fs::read_to_string(world.path(saved.trim())).unwrap().contains("goroutine profile")
    );

    let clients = request("connections --filter-account APP --filter-empty --subscriptions");
    assert_eq!(column(&clients, "/data/connections/0/name"), "reader");
    let cid = column(&clients, "/data/connections/0/cid");
    world.run(&system("request kick 999999 n1")).exits(1).says("no such client");
    world.ok(&system(&format!("request kick {cid} n1")));
    reader.wait_for_stderr("Reconnected");

    let watcher = world.subscriber(&system("watch api requests --account ^APP$ --count 3 --json"));
    world.ok("stream ls --user audit --password audit");
    for _ in 0..3 {
        world.ok("stream info S");
    }
    let last: Value = watcher.finish().exits(0).stdout.lines().last().unwrap().parse().unwrap();
    let row = ["/request", "/account", "/asset", "/count"].map(|key| column(&last, key));
    assert_eq!(row, ["STREAM.INFO", "APP", "S", "3"]);
    world.run("server watch api requests").exits(5).says("system account");
}

#[test]
#[ignore = "needs nats-server and nats-server-2.9"]
fn gateways_are_reported_between_an_old_server_and_a_new_one() {
    let ports = [("east", free_port()), ("west", free_port())];
    let all =
        ports.map(|(name, port)| format!(r#"{{name: {name}, url: "nats://127.0.0.1:{port}"}}"#));
    let start = |program, (name, port): (&str, u16)| {
        let gateway =
            format!(r#"name: {name}, listen: "127.0.0.1:{port}", gateways: [{}]"#, all.join(","));
        let config =
            format!("server_name: {name}1.example.com\ngateway {{ {gateway} }}\n{SYSTEM_USER}");
        Server::start_program(program, &[], &config)
    };
    let (east, _west) = (start("nats-server", ports[0]), start("nats-server-2.9", ports[1]));
    let world = World::local();
    world.ok(&format!("context add sys -s {} --user sys --password sys", east.address));
    eventually_equal("west west east east".into(), || {
        column(&world.json(&system("report gateways")), "/remote")
    });
    let links = world.json(&system("report gateways --filter-name east"));
    assert_eq!(column(&links, "/direction"), "out in");
    assert_eq!(column(&world.json(&system("report health")), "/data/status"), "ok ok");
    for line in
        ["report accounts", "report connections", "account info SYS --host west1.example.com"]
    {
        assert!(world.ok(&system(line)).contains("SYS"), "{line}");
    }
    let compact = world.ok(&system("ls --compact"));
    assert!(compact.contains("west1 ") && !compact.contains("example"), "{compact}");
    world.run(&system("request raft")).exits(1).says("west1.example.com is version 2.9");
    world.run(&system("cluster step-down")).exits(2).says("no JetStream cluster");
}

#[test]
fn a_mapping_is_tried_without_a_server() {
    let world = World::local();
    assert_eq!(world.ok("server mappings a.*.* b.{{wildcard(2)}}.$1 a.x.y"), "b.y.x\n");
    assert_eq!(world.pipe("a.1\na.2\n", "server mappings a.> b.>").exits(0).stdout, "b.1\nb.2\n");
    world.run("server mappings a.* b.$1 c.d").exits(3).says("does not match");
    world.run("server mappings a.* b.$2 a.b").exits(2);
}

#[test]
#[ignore = "needs nats-server"]
fn a_server_takes_a_hashed_password() {
    let world = World::local();
    world.run("server passwd").exits(2).says("no terminal");
    world.run("server passwd -p short").exits(2).says("at least 10");
    let made = world.json("server passwd --generate --cost 4");
    let mut given = world.command("server passwd --cost 4");
    given.env("PASSWORD", "typed-secret");
    let hash = Running::start(given).finish().exits(0).stdout;
    let hash = hash.trim();
    let server = Server::start(&format!(
        r#"authorization {{ users: [{{user: a, password: {}}}, {{user: b, password: "{hash}"}}] }}"#,
        made["hash"]
    ));
    let login =
        |user, password: &str| world.run(&format!("rtt -s {user}:{password}@{}", server.address));
    login("a", made["password"].as_str().unwrap()).exits(0);
    login("b", "typed-secret").exits(0);
    login("a", "typed-secret").exits(5);
}
