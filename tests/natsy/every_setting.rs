//! A dump of a server that uses every stream and consumer setting applies to the local store.

use serde_json::{Value, json};

use crate::serving::socket::Socket;
use crate::support::World;

fn assert_same_config(server: &World, local: &World, command: &str) {
    let [theirs, ours] = [server, local].map(|world| {
        let mut config = world.json(command)["config"].take();
        config["metadata"]["_nats.ver"].take();
        config
    });
    assert!(theirs["name"].is_string());
    assert_eq!(ours, theirs, "{command}");
}

#[test]
#[ignore = "needs nats-server"]
fn a_dump_with_every_setting_applies_locally() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/natsy/every_setting.json");
    let settings: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let (server, local) = (World::with_server(""), World::local());
    let mut client = Socket::connect(&server.server.as_ref().unwrap().address);
    let mut ask = |path: String, body: &Value| {
        let answer = client.request(&format!("$JS.API.{path}"), "", &body.to_string());
        assert_eq!(answer["error"], Value::Null, "{path}");
    };
    let mut commands = Vec::new();
    for config in settings["streams"].as_array().unwrap() {
        let (stream, mut unsealed) = (config["name"].as_str().unwrap(), config.clone());
        unsealed["sealed"] = false.into();
        ask(format!("STREAM.CREATE.{stream}"), &unsealed);
        ask(format!("STREAM.UPDATE.{stream}"), config);
        commands.push(format!("stream info {stream}"));
        for config in settings["consumers"][stream].as_array().into_iter().flatten() {
            let name = config["durable_name"].as_str().unwrap();
            ask(
                format!("CONSUMER.CREATE.{stream}.{name}"),
                &json!({"stream_name": stream, "config": config}),
            );
            commands.push(format!("consumer info {stream} {name}"));
        }
    }
    let dump = server.ok("dump");
    let notes = local.pipe(&dump, "apply -").exits(0).stderr.clone();
    assert!(notes.contains("nothing is copied from it here"), "{notes}");
    commands.iter().for_each(|command| assert_same_config(&server, &local, command));
    assert_eq!(local.ok("dump"), dump);
    local.pipe(&dump, "apply - --prune --dry-run").exits(0);
}
