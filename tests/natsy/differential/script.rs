//! Random operations from a seed. Nothing here depends on time, which the simulated clock tests.

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::batches::Part;

/// A captures `a.>`. B captures `b.>`, or copies from A.
pub const STREAMS: [&str; 2] = ["A", "B"];
pub const SUBJECTS: [&str; 5] = ["a.x.1", "a.x.2", "a.y.1", "a.y.2", "a.z"];
const FILTERS: [&str; 8] = ["a.x.1", "a.y.2", "a.x.*", "a.*.1", "a.y.>", "a.>", "a.z", "a.none"];
const INCREMENTS: [&str; 12] = [
    "+1",
    "+1",
    "1",
    "-3",
    "0",
    "+007",
    "9223372036854775807",
    "-9223372036854775808",
    "+123456789012345678901234567890123456789012345",
    "-123456789012345678901234567890123456789012345",
    "1_000",
    "1.5",
];
const HOUR: i64 = 3_600_000_000_000;

#[derive(Debug)]
pub enum Operation {
    Request {
        subject: String,
        headers: String,
        body: String,
    },
    Batch(Vec<Part>),
    Pull {
        consumer: String,
        request: String,
    },
    /// Answers the consumer's `nth` delivery from the end.
    Ack {
        consumer: String,
        nth: usize,
        body: &'static str,
    },
    Restart,
}

pub struct Script {
    pub rng: SmallRng,
    /// The last configuration asked for, so that an edit changes a little of it.
    pub stream: Value,
    consumers: [Value; 3],
    was_filtered: [bool; 3],
    pub was_edited: bool,
    is_followed: bool,
    published: u64,
    has_fetched: bool,
    has_pushed: bool,
    /// Purging some subjects from under a reader often shows a fault in nats-server's ack floor,
    /// which ends the sequence. So only one sequence in three does that.
    purges_under_readers: bool,
}

fn api(path: &str, body: Value) -> Operation {
    let body = if body.is_null() { String::new() } else { body.to_string() };
    Operation::Request { subject: format!("$JS.API.{path}"), headers: String::new(), body }
}

impl Script {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: SmallRng::seed_from_u64(seed),
            stream: Value::Null,
            consumers: Default::default(),
            was_filtered: [false; 3],
            was_edited: false,
            is_followed: false,
            published: 0,
            has_fetched: false,
            has_pushed: false,
            purges_under_readers: seed.is_multiple_of(3),
        }
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices.choose(&mut self.rng).unwrap().clone()
    }

    fn may_purge_by_subject(&self) -> bool {
        self.purges_under_readers || !self.has_fetched
    }

    /// Whether a push consumer or a follower may take a message as soon as it is stored.
    pub fn has_eager_reader(&self) -> bool {
        self.is_followed || self.has_pushed
    }

    fn is_counter(&self) -> bool {
        self.stream["allow_msg_counter"] == true
    }

    fn seq(&mut self) -> u64 {
        self.rng.random_range(0..self.published + 3)
    }

    /// Adds up to `most` of `options` to an object. Each is a field with its possible values, or
    /// several fields that go together.
    fn vary(&mut self, mut object: Value, most: usize, options: &[Value]) -> Value {
        for _ in 0..self.rng.random_range(0..=most) {
            for (field, values) in self.pick(options).as_object().unwrap() {
                object[field] = self.pick(values.as_array().unwrap());
            }
        }
        object
    }

    fn stream_config(&mut self, base: Value, most: usize) -> Value {
        let options = [
            json!({"max_msgs": [-1, 0, 1, 3, 5]}),
            json!({"max_bytes": [-1, 120, 400]}),
            json!({"max_msgs_per_subject": [-1, 1, 2]}),
            json!({"discard": ["old", "new"]}),
            json!({"discard": ["new"], "discard_new_per_subject": [true], "max_msgs_per_subject": [0, 1, 2]}),
            json!({"max_msg_size": [-1, 40]}),
            json!({"max_consumers": [-1, 1, 2]}),
            json!({"max_age": [0, 5, HOUR], "duplicate_window": [0, HOUR / 2, 2 * HOUR]}),
            json!({"retention": ["limits", "interest", "workqueue"]}),
            json!({"deny_delete": [true, false], "deny_purge": [true, false]}),
            json!({"allow_rollup_hdrs": [true, false], "allow_direct": [true, false]}),
            json!({"allow_msg_ttl": [true, false], "subject_delete_marker_ttl": [0, 0, HOUR]}),
            json!({"sealed": [true, false, false], "no_ack": [true, false, false]}),
            json!({"metadata": [{}, {"owner": "me"}], "description": ["", "text"]}),
            json!({"consumer_limits": [{}, {"max_ack_pending": 3}, {"inactive_threshold": HOUR}]}),
            json!({"republish": [null, {"src": "a.x.*", "dest": "again.$1"}, {"src": "a.>", "dest": "again.>", "headers_only": true}, {"dest": ">"}]}),
            json!({"subject_transform": [null, {"src": "a.*.*", "dest": "a.{{wildcard(1)}}.{{partition(2,1,2)}}"}, {"src": "a.*", "dest": "a.>"}]}),
            json!({"allow_atomic": [true, false], "allow_batched": [true, false]}),
            json!({"persist_mode": ["default", "async"], "allow_msg_counter": [false, false, true]}),
            json!({"subjects": [["a.>"], ["a.x.*", "a.y.*"], ["a.>", "a.z"], ["a.>", "b.*"]]}),
        ];
        self.vary(base, most, &options)
    }

    fn first_stream(&mut self) -> Operation {
        let retention = self.pick(&["limits", "limits", "interest", "workqueue"]);
        let mut base = json!({"name": "A", "subjects": ["a.>"], "retention": retention, "allow_rollup_hdrs": true, "allow_direct": true});
        if self.rng.random_bool(0.4) {
            (base["allow_atomic"], base["allow_batched"]) = (true.into(), true.into());
        }
        base["allow_msg_counter"] = (retention == "limits" && self.rng.random_bool(0.3)).into();
        self.stream = self.stream_config(base, 2);
        self.stream["first_seq"] = self.pick(&[0, 0, 0, 0, 3]).into();
        api("STREAM.CREATE.A", self.stream.clone())
    }

    fn consumer(&mut self, at: usize) -> Operation {
        let name = ["c", "d", "e"][at];
        let options = [
            json!({"filter_subject": FILTERS}),
            json!({"filter_subject": FILTERS}),
            json!({"filter_subjects": [["a.x.*", "a.*.1"], ["a.z", "a.y.*"], ["a.>", "a.z"], ["a.x.1"]], "filter_subject": ["", "", "", "a.z"]}),
            json!({"ack_policy": ["none", "all", "explicit"]}),
            json!({"deliver_policy": ["all", "last", "new", "by_start_time"]}),
            json!({"deliver_policy": ["last_per_subject"], "filter_subject": FILTERS}),
            json!({"deliver_policy": ["by_start_sequence"], "opt_start_seq": [self.seq()]}),
            json!({"deliver_policy": ["by_start_time"], "opt_start_time": ["2020-01-01T00:00:00Z", "2200-01-01T00:00:00Z"]}),
            json!({"max_deliver": [-1, 1, 2], "backoff": [null, null, [HOUR, 2 * HOUR]]}),
            json!({"max_ack_pending": [-1, 1, 2, 4]}),
            json!({"headers_only": [true, false], "max_batch": [0, 2], "max_bytes": [0, 500]}),
            json!({"deliver_subject": [format!("push.{name}")]}),
            json!({"ack_policy": ["flow_control"], "ack_wait": [0, 0, 0, HOUR], "deliver_subject": [format!("push.{name}")]}),
            json!({"flow_control": [true, false], "idle_heartbeat": [0, HOUR], "max_waiting": [0, 5]}),
            json!({"priority_policy": ["overflow", "prioritized", "none"], "priority_groups": [null, ["g"], ["g"]]}),
        ];
        let is_edit = !self.consumers[at].is_null() && self.rng.random_bool(0.6);
        let base = if is_edit {
            self.consumers[at].clone()
        } else {
            json!({"durable_name": name, "ack_policy": "explicit", "ack_wait": HOUR})
        };
        self.consumers[at] = self.vary(base, 2, &options);
        // When an edit takes a consumer's last filter away, nats-server stops noticing new messages for it.
        if self.consumers[at]["filter_subjects"].is_null()
            && self.consumers[at]["filter_subject"].is_null()
            && self.was_filtered[at]
        {
            self.consumers[at]["filter_subject"] = "a.>".into();
        }
        self.was_filtered[at] |= self.consumers[at].to_string().contains("filter_subject");
        self.has_pushed |= self.consumers[at]["deliver_subject"].is_string();
        let action = self.pick(&["", "", "", "", "create", "update"]);
        api(
            &format!("CONSUMER.CREATE.A.{name}"),
            json!({"stream_name": "A", "config": self.consumers[at], "action": action}),
        )
    }

    /// A message for A: what kind it counts as, its headers and its body.
    pub fn message(&mut self) -> (&'static str, String, String) {
        let (seq, id, filter) = (self.seq(), self.rng.random_range(0..4), self.pick(&FILTERS));
        // nats-server does not read the TTL of a message that nobody is interested in.
        let ttls = if self.stream["retention"] == "interest" || self.was_edited { 3 } else { 4 };
        let (kind, headers) = match self.rng.random_range(0..24) {
            0..3 => ("publish with id", format!("Nats-Msg-Id: {id}")),
            3 => {
                let values = &["all", "some", "sub", "sub"]
                    [..if self.may_purge_by_subject() { 4 } else { 2 }];
                ("rollup", format!("Nats-Rollup: {}", self.pick(values)))
            }
            4 => ("publish expecting", format!("Nats-Expected-Last-Sequence: {seq}")),
            5 => ("publish expecting", format!("Nats-Expected-Last-Subject-Sequence: {seq}")),
            6 => (
                "publish expecting",
                format!(
                    "Nats-Expected-Last-Subject-Sequence: {seq}\r\nNats-Expected-Last-Subject-Sequence-Subject: {filter}"
                ),
            ),
            7 => (
                "publish expecting",
                format!("Nats-Expected-Stream: {}\r\nOther: kept", self.pick(&STREAMS)),
            ),
            8 => (
                "publish with ttl",
                format!("Nats-TTL: {}", self.pick(&["30m", "7200", "never", "soon"][..ttls])),
            ),
            _ => ("publish", String::new()),
        };
        self.published += 1;
        if self.rng.random_bool(if self.is_counter() { 0.95 } else { 0.02 }) {
            let increment = self.pick(&INCREMENTS);
            let others = if self.rng.random_bool(0.3) { &headers } else { "" };
            let headers = format!("Nats-Incr: {increment}\r\n{others}").trim_end().into();
            return (
                "increment",
                headers,
                if self.rng.random_bool(0.03) { "1" } else { "" }.into(),
            );
        }
        (kind, headers, format!("message {}", self.published))
    }

    fn publish(&mut self) -> (&'static str, Operation) {
        let (kind, headers, body) = self.message();
        (kind, Operation::Request { subject: self.pick(&SUBJECTS).into(), headers, body })
    }

    fn get(&mut self, path: &str) -> Operation {
        let options = [
            json!({"seq": [self.seq()]}),
            json!({"last_by_subj": FILTERS}),
            json!({"next_by_subj": FILTERS, "seq": [self.seq()]}),
            json!({"next_by_subj": FILTERS, "batch": [1, 3], "max_bytes": [0, 20]}),
            json!({"seq": [self.seq()], "batch": [2]}),
            json!({"multi_last": [["a.>"], ["a.x.*", "a.z"]], "up_to_seq": [0, self.seq()], "batch": [0, 2]}),
            json!({"start_time": ["2020-01-01T00:00:00Z"]}),
        ];
        let first = self.vary(json!({}), 1, &options);
        api(path, self.vary(first, 1, &options))
    }

    fn edit_stream(&mut self) -> Operation {
        let mut config = self.stream_config(self.stream.clone(), 2);
        if self.is_followed {
            config["retention"] = "limits".into();
        }
        self.was_edited = true;
        api("STREAM.UPDATE.A", config)
    }

    fn follower(&mut self) -> Operation {
        let options = [
            json!({"filter_subject": FILTERS}),
            json!({"opt_start_seq": [self.seq()]}),
            json!({"opt_start_time": ["2020-01-01T00:00:00Z"]}),
            json!({"subject_transforms": [[{"src": "a.x.*", "dest": "b.$1"}, {"src": "a.z", "dest": ""}], [{"src": "a.>", "dest": "b"}]]}),
        ];
        let origin = self.vary(json!({"name": "A"}), 1, &options);
        let mut config = self.vary(
            json!({"name": "B"}),
            1,
            &[json!({"max_msgs": [2]}), json!({"allow_rollup_hdrs": [true]})],
        );
        config["allow_msg_counter"] = (self.is_counter() && self.rng.random_bool(0.7)).into();
        if self.rng.random() {
            config["mirror"] = origin
        } else {
            config["sources"] = json!([origin])
        }
        self.is_followed = true;
        api("STREAM.CREATE.B", config)
    }

    fn second_stream(&mut self) -> Operation {
        let options = [json!({"subjects": [["a.z"], ["b.x"]]}), json!({"max_msgs": [2]})];
        api("STREAM.CREATE.B", self.vary(json!({"name": "B", "subjects": ["b.>"]}), 1, &options))
    }

    /// The next operation, and what kind it counts as.
    pub fn next(&mut self, step: usize) -> (&'static str, Operation) {
        let at = self.pick(&[0, 0, 0, 1, 1, 2]);
        let consumer = format!("A.{}", ["c", "d", "e"][at]);
        match if step < 2 { step } else { self.rng.random_range(2..1000) } {
            0 => ("create stream", self.first_stream()),
            1 => ("create consumer", self.consumer(0)),
            2..110 => (
                if self.consumers[at].is_null() { "create consumer" } else { "edit consumer" },
                self.consumer(at),
            ),
            110..120 => self.batch(step),
            120..300 if self.stream["allow_atomic"] == true => self.batch(step),
            120..480 => self.publish(),
            480..640 => {
                self.has_fetched = true;
                let options = [
                    json!({"max_bytes": [60, 200, 1000]}),
                    json!({"group": ["g"], "min_pending": [0, 3]}),
                    json!({"group": ["g"], "priority": [0, 9, 10]}),
                ];
                let base = json!({"batch": self.pick(&[1, 2, 5]), "no_wait": true});
                (
                    "fetch",
                    Operation::Pull {
                        consumer,
                        request: self
                            .vary(base, usize::from(step.is_multiple_of(3)), &options)
                            .to_string(),
                    },
                )
            }
            640..800 => {
                let answers = [
                    ("ack", ""),
                    ("ack", "+ACK"),
                    ("nak", "-NAK"),
                    ("nak", "-NAK"),
                    ("delayed nak", "-NAK 1h"),
                    ("term", "+TERM why"),
                    ("in progress", "+WPI"),
                ];
                let (kind, body) = self.pick(&answers);
                (kind, Operation::Ack { consumer, nth: self.rng.random_range(0..4), body })
            }
            800..835 => (
                "delete message",
                api(
                    "STREAM.MSG.DELETE.A",
                    json!({"seq": self.seq(), "no_erase": step.is_multiple_of(2)}),
                ),
            ),
            835..870 => {
                let options = [
                    json!({"filter": FILTERS}),
                    json!({"seq": [self.seq()]}),
                    json!({"keep": [1, 2]}),
                ];
                let options = &options[usize::from(!self.may_purge_by_subject())..];
                ("purge", api("STREAM.PURGE.A", self.vary(json!({}), 2, options)))
            }
            870..885 => ("get", self.get("STREAM.MSG.GET.A")),
            // Either the origin or its mirror may answer.
            885..910 if self.is_followed => self.publish(),
            885..910 => ("direct get", self.get("DIRECT.GET.A")),
            910..945 => ("edit stream", self.edit_stream()),
            // nats-server follows with a consumer of its own, which retention and consumer limits affect.
            945..955 | 990..997
                if self.stream["retention"] == "limits"
                    && self.stream["consumer_limits"].is_null()
                    && !self.was_edited =>
            {
                ("mirror or source", self.follower())
            }
            945..955 => ("create stream", self.second_stream()),
            955..965 => {
                ("delete consumer", api(&format!("CONSUMER.DELETE.{consumer}"), Value::Null))
            }
            965..980 => {
                ("reset", api(&format!("CONSUMER.RESET.{consumer}"), json!({"seq": self.seq()})))
            }
            980..990 => {
                let until = self.pick(&[
                    "2200-01-01T00:00:00Z",
                    "2020-01-01T00:00:00Z",
                    "0001-01-01T00:00:00Z",
                ]);
                ("pause", api(&format!("CONSUMER.PAUSE.{consumer}"), json!({"pause_until": until})))
            }
            990..994 => ("create stream", api("STREAM.CREATE.A", self.stream.clone())),
            994..997 if !self.is_followed => ("delete stream", api("STREAM.DELETE.A", Value::Null)),
            _ => ("restart", Operation::Restart),
        }
    }
}
