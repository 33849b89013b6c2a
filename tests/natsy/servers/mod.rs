//! The commands with which an operator inspects and changes servers, on real clusters.

mod changes;
mod reports;
mod tracing;

use serde_json::Value;

use crate::support::{Cluster, Server, World, eventually, eventually_equal};

const CONFIG: &str = r#"
    leafnodes { listen: "127.0.0.1:-1" }
    accounts {
      APP {
        jetstream: enabled, users: [{user: app, password: app}]
        mappings { "old.*": "new.$1" }
        exports: [{stream: "new.>"}]
      }
      AUDIT {
        jetstream: enabled, users: [{user: audit, password: audit}]
        imports: [{stream: {account: APP, subject: "new.>"}, prefix: app, allow_trace: true}]
      }
      SYS { users: [{user: sys, password: sys}] }
    }
    system_account: SYS
    no_auth_user: app"#;

/// Three servers, with the context `sys` for the system user. Other commands are APP's, on n1.
fn start() -> (World, Cluster) {
    let world = World::local();
    let cluster = Cluster::start_with(&world, |_| CONFIG.into(), "--user sys --password sys");
    let n1 = cluster.address("n1");
    world.ok(&format!("context add app -s {n1} --select"));
    world.ok(&format!("context add sys -s {n1} --user sys --password sys"));
    (world, cluster)
}

fn system(line: &str) -> String {
    format!("--context sys server {line}")
}

/// The value at `pointer` in each item of a list, with spaces between.
fn column(list: &Value, pointer: &str) -> String {
    let values = list.as_array().unwrap().iter().map(|it| it.pointer(pointer).cloned());
    let texts = values.map(|it| it.unwrap_or_default().to_string().replace('"', ""));
    texts.collect::<Vec<_>>().join(" ")
}

/// A leaf node of APP called `edge`, connected to n2.
fn start_leaf(world: &World) -> Server {
    let port = world.json(&system("info n2"))["leaf"]["port"].take();
    let remote = format!(r#"{{url: "nats://app:app@127.0.0.1:{port}"}}"#);
    let config = format!("server_name: edge\nleafnodes {{ remotes: [{remote}] }}");
    let leaf = Server::start_program("nats-server", &[], &config);
    eventually_equal("edge".into(), || column(&world.json(&system("report leafnodes")), "/remote"));
    leaf
}

/// The `cluster` of what `line` describes, once it has a leader and its replicas are current.
fn settled(world: &World, line: &str) -> Value {
    eventually(|| {
        let info = world.run(&format!("{line} --json")).stdout;
        let cluster = serde_json::from_str::<Value>(&info).unwrap_or_default()["cluster"].take();
        let mut replicas = cluster["replicas"].as_array().into_iter().flatten();
        let is_settled = replicas.all(|it| it["current"] == true) && cluster["desired"].is_null();
        (is_settled && cluster["leader"].is_string()).then(|| cluster.clone()).ok_or(info)
    })
}
