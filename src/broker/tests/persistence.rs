//! A stream whose `persist_mode` is async.

use serde_json::json;

use super::cost::new_rig;
use super::rig::Rig;
use crate::broker::limits::LAZY_COMMIT;

#[test]
fn only_an_async_stream_acknowledges_before_the_sync() {
    for (mode, early_acks) in [("default", 0), ("async", 1)] {
        let mut rig = new_rig(json!({"persist_mode": mode}));
        rig.send("s.a", "inbox.ack", &[], "first");
        rig.broker.poll();
        assert_eq!(rig.take().len(), early_acks);
        rig.wait(LAZY_COMMIT);
        assert_eq!(Rig::open(rig.disk.copy().into(), rig.now).unwrap().bodies("S"), ["first"]);
        rig.publish("s.a", "second");
        assert_eq!(rig.log("S").synced_seq(), 2 - early_acks as u64);
        assert_eq!(rig.restart_after(1).bodies("S"), ["first", "second"]);
    }
}
