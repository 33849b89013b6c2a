//! The advisories and metrics that JetStream publishes.

/// A kind of event: its subject after `$JS.EVENT.`, and its type after `io.nats.jetstream.`.
#[derive(Clone, Copy)]
pub struct Event(pub &'static str, pub &'static str);

impl Event {
    pub const STREAM_CREATED: Self = Self("ADVISORY.STREAM.CREATED", "advisory.v1.stream_action");
    pub const STREAM_UPDATED: Self = Self("ADVISORY.STREAM.UPDATED", "advisory.v1.stream_action");
    pub const STREAM_DELETED: Self = Self("ADVISORY.STREAM.DELETED", "advisory.v1.stream_action");
    pub const BATCH_ABANDONED: Self =
        Self("ADVISORY.STREAM.BATCH_ABANDONED", "advisory.v1.stream_batch_abandoned");
    pub const SNAPSHOT_CREATED: Self =
        Self("ADVISORY.STREAM.SNAPSHOT_CREATE", "advisory.v1.snapshot_create");
    pub const SNAPSHOT_COMPLETED: Self =
        Self("ADVISORY.STREAM.SNAPSHOT_COMPLETE", "advisory.v1.snapshot_complete");
    pub const RESTORE_CREATED: Self =
        Self("ADVISORY.STREAM.RESTORE_CREATE", "advisory.v1.restore_create");
    pub const RESTORE_COMPLETED: Self =
        Self("ADVISORY.STREAM.RESTORE_COMPLETE", "advisory.v1.restore_complete");
    pub const CONSUMER_CREATED: Self =
        Self("ADVISORY.CONSUMER.CREATED", "advisory.v1.consumer_action");
    pub const CONSUMER_DELETED: Self =
        Self("ADVISORY.CONSUMER.DELETED", "advisory.v1.consumer_action");
    pub const PAUSE: Self = Self("ADVISORY.CONSUMER.PAUSE", "advisory.v1.consumer_pause");
    pub const PINNED: Self = Self("ADVISORY.CONSUMER.PINNED", "advisory.v1.consumer_group_pinned");
    pub const UNPINNED: Self =
        Self("ADVISORY.CONSUMER.UNPINNED", "advisory.v1.consumer_group_unpinned");
    pub const MAX_DELIVERIES: Self =
        Self("ADVISORY.CONSUMER.MAX_DELIVERIES", "advisory.v1.max_deliver");
    pub const NAKED: Self = Self("ADVISORY.CONSUMER.MSG_NAKED", "advisory.v1.nak");
    pub const TERMINATED: Self = Self("ADVISORY.CONSUMER.MSG_TERMINATED", "advisory.v1.terminated");
    pub const ACK_SAMPLE: Self = Self("METRIC.CONSUMER.ACK", "metric.v1.consumer_ack");
}
