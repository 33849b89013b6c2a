//! What people do every day, with the results that every deployment must give.

use serde_json::{Value, json};

use crate::support::{World, eventually, eventually_equal, numbers};

/// More than the smallest limit on a pull or on pending acknowledgements.
const MESSAGES: u64 = 300;

pub struct Everyday<'a> {
    world: &'a World,
    /// Whether a command may say that nothing came, and be run again. It may never say more.
    is_patient: bool,
}

impl<'a> Everyday<'a> {
    pub fn prepare(world: &'a World, replicas: u8) -> Self {
        let everyday = Self { world, is_patient: true };
        let consumers = "[{name: c, ack_wait: 3s}, {name: w, filter_subject: s.job, ack_wait: 3s}]";
        let file = format!(
            "streams:
- {{name: S, subjects: [s.>], num_replicas: {replicas}, consumers: {consumers}}}
- {{name: DEAD, subjects: [dead], num_replicas: {replicas}}}
kv: [{{name: B, history: 3, num_replicas: {replicas}}}]
objects: [{{name: O, num_replicas: {replicas}}}]"
        );
        world.write("nats.yaml", file);
        world.write("file", numbers(1..=5000));
        everyday.ok("apply nats.yaml");
        for key in ["a 1", "a 2", "b 3", "gone 4"] {
            everyday.ok(&format!("kv put B {key}"));
        }
        everyday.ok("kv del B gone -f");
        everyday.ok("object put O file --chunk-size 4096");
        Self { is_patient: false, ..everyday }
    }

    pub fn patient(self) -> Self {
        Self { is_patient: true, ..self }
    }

    #[track_caller]
    fn ok(&self, line: &str) -> String {
        let outcome = eventually(|| match self.world.run(line) {
            outcome if self.is_patient && outcome.code == Some(4) => {
                Err(format!("{line}: {}", outcome.stderr))
            }
            outcome => Ok(outcome),
        });
        assert_eq!(outcome.code, Some(0), "{line}: {}", outcome.stderr);
        outcome.stdout
    }

    #[track_caller]
    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{line} --json"))).unwrap()
    }

    /// Around an election, a follower that is behind may answer too.
    #[track_caller]
    fn shows(&self, line: &str, pointer: &str, expected: Value) {
        let read = || self.json(line).pointer(pointer).cloned().unwrap_or_default();
        match self.is_patient {
            true => eventually_equal(expected, read),
            false => assert_eq!(read(), expected),
        }
    }

    pub fn check(&self) {
        self.check_messages();
        self.check_settings();
        self.check_work();
        self.check_bucket_lists();
        assert_eq!(self.ok("kv get B a --raw"), "2");
        self.ok("object get O file --output copy --force");
        assert_eq!(std::fs::read_to_string(self.world.path("copy")).unwrap(), numbers(1..=5000));
        self.ok("kv compact B --keep-markers 0 -f");
        self.shows("kv info B", "/messages", json!(3));
    }

    fn check_messages(&self) {
        let all = numbers(1..=MESSAGES);
        self.ok(&format!("pub s.a {{{{Count}}}} --id m{{{{Count}}}} --count {MESSAGES}"));
        self.shows("stream info S", "/state/messages", json!(MESSAGES));
        // A message that was sent again may be stored after later ones, or delivered twice.
        let in_order = |text: String| {
            let mut lines: Vec<u64> = text.lines().map(|line| line.parse().unwrap()).collect();
            if self.is_patient {
                lines.sort();
                lines.dedup();
            }
            lines.iter().map(|line| format!("{line}\n")).collect::<String>()
        };
        assert_eq!(in_order(self.ok("sub s.a --all --raw -T")), all);
        assert_eq!(self.ok("stream export S").lines().count() as u64, MESSAGES);
        assert_eq!(self.json("stream get S 7")["seq"], 7);
        assert_eq!(in_order(self.ok("sub --stream S --durable c --ack --raw -T")), all);
        self.shows("consumer info S c", "/num_pending", json!(0));
    }

    fn check_settings(&self) {
        assert_eq!(self.json("stream ls"), json!(["DEAD", "S"]));
        assert_eq!(self.json("kv ls"), json!(["B"]));
        let consumers = self.json("consumer ls S");
        assert!(["c", "w"].iter().all(|it| consumers.as_array().unwrap().contains(&json!(it))));
        assert_eq!(self.json("apply nats.yaml --dry-run"), json!({"changes": []}));
        self.world.write("dumped.yaml", self.ok("dump"));
        assert_eq!(self.json("apply dumped.yaml --dry-run"), json!({"changes": []}));
        for _ in 0..2 {
            self.ok("consumer add DEAD plain");
            self.ok("stream add T --subjects t");
        }
        self.ok("stream edit S --description edited");
        self.shows("stream info S", "/config/description", json!("edited"));
        self.ok("account info");
    }

    fn check_work(&self) {
        self.ok("pub s.job {{Count}} --id j{{Count}} --count 3");
        self.ok("work S w -T --attempts 1 --dead-letter dead -- /bin/grep -q [12]");
        assert_eq!(self.json("dlq ls DEAD")[0]["preview"], "3");
        self.shows("consumer info S w", "/num_ack_pending", json!(0));
    }

    pub fn check_bucket_lists(&self) {
        assert_eq!(self.ok("kv ls B"), "a\nb\n");
        assert_eq!(self.json("kv history B a").as_array().unwrap().len(), 2);
        assert_eq!(self.json("object ls O"), json!(["file"]));
    }
}
