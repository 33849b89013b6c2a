"""Two users of a server with a team's configuration. Prints what they see, for comparing servers."""

import asyncio
import os

import nats
from nats.aio.msg import Msg

URL = os.environ["NATS_URL"]


async def main() -> None:
    errors: asyncio.Queue[Exception] = asyncio.Queue()
    try:
        await nats.connect(URL, user="admin", password="wrong", allow_reconnect=False, error_cb=errors.put)
    except nats.errors.Error as error:
        print("wrong password:", error)
    errors = asyncio.Queue()
    admin = await nats.connect(URL, user="admin", password="hashed", connect_timeout=30)
    shop = await nats.connect(URL, user="shop", password="shop", error_cb=errors.put)
    await admin.jetstream().add_stream(name="ORDERS", subjects=["orders.created"])

    listener = await shop.subscribe("orders.created")
    receipt = await shop.jetstream().publish("legacy.created", b"first")
    print("stored:", receipt.stream, receipt.seq)
    heard = await listener.next_msg(30)
    print("heard:", heard.subject, heard.data.decode())

    reader = await shop.jetstream().pull_subscribe("orders.created", "packer", stream="ORDERS")
    [fetched] = await reader.fetch(timeout=30)
    print("fetched:", fetched.subject, fetched.data.decode())
    await fetched.ack_sync(30)
    print("acknowledged up to:", (await reader.consumer_info()).ack_floor.stream_seq)

    async def answer(request: Msg) -> None:
        await request.respond(b"in stock")

    await shop.subscribe("orders.check", cb=answer)
    # nats-py's first ping overtakes the subscription, which it has only buffered.
    await shop.flush()
    await shop.flush()
    print("response:", (await admin.request("orders.check", timeout=30)).data.decode())

    await shop.publish("orders.refunds")
    await shop.subscribe("payroll")
    for _ in range(2):
        print("error:", await asyncio.wait_for(errors.get(), 30))
    await admin.close()
    await shop.close()


asyncio.run(main())
