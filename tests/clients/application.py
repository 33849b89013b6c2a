"""An application on nats-py. It must behave the same against either broker at NATS_URL."""

import asyncio
import os

import nats
import nats.micro
from nats.js import api
from nats.js.errors import KeyNotFoundError, KeyWrongLastSequenceError, NotFoundError

from listing import listed


async def remembers_its_reader(client, js):
    await js.add_stream(name="hello", subjects=["hello"])
    for number in range(10):
        await js.publish("hello", str(number).encode())

    async def read_ten():
        reader = await js.pull_subscribe("hello", "hello")
        seen = []
        while len(seen) < 10:
            try:
                (message,) = await reader.fetch(1, timeout=1.5)
            except TimeoutError:
                break
            seen.append(message.data.decode())
            # Confirmed, or on nats-server the next pull could overtake the nak.
            await client.request(message.reply, b"+ACK" if len(seen) % 3 else b"-NAK", timeout=10)
        await reader.unsubscribe()
        return " ".join(seen)

    assert await read_ten() == "0 1 2 2 3 4 4 5 6 6"
    assert await read_ten() == "7 8 9 9"
    info = await js.consumer_info("hello", "hello")
    assert (info.ack_floor.stream_seq, info.num_pending) == (10, 0)


async def pushes_in_order(js):
    await js.add_stream(name="big", subjects=["big.*"], storage=api.StorageType.MEMORY)
    for number in range(60):
        await js.publish(f"big.{number % 2}", bytes([number]) * 100_000)
    # More than the flow control window, so the client must answer the server on the way.
    ordered = await js.subscribe("big.*", ordered_consumer=True)
    assert [(await ordered.next_msg(10)).data[0] for _ in range(60)] == list(range(60))

    shared = asyncio.Queue()
    for _ in range(2):
        await js.subscribe("big.1", queue="workers", cb=shared.put)
    taken = [(await asyncio.wait_for(shared.get(), 10)).data[0] for _ in range(30)]
    assert sorted(taken) == list(range(1, 60, 2))
    first = await js.publish("big.0", b"", headers={"Nats-Msg-Id": "once"})
    again = await js.publish("big.0", b"", headers={"Nats-Msg-Id": "once"})
    assert (again.seq, again.duplicate) == (first.seq, True)


async def refused(call, error):
    try:
        await call
    except error:
        return True
    return False


async def keeps_keys(js):
    bucket = await js.create_key_value(bucket="settings", history=3, direct=True)
    watcher = await bucket.watch("colour")
    assert await watcher.updates(10) is None
    revision = await bucket.create("colour", b"red")
    await bucket.update("colour", b"blue", last=revision)
    assert await refused(bucket.update("colour", b"green", last=revision), KeyWrongLastSequenceError)
    assert [(await watcher.updates(10)).value for _ in range(2)] == [b"red", b"blue"]
    await bucket.put("size", b"9")
    await bucket.delete("colour")
    assert await refused(bucket.get("colour"), KeyNotFoundError)
    assert await listed(bucket.keys) == ["size"]
    history = await listed(lambda: bucket.history("colour"))
    assert [entry.operation for entry in history] == [None, None, "DEL"]
    await bucket.purge("colour")
    assert (await bucket.status()).values == 2


async def keeps_objects(js):
    bucket = await js.create_object_store("files")
    content = os.urandom(3_000_000)
    await bucket.put("blob", b"old")
    await bucket.put("blob", content)
    assert (await bucket.get("blob")).data == content
    assert [info.size for info in await bucket.list()] == [len(content)]
    await bucket.delete("blob")
    assert await refused(bucket.get("blob"), NotFoundError)


async def serves_requests(client):
    service = await nats.micro.add_service(client, name="shout", version="1.0.0")

    async def shout(request):
        await request.respond(request.data.upper())

    await service.add_endpoint(name="shout", handler=shout)
    assert (await client.request("shout", b"hi", timeout=10)).data == b"HI"
    assert b'"shout"' in (await client.request("$SRV.PING", timeout=10)).data
    await service.stop()
    assert await refused(client.request("shout", timeout=10), nats.errors.NoRespondersError)


async def main():
    client = await nats.connect(os.environ["NATS_URL"])
    js = client.jetstream(timeout=10)
    await remembers_its_reader(client, js)
    for scenario in (pushes_in_order, keeps_keys, keeps_objects):
        await scenario(js)
    await serves_requests(client)
    assert (await js.account_info()).streams == 4
    await client.close()
    print("done")


asyncio.run(main())
