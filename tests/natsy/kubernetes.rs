//! `apply` with the manifests of the NACK controller.

use serde_json::{Value, json};

use crate::support::World;

fn resource(kind: &str, spec: &str) -> String {
    let spec: String = spec.split("; ").map(|line| format!("  {line}\n")).collect();
    format!(
        "---\napiVersion: jetstream.nats.io/v1beta2\nkind: {kind}\nmetadata:\n  name: any\nspec:\n{spec}"
    )
}

const OTHERS: &str = "---
# From a chart, and empty.
---
apiVersion: v1
kind: ConfigMap
data:
  8080: web
  script: |
    --- not a new document
---
apiVersion: kafka.example.com/v1
kind: Stream
spec: {partitions: 3}
";

#[track_caller]
fn has_settings(world: &World, command: &str, expected: Value) {
    let config = &world.json(command)["config"];
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&config[key], value, "{key} of {command}");
    }
}

on_both_brokers! {
    fn what_is_left_out_has_the_controllers_default(world) {
        let file = [
            resource("Consumer", "streamName: S; durableName: bare"),
            resource("Consumer", "streamName: S; durableName: hasty; ackPolicy: explicit"),
            OTHERS.into(),
            resource("Stream", "name: S; maxAge: ''; maxMsgsPerSubject: 0; servers: [nats://user:s3cret@nats]; creds: ''"),
            resource("KeyValue", "bucket: K; history: 0; compression: false"),
            resource("ObjectStore", "bucket: O"),
        ];
        world.write("all.yaml", file.concat());
        let outcome = world.run("apply all.yaml").exits(0).says("1 ConfigMap, 1 Stream").says("not used: servers\n");
        assert!(!outcome.says("Consumer hasty of stream S has no ackWait").stderr.contains("s3cret"));
        has_settings(world, "stream info S", json!({"storage": "memory", "allow_direct": false, "max_age": 0, "subjects": ["S"]}));
        has_settings(world, "consumer info S bare", json!({"ack_policy": "none", "deliver_policy": "all"}));
        has_settings(world, "consumer info S hasty", json!({"ack_policy": "explicit", "ack_wait": 1}));
        has_settings(world, "stream info KV_K", json!({"storage": "file", "max_msgs_per_subject": 1, "compression": "none"}));
        has_settings(world, "stream info OBJ_O", json!({"storage": "file"}));
        world.run("apply all.yaml --dry-run").exits(0);
    }

    fn a_folder_gives_what_natsys_own_file_would(world) {
        let stream = "name: '007'; description: d; subjects: [a.>]; retention: interest; storage: file; maxAge: 1h30m; \
            maxBytes: 1000000; maxConsumers: 9; maxMsgs: 8; maxMsgsPerSubject: 7; maxMsgSize: 6000; replicas: 1; discard: old; \
            discardPerSubject: true; duplicateWindow: 5s; compression: s2; firstSequence: 4; allowDirect: true; allowRollup: true; \
            denyDelete: true; allowMsgTtl: true; allowAtomicPublish: true; allowBatched: true; metadata: {v: '1.10'}; \
            subjectTransform: {source: a.>, dest: b.>}; republish: {source: b.>, destination: c.>}; \
            consumerLimits: {inactiveThreshold: 9h, maxAckPending: 500}";
        let pull = "streamName: '007'; durableName: pull; ackPolicy: explicit; ackWait: 9s; backoff: [1s, 1m]; maxDeliver: 5; \
            deliverPolicy: byStartSequence; optStartSeq: 6; filterSubjects: [b.1, b.2]; maxAckPending: 50; maxWaiting: 3; \
            maxRequestBatch: 10; maxRequestExpires: 1m; maxRequestMaxBytes: 4096; sampleFreq: 10%; inactiveThreshold: 1h; \
            priorityPolicy: pinned; priorityGroups: [g]; pinnedTtl: 10s; memStorage: true";
        let push = "streamName: '007'; durableName: push; ackPolicy: all; ackWait: 2s; deliverPolicy: lastPerSubject; \
            filterSubject: b.*; deliverSubject: out; deliverGroup: q; flowControl: true; heartbeatInterval: 3s; \
            rateLimitBps: 8000; headersOnly: true; replayPolicy: original";
        let source = "name: COPY; sources: [{name: PLAIN, optStartSeq: 2, subjectTransforms: [{source: p, dest: q}]}]";
        world.write("k8s/1-consumers.yml", resource("Consumer", pull) + &resource("Consumer", push));
        world.write("k8s/streams.yaml", format!("\u{feff}{}{}", resource("Stream", stream), resource("Stream", source)).replace('\n', "\r\n"));
        let item = |kind, spec| json!({"apiVersion": "jetstream.nats.io/v1beta2", "kind": kind, "spec": spec, "status": {}});
        let items = [
            item("KeyValue", json!({"bucket": "K", "history": 5, "ttl": "1h", "limitMarkerTtl": 60_000_000_000_u64, "maxValueSize": 99, "compression": true})),
            item("KeyValue", json!({"bucket": "M", "mirror": {"name": "K"}})),
            item("KeyValue", json!({"bucket": "N", "sources": [{"name": "K"}]})),
            item("ObjectStore", json!({"bucket": "O", "maxBytes": 5000, "storage": "memory"})),
        ];
        world.write("k8s/buckets.json", json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string());
        world.write("k8s/own.yaml", "streams: [{name: PLAIN, subjects: [p]}]");
        world.write("k8s/values.yaml", "image: nats");
        world.write("k8s/README.md", "{{ not YAML");
        world.write("k8s/overlays/prod.yaml", resource("Stream", "name: PROD"));
        world.run("apply k8s").exits(0).says("Passing over k8s/overlays, k8s/values.yaml");
        world.run("apply k8s --prune --dry-run").exits(0);

        world.write("own.yaml", "
streams:
  - {name: PLAIN, subjects: [p]}
  - {name: COPY, storage: memory, allow_direct: false, sources: [{name: PLAIN, opt_start_seq: 2, subject_transforms: [{src: p, dest: q}]}]}
  - { name: '007', description: d, subjects: [a.>], retention: interest, max_age: 90m, max_bytes: 1000000, max_consumers: 9,
      max_msgs: 8, max_msgs_per_subject: 7, max_msg_size: 6000, discard: new, discard_new_per_subject: true, duplicate_window: 5s,
      compression: s2, first_seq: 4, allow_rollup_hdrs: true, deny_delete: true, allow_msg_ttl: true, allow_atomic: true,
      allow_batched: true, metadata: {v: '1.10'}, subject_transform: {src: a.>, dest: b.>}, republish: {src: b.>, dest: c.>},
      consumer_limits: {inactive_threshold: 9h, max_ack_pending: 500},
      consumers: [
        { name: pull, backoff: [1s, 1m], max_deliver: 5, deliver_policy: by_start_sequence, opt_start_seq: 6,
          filter_subjects: [b.1, b.2], max_ack_pending: 50, max_waiting: 3, max_batch: 10, max_expires: 1m, max_bytes: 4096,
          sample_freq: 10, inactive_threshold: 1h, priority_policy: pinned_client, priority_groups: [g], priority_timeout: 10s,
          mem_storage: true },
        { name: push, ack_policy: all, ack_wait: 2s, deliver_policy: last_per_subject, filter_subject: b.*, deliver_subject: out,
          deliver_group: q, flow_control: true, idle_heartbeat: 3s, rate_limit_bps: 8000, headers_only: true, replay_policy: original } ] }
kv:
  - {name: K, history: 5, ttl: 1h, marker_ttl: 1m, max_value_size: 99, compression: s2}
  - {name: M, mirror: K}
  - {name: N, sources: [K]}
objects:
  - {name: O, max_bytes: 5000, storage: memory}
");
        assert_eq!(world.json("apply own.yaml --prune --dry-run"), json!({"changes": []}));
        world.ok("kv put K key copied");
        for bucket in ["M", "N"] {
            crate::support::eventually_equal("copied".to_owned(), || world.run(&format!("kv get {bucket} key --raw")).stdout);
        }
    }

    fn a_consumer_may_name_a_stream_from_elsewhere(world) {
        world.write("c.yaml", resource("Consumer", "streamName: S; durableName: mine"));
        world.run("apply c.yaml").exits(3).says("stream S");
        world.fill(1);
        world.ok("consumer add S theirs");
        world.ok("apply c.yaml --prune --force");
        assert_eq!((world.json("consumer ls S"), world.messages_in("S")), (json!(["mine", "theirs"]), 1));
    }
}

#[test]
fn a_resource_can_forbid_its_update_or_its_deletion() {
    let world = World::local();
    let apply = |stream: &str, consumer: &str| {
        let consumer = resource("Consumer", &format!("streamName: S; durableName: c; {consumer}"));
        world.pipe(
            resource("Stream", &format!("name: S; {stream}")) + &consumer,
            "apply - --prune --force",
        )
    };
    apply("maxMsgs: 1; preventUpdate: true", "description: one; preventUpdate: true").exits(0);
    apply("maxMsgs: 2; preventUpdate: true", "description: two; preventUpdate: true")
        .exits(0)
        .says("Nothing to change");
    apply("storage: file; preventDelete: true", "description: one").exits(6).says("preventDelete");
    apply("storage: file", "preventDelete: true").exits(6).says("preventDelete");
    apply("maxMsgs: 3; preventDelete: true", "description: three").exits(0);
    has_settings(&world, "stream info S", json!({"max_msgs": 3, "storage": "memory"}));
}

#[test]
fn what_a_cluster_would_refuse_is_refused_with_its_line() {
    let world = World::local();
    let faults = [
        ("Stream", "name: S; maxAge: 30d", "line 15: \"maxAge\": expected a duration in h"),
        ("Stream", "name: S; maxBytes: 1Gi", "line 15: \"maxBytes\": expected a whole number"),
        ("Stream", "name: S; storage: File", "line 15: \"storage\": expected one of file, memory"),
        ("Stream", "name: S; max_msgs: 1", "did you mean maxMsgs?"),
        ("Stream", "name: S; replicas: 9", "line 15: \"replicas\": it can be at most 5"),
        ("Stream", "name: S; mirror:;   nam: A", "line 16: \"mirror.nam\": NACK has no such field"),
        ("Stream", "name: a.b", "line 14: \"name\""),
        ("Stream", "name: FIRST", "stream FIRST is listed twice"),
        ("Stream", "subjects: [a]", "line 13: the spec needs a name"),
        ("Stream", "name: S; subjects: a: b", "line 15"),
        ("Consumer", "durableName: c", "the spec needs a streamName"),
        ("KeyValue", "name: K", "NACK has no such field"),
    ];
    for (kind, spec, complaint) in faults {
        world.write("bad.yaml", resource("Stream", "name: FIRST") + &resource(kind, spec));
        world.run("apply bad.yaml").exits(2).says("bad.yaml: ").says(complaint);
    }
    world
        .pipe(resource("Stream", "name: S").replace("v1beta2", "v1beta1"), "apply -")
        .exits(2)
        .says("v1beta2");
    assert_eq!(world.json("stream ls"), json!([]));

    world.fill(1);
    world.write("empty/README.md", "");
    world.pipe(OTHERS, "apply - --prune --force").exits(2).says("no Stream").says("ConfigMap");
    world.run("apply empty --prune --force").exits(2);
    assert_eq!(world.messages_in("S"), 1);
}

#[test]
fn run_applies_a_folder() {
    let world = World::local();
    world.write("k8s/stream.yaml", resource("Stream", "name: S; replicas: 3") + OTHERS);
    let line = format!("run --apply k8s -- {} stream ls --names", env!("CARGO_BIN_EXE_natsy"));
    assert_eq!(world.run(&line).exits(0).says("ConfigMap").stdout, "S\n");
}

#[test]
fn a_mistyped_kind_is_refused_and_any_spelling_of_true_is_read() {
    let world = World::local();
    let resource = |kind: &str| {
        let spec = "{bucket: kv, compression: True, preventDelete: yes}";
        format!("apiVersion: jetstream.nats.io/v1beta2\nkind: {kind}\nspec: {spec}\n")
    };
    world.write("right.yaml", resource("KeyValue"));
    world.write("wrong.yaml", resource("Keyvalue"));
    world.ok("apply right.yaml");
    world.run("apply wrong.yaml --prune -f").exits(2).says("did you mean KeyValue");
    assert_eq!(world.json("stream info KV_kv")["config"]["compression"], "s2");
}
