"""Checks NATS's guarantees under `natsy run --chaos`, with a client that knows nothing of it."""

import asyncio
import contextlib
import os

import nats
from nats.js.api import ConsumerConfig

COUNT = 100
FAILURES = (nats.errors.Error, asyncio.TimeoutError)


async def main():
    async def ignore(_):
        pass

    nc = await nats.connect(os.environ["NATS_URL"], reconnect_time_wait=0.05, error_cb=ignore)
    js = nc.jetstream()
    await js.add_stream(name="S", subjects=["s"])
    reader = await js.pull_subscribe("s", durable="reader", config=ConsumerConfig(ack_wait=1))

    stored = {}
    for number in range(COUNT):
        with contextlib.suppress(*FAILURES):
            stored[(await js.publish("s", str(number).encode(), timeout=0.4)).seq] = number
    assert COUNT / 2 < len(stored) < COUNT, len(stored)

    seen, confirmed = {}, set()
    while not stored.items() <= seen.items():
        with contextlib.suppress(*FAILURES):
            for message in await reader.fetch(1, timeout=0.4):
                seq = message.metadata.sequence.stream
                assert seq not in confirmed, f"{seq} came after its ack was confirmed"
                seen[seq] = int(message.data)
                await message.ack_sync(timeout=0.4)
                confirmed.add(seq)
    print("done")


asyncio.run(main())
