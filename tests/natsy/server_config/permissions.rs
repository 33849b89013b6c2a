//! Permissions, mappings, and what keeps accounts and the owner apart.

use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::*;

/// A file with `admin`, who may do anything, and `app`, who has these permissions.
fn with_app(permissions: &str) -> String {
    format!(
        "authorization {{ users: [
            {{ user: admin, password: admin }}
            {{ user: app, password: app, permissions: {{ {permissions} }} }}
        ] }}\n"
    )
}

fn denied(subject: &str) -> String {
    format!("Permissions Violation for Publish to {subject:?}")
}

fn watcher(server: &Configured, user: &str) -> Socket {
    let mut socket = server.user(user);
    assert_eq!(say(&mut socket, "SUB > 1"), "");
    socket
}

const NONE: [&str; 0] = [];

on_both_servers! {
    fn a_denied_publish_goes_nowhere_and_the_client_stays(start) {
        let server = start(&with_app("publish: { allow: [a.>, b.*], deny: a.secret.* }"));
        let (mut app, mut admin) = (server.user("app"), watcher(&server, "admin"));
        for subject in ["a", "a.secret.x", "b.x.y", "c"] {
            assert_eq!(publish(&mut app, subject), denied(subject));
            app.publish(subject, "", "A: b", "");
            assert_eq!(errors(&mut app), denied(subject));
        }
        let allowed = ["a.secret", "a.secret.x.y", "b.x"];
        allowed.iter().for_each(|subject| assert_eq!(publish(&mut app, subject), ""));
        assert_eq!(received(&mut admin), allowed);
    }

    fn a_wide_subscription_is_spared_the_denied_subjects(start) {
        let server = start(&with_app("subscribe: { deny: secret.> }"));
        let (mut app, mut admin) = (watcher(&server, "app"), server.user("admin"));
        assert_eq!(say(&mut app, "SUB secret.* 2"), r#"Permissions Violation for Subscription to "secret.*""#);
        say(&mut admin, "SUB reply 1");
        say(&mut admin, "PUB secret.a reply 0\r\n\r\nPUB open 0\r\n");
        assert_eq!(received(&mut app), ["open"]);
        assert!(admin.unclaimed[0].headers.starts_with("NATS/1.0 503"));
    }

    fn a_queue_group_can_be_required_and_passes_over_a_denied_member(start) {
        let server = start(&with_app(r#"subscribe: { allow: "jobs.* v1.*", deny: "jobs.secret v1.a" }"#));
        let (mut app, mut admin) = (server.user("app"), server.user("admin"));
        assert_eq!(say(&mut app, "SUB jobs.a 1"), r#"Permissions Violation for Subscription to "jobs.a""#);
        assert_eq!(
            say(&mut app, "SUB jobs.a v2.a 1"),
            r#"Permissions Violation for Subscription to "jobs.a" using queue "v2.a""#
        );
        [&mut app, &mut admin].into_iter().for_each(|it| assert_eq!(say(it, "SUB jobs.* v1.a 1"), ""));
        (0..40).for_each(|_| _ = publish(&mut admin, "jobs.secret"));
        assert_eq!((received(&mut app).len(), received(&mut admin).len()), (0, 40));
    }

    fn a_response_is_allowed_only_to_a_request_and_only_so_often(start) {
        let server = start(&with_app("allow_responses: { max: 2 }"));
        let (mut app, mut admin) = (watcher(&server, "app"), server.user("admin"));
        assert_eq!(publish(&mut app, "reply.1"), denied("reply.1"));
        say(&mut admin, "SUB reply.* 1\r\nPUB ask reply.1 0\r\n");
        assert_eq!([(); 3].map(|()| publish(&mut app, "reply.1")), ["", "", &denied("reply.1")]);
        assert_eq!(publish(&mut server.user("app"), "reply.1"), denied("reply.1"));
        assert_eq!(received(&mut admin), ["reply.1"; 2]);
    }

    fn the_right_to_respond_expires(start) {
        let server = start(&with_app("allow_responses: { expires: '10ms' }"));
        let mut app = watcher(&server, "app");
        say(&mut server.user("admin"), "PUB ask reply 0\r\n");
        std::thread::sleep(std::time::Duration::from_millis(50));
        assert_eq!(publish(&mut app, "reply"), denied("reply"));
    }

    fn default_permissions_bind_those_without_their_own(start) {
        let server = start("authorization { default_permissions: { publish: a }, users: [
            { user: plain, password: plain }, { user: own, password: own, permissions: { subscribe: b } }
        ] }");
        assert_eq!(publish(&mut server.user("plain"), "b"), denied("b"));
        assert_eq!(publish(&mut server.user("own"), "b"), "");
    }

    fn a_trace_header_cannot_name_a_denied_subject(start) {
        let server = start(&with_app("publish: [a, traces]"));
        let (mut app, mut admin) = (server.user("app"), watcher(&server, "admin"));
        app.publish("a", "", "Nats-Trace-Dest: secret", "");
        assert_eq!(errors(&mut app), denied("secret"));
        app.publish("b", "", "Nats-Trace-Dest: traces", "");
        assert_eq!(errors(&mut app), denied("b"));
        let trace = admin.unclaimed.pop().or_else(|| admin.next()).unwrap();
        let events = &serde_json::from_str::<Value>(&trace.body).unwrap()["events"];
        assert_eq!((&*trace.subject, &events[0]["error"]), ("traces", &json!(denied("b"))));
    }

    fn a_domain_is_no_way_round_a_denied_request(start) {
        let config = with_app("publish: { deny: ['$JS.API.STREAM.DELETE.*', '$KV.>'] }");
        let server = start(&format!("{config}jetstream {{ domain: hub }}"));
        let mut app = server.requester("app");
        assert_eq!(app.request("$JS.hub.API.STREAM.CREATE.S", "", r#"{"name":"S"}"#)["did_create"], true);
        assert_eq!(publish(&mut app, "$JS.hub.API.STREAM.DELETE.S"), denied("$JS.API.STREAM.DELETE.S"));
        assert_eq!(publish(&mut app, "$JS.hub.API.$KV.B.k"), denied("$KV.B.k"));
        assert_eq!(app.request("$JS.API.STREAM.NAMES", "", "")["streams"], json!(["S"]));
    }

    fn deliveries_need_their_subject_and_may_be_acknowledged_as_responses(start) {
        let server = start(&with_app("subscribe: { allow: deliver.>, deny: s.secret }, allow_responses: true"));
        let (mut app, mut admin) = (server.user("app"), server.requester("admin"));
        admin.request("$JS.API.STREAM.CREATE.S", "", r#"{"name":"S","subjects":["s.>"]}"#);
        admin.request("s.secret", "", "");
        assert_eq!(say(&mut app, "SUB other 1"), r#"Permissions Violation for Subscription to "other""#);
        say(&mut app, "SUB deliver.c 1");
        let config = json!({"durable_name": "c", "deliver_subject": "deliver.c", "ack_policy": "explicit"});
        admin.request("$JS.API.CONSUMER.CREATE.S.c", "", &json!({"stream_name": "S", "config": config}).to_string());
        // Only the deliver subject counts, not the one that the message was stored under.
        let delivery = app.next().unwrap();
        assert_eq!(delivery.subject, "s.secret");
        assert_eq!([(); 2].map(|()| publish(&mut app, &delivery.reply)), ["", &denied(&delivery.reply)]);
    }

    fn a_wide_subscription_has_deliveries_checked_by_their_stored_subject(start) {
        let server = start(&with_app("subscribe: { deny: s.secret }"));
        let (mut app, mut admin) = (server.user("app"), server.requester("admin"));
        admin.request("$JS.API.STREAM.CREATE.S", "", r#"{"name":"S","subjects":["s.>"]}"#);
        ["s.secret", "s.open"].iter().for_each(|subject| _ = admin.request(subject, "", ""));
        admin.request("$JS.API.CONSUMER.CREATE.S.c", "", r#"{"stream_name":"S","config":{"durable_name":"c"}}"#);
        say(&mut app, "SUB s.* 1\r\nSUB pulled 2");
        app.publish("$JS.API.CONSUMER.MSG.NEXT.S.c", "pulled", "", "2");
        assert_eq!(app.next().unwrap().subject, "s.open");
    }

    fn a_mapping_comes_before_permissions_and_streams(start) {
        let mappings = r#"mappings { "old.*.*": "new.{{wildcard(2)}}.$1", "leak": "secret", "new.>": "again.>" }"#;
        let server = start(&(with_app("publish: new.>") + mappings));
        server.requester("admin").request("$JS.API.STREAM.CREATE.S", "", r#"{"name":"S","subjects":["new.>"]}"#);
        let mut app = server.requester("app");
        assert_eq!(app.request("old.a.b", "", "")["seq"], 1);
        let stored = server.requester("admin").request("$JS.API.STREAM.MSG.GET.S", "", r#"{"seq":1}"#);
        assert_eq!(stored["message"]["subject"], "new.b.a");
        assert_eq!(publish(&mut app, "leak"), denied("secret"));
        assert_eq!(publish(&mut app, "new.a"), denied("again.a"));
    }

    fn weights_share_messages_out_and_can_lose_them(start) {
        let server = start(&(with_app("") + "mappings {
            split: [{ destination: left, weight: 50% }, { destination: right, weight: 25 }]
            lossy: [{ destination: lossy, weight: 50% }]
        }"));
        let mut admin = watcher(&server, "admin");
        assert_eq!(say(&mut admin, &["PUB split 0\r\n\r\nPUB lossy 0\r\n"; 2000].join("\r\n")), "");
        let subjects = received(&mut admin);
        for (subject, expected) in [("left", 1000), ("right", 500), ("split", 500), ("lossy", 1000)] {
            let count = subjects.iter().filter(|it| *it == subject).count();
            assert!(count.abs_diff(expected) < 150, "{count} on {subject}");
        }
    }

    fn the_system_account_shares_no_subject_and_no_stream(start) {
        let server = start("system_account: SYS, accounts {
            APP { jetstream: enabled, users: [{ user: app, password: app }], mappings: { a: b } }
            SYS { users: [{ user: sys, password: sys }] }
        }");
        let [mut app, mut sys] = ["app", "sys"].map(|name| server.requester(name));
        app.request("$JS.API.STREAM.CREATE.S", "", r#"{"name":"S","subjects":["a","b"]}"#);
        [&mut app, &mut sys].into_iter().for_each(|it| _ = say(it, "SUB * 1\r\nSUB * group 2"));
        publish(&mut sys, "a");
        assert_eq!(app.request("a", "", "")["seq"], 1);
        assert_eq!([received(&mut app), received(&mut sys)], [["b"; 2], ["a"; 2]]);
        assert_eq!(sys.request("$JS.API.STREAM.INFO.S", "", "")["error"]["err_code"], 10039);
        assert!(sys.request("nobody.here", "", "").as_str().unwrap().starts_with("NATS/1.0 503"));
    }

    fn an_account_has_jetstream_only_if_it_asks(start) {
        let server = start("accounts { APP { users: [{ user: app, password: app }] } }");
        let mut app = server.requester("app");
        assert_eq!(app.request("$JS.API.INFO", "", "")["error"]["err_code"], 10039);
        let answer = app.request("$JS.API.STREAM.CREATE.S", "", r#"{"name":"S"}"#);
        assert_eq!(answer["error"]["err_code"], 10039);
    }
}

#[test]
fn no_user_reaches_the_owners_subjects() {
    let system = "system_account: SYS, accounts { SYS { users: [{ user: sys, password: sys }] } }";
    let server = Configured::natsy(&format!(
        "{}{system}\nmappings {{ alias: '$NATSY.STORE.INFO' }}",
        with_app("")
    ));
    let mut owner = Socket::as_owner(&server.world.path("store"));
    say(&mut owner, "SUB $NATSY.NOTICE notices");
    for name in ["admin", "app", "sys"] {
        let (mut user, mut spy) = (server.requester(name), watcher(&server, name));
        assert!(owner.request("$NATSY.STORE.INFO", "", "").get("error").is_none());
        assert_eq!(received(&mut spy), NONE, "{name}");
        drop(spy);
        for subject in
            ["$NATSY.STORE.INFO", "$NATSY.COPY.S.0", "$NATSY.NOTICE", "$NATSY.RETIRE", "alias"]
        {
            // The spy's subscription may outlast it for a moment.
            eventually(|| {
                user.publish(subject, "inbox.answer", "", "");
                user.flush();
                let answer = user.unclaimed.pop().ok_or("no answer")?;
                assert!(answer.headers.starts_with("NATS/1.0 503"), "{name} {subject} {answer:?}");
                Ok(())
            });
        }
        let forged = say(&mut user, "PUB $JS.API.INFO $NATSY.NOTICE 0\r\n");
        assert_eq!(forged, r#"Permissions Violation for Publish with Reply of "$NATSY.NOTICE""#);
    }
    assert_eq!(received(&mut owner), NONE);
}

#[test]
fn the_log_names_a_denied_user() {
    let server = Configured::natsy(&with_app("publish: a"));
    publish(&mut server.user("app"), "forbidden.subject");
    eventually(|| {
        let log = server.log();
        log.lines()
            .any(|it| it.contains("forbidden.subject") && it.contains("app"))
            .then_some(())
            .ok_or(log.clone())
    });
}

const FILTERS: [&str; 12] =
    ["a", "b", "a.a", "a.b", "b.a", "a.a.b", "*", ">", "a.*", "*.a", "a.>", "*.*.b"];
const SUBJECTS: &[&str] = FILTERS.split_at(6).0;

fn random_rules(rng: &mut SmallRng, queues: &[&str]) -> String {
    let mut list = |name: &str| {
        let count = rng.random_range(0..4);
        let rules = (0..count)
            .map(|_| format!("'{}{}'", FILTERS.choose(rng).unwrap(), queues.choose(rng).unwrap()));
        format!("{name}: [{}]", rules.collect::<Vec<_>>().join(", "))
    };
    format!("{{ {}, {} }}", list("allow"), list("deny"))
}

/// What a user is told and sent, and what comes of its own messages.
fn play(server: &Configured, admin: &mut Socket, user: u64) -> Vec<String> {
    let (mut rng, mut app) = (SmallRng::seed_from_u64(user), server.user(&format!("u{user}")));
    let (mut seen, mut queues) = (Vec::new(), ["", "", "q", "w.a", "w.b", "_sys_"]);
    queues.shuffle(&mut rng);
    for (sid, queue) in queues[..4].iter().enumerate() {
        let line = format!("SUB {} {queue} {sid}", FILTERS.choose(&mut rng).unwrap());
        seen.push(format!("{line}: {}", say(&mut app, &line)));
        SUBJECTS.iter().for_each(|subject| _ = say(admin, &format!("PUB {subject} b.a 0\r\n")));
        app.flush();
        let mut deliveries = Vec::from_iter(app.unclaimed.drain(..).map(|it| (it.subject, it.sid)));
        deliveries.sort();
        seen.push(format!("{deliveries:?}"));
    }
    (0..4).for_each(|sid| _ = say(&mut app, &format!("UNSUB {sid}")));
    received(admin);
    seen.extend(SUBJECTS.iter().chain(&["b.a"]).map(|subject| publish(&mut app, subject)));
    seen.extend(received(admin));
    seen
}

#[test]
#[ignore = "needs nats-server"]
fn random_permissions_do_the_same_as_on_nats_server() {
    let mut rng = SmallRng::seed_from_u64(1);
    let permissions = Vec::from_iter((0..300).map(|_| {
        let (publish, subscribe) =
            (random_rules(&mut rng, &[""]), random_rules(&mut rng, &["", "", " q", " w.*", " >"]));
        format!(
            "publish: {publish}, subscribe: {subscribe}, allow_responses: {}",
            rng.random_bool(0.3)
        )
    }));
    let users = permissions
        .iter()
        .enumerate()
        .map(|(n, it)| format!("{{ user: u{n}, password: u{n}, permissions: {{ {it} }} }}\n"));
    let config = format!(
        "authorization {{ users: [{{ user: admin, password: admin }}\n{}] }}",
        String::from_iter(users)
    );
    let [ours, theirs] = [Configured::natsy(&config), Configured::nats_server(&config)];
    let [mut our_admin, mut their_admin] = [&ours, &theirs].map(|server| watcher(server, "admin"));
    for (user, permissions) in (0..).zip(&permissions) {
        assert_eq!(
            play(&ours, &mut our_admin, user),
            play(&theirs, &mut their_admin, user),
            "{permissions}"
        );
    }
}
