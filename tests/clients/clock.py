"""Moves the clock of `natsy run` under every kind of reader, and checks that none of them notices."""

import asyncio
import json
import os

import nats
from nats.js.api import ConsumerConfig


async def main():
    troubles = []

    async def note(trouble="disconnected"):
        troubles.append(trouble)

    nc = await nats.connect(os.environ["NATS_URL"], error_cb=note, disconnected_cb=note)
    js = nc.jetstream()

    async def advance(by, reader_wait="100ms"):
        body = json.dumps({"by": by, "reader_wait": reader_wait}).encode()
        answer = json.loads((await nc.request("$NATSY.CLOCK.ADVANCE", body, timeout=50)).data)
        assert "error" not in answer, answer

    await js.add_stream(name="S", subjects=["s.*"])
    watcher = await (await js.create_key_value(bucket="B")).watchall()
    assert await watcher.updates() is None
    ordered = await js.subscribe("s.a", ordered_consumer=True, idle_heartbeat=1)
    resting = await js.pull_subscribe("s.a")
    waiting = await js.pull_subscribe("s.a")

    # A pull that waits gets neither its expiry nor a year of heartbeats.
    inbox = await nc.subscribe(nc.new_inbox())
    pull = {"batch": 1, "expires": 40 * 10**9, "idle_heartbeat": 20 * 10**9}
    name = (await waiting.consumer_info()).name
    await nc.publish(f"$JS.API.CONSUMER.MSG.NEXT.S.{name}", json.dumps(pull).encode(), reply=inbox.subject)
    before = {consumer.name for consumer in await js.consumers_info("S")}
    await advance("8760h")
    assert {consumer.name for consumer in await js.consumers_info("S")} == before
    assert inbox.pending_msgs == 0

    await js.publish("s.a", b"later")
    await (await js.key_value("B")).put("key", b"later")
    messages = [await ordered.next_msg(20), await inbox.next_msg(20), *await resting.fetch(1, 20)]
    assert [message.data for message in messages] == [b"later"] * 3
    assert (await watcher.updates(20)).value == b"later"
    for message in messages[1:]:
        await message.ack_sync(20)

    # A handler that answers is waited for, so its ack wait never runs out on the way.
    attempts = []

    async def handle(message):
        attempts.append(message.metadata.num_delivered)
        await asyncio.sleep(0.01)
        await (message.nak(delay=3600) if len(attempts) < 5 else message.ack())

    await js.subscribe("s.retry", cb=handle, manual_ack=True, config=ConsumerConfig(ack_wait=30))
    await js.publish("s.retry", b"x")
    await advance("24h", reader_wait="20s")
    assert attempts == [1, 2, 3, 4, 5], attempts

    # One that never answers is waited for once, and gets every delivery.
    silent = await js.subscribe("s.silent", manual_ack=True, config=ConsumerConfig(ack_wait=60, max_deliver=500))
    await js.publish("s.silent", b"x")
    await advance("24h")
    assert silent.pending_msgs == 500, silent.pending_msgs

    assert not troubles, troubles
    print("done")


asyncio.run(main())
