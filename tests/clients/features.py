"""What nats-py has of API levels 2 to 5. It must behave the same against either broker at NATS_URL."""

import asyncio
import os

import nats
from nats.js import api
from nats.js.errors import APIError


async def until(check):
    async with asyncio.timeout(30):
        while not await check():
            await asyncio.sleep(0.05)


async def count(js, stream):
    return (await js.stream_info(stream)).state.messages


async def counts(js):
    await js.add_stream(name="hits", subjects=["hits.*"], allow_msg_counter=True)
    for increment, total in [(10**30, 10**30), (-1, 10**30 - 1)]:
        ack = await js.publish("hits.home", headers={api.Header.INCR: str(increment)})
        assert ack.val == str(total)
    await js.add_stream(name="totals", sources=[api.StreamSource(name="hits")], allow_msg_counter=True)

    async def is_summed():
        return await count(js, "totals") == 2

    await until(is_summed)
    assert (await js.get_last_msg("totals", "hits.home")).data == b'{"val":"%d"}' % (10**30 - 1)


async def commits_atomically(client, js):
    await js.add_stream(name="ledger", allow_atomic=True)

    def part(batch, seq):
        return {api.Header.BATCH_ID.value: batch, api.Header.BATCH_SEQUENCE.value: str(seq)}

    for batch in ("whole", "holed"):
        assert (await client.request("ledger", b"debit", headers=part(batch, 1), timeout=10)).data == b""
    assert await count(js, "ledger") == 0
    commit = {api.Header.BATCH_COMMIT.value: "1"}
    ack = await js.publish("ledger", b"credit", headers=part("whole", 2) | commit)
    assert (ack.seq, ack.batch_id, ack.batch_size) == (2, "whole", 2)
    (refusal,) = await asyncio.gather(js.publish("ledger", headers=part("holed", 3) | commit), return_exceptions=True)
    assert isinstance(refusal, APIError) and refusal.err_code == 10176
    assert await count(js, "ledger") == 2


async def schedules(js):
    await js.add_stream(name="later", subjects=["later.*"], allow_msg_schedules=True)
    reader = await js.pull_subscribe("later.due", "reader")
    await js.publish("later.plan", b"tick", headers={api.Header.SCHEDULE: "@every 1s", api.Header.SCHEDULE_TARGET: "later.due"})
    for _ in range(2):
        (message,) = await reader.fetch(1, timeout=20)
        assert (message.data, message.headers[api.Header.SCHEDULER.value]) == (b"tick", "later.plan")


async def prioritizes(js):
    await js.add_stream(name="tasks", persist_mode=api.PersistMode.ASYNC)
    config = api.ConsumerConfig(durable_name="c", priority_policy=api.PriorityPolicy.PRIORITIZED, priority_groups=["g"])
    await js.add_consumer("tasks", config)
    fetches = []
    for priority in (7, 2):
        reader = await js.pull_subscribe_bind("c", "tasks", priority_group="g")
        fetches.append(asyncio.create_task(reader.fetch(1, timeout=30, priority=priority)))

    async def both_wait():
        return (await js.consumer_info("tasks", "c")).num_waiting == 2

    await until(both_wait)
    for body in (b"first", b"second"):
        await js.publish("tasks", body)
    assert [(await fetch)[0].data for fetch in fetches] == [b"second", b"first"]


async def sources_a_work_queue(js):
    await js.add_stream(name="outbox", retention=api.RetentionPolicy.WORK_QUEUE)
    await js.add_consumer("outbox", durable_name="relay", deliver_subject="relay", ack_policy=api.AckPolicy.FLOW_CONTROL)
    await js.publish("outbox", b"letter")
    source = api.StreamSource(name="outbox", consumer=api.StreamConsumerSource(name="relay", deliver_subject="relay"))
    await js.add_stream(name="sent", sources=[source])

    async def has_moved():
        return [await count(js, "outbox"), await count(js, "sent")] == [0, 1]

    await until(has_moved)


async def main():
    client = await nats.connect(os.environ["NATS_URL"])
    js = client.jetstream(timeout=10)
    await commits_atomically(client, js)
    for scenario in (counts, schedules, prioritizes, sources_a_work_queue):
        await scenario(js)
    await client.close()
    print("done")


asyncio.run(main())
