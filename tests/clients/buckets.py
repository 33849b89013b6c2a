"""nats-py and natsy read each other's keys and objects, and natsy finds a nats-py service.

Takes the broker from NATS_URL and the natsy binary from NATSY. Prints each part that passed.
"""

import asyncio
import json
import os
import random

import nats
import nats.micro
from nats.js import api
from nats.js.errors import KeyNotFoundError, ObjectNotFoundError

from listing import listed


async def natsy(line, stdin=b"", status=0):
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        os.environ["NATSY"], *line.split(), stdin=pipe, stdout=pipe, stderr=pipe
    )
    stdout, stderr = await process.communicate(stdin)
    assert process.returncode == status, (line, process.returncode, stderr)
    return stdout


async def natsy_json(line):
    return json.loads(await natsy(f"{line} --json"))


async def is_missing(read):
    try:
        await read
    except (KeyNotFoundError, ObjectNotFoundError):
        return True
    return False


async def keys(connection):
    jetstream = connection.jetstream()
    await natsy("kv add ours --history 5")
    await natsy("kv put ours binary", b"\xff\x00")
    await natsy("kv put ours gone 1")
    await natsy("kv del ours gone -f")
    ours = await jetstream.key_value("ours")
    entry = await ours.get("binary")
    assert (entry.value, entry.revision) == (b"\xff\x00", 1)
    assert await listed(ours.keys) == ["binary"]
    assert await is_missing(ours.get("gone"))
    assert (await ours.status()).history == 5

    theirs = await jetstream.create_key_value(bucket="theirs", history=3)
    await theirs.put("a/b.c", b"\xfe")
    await theirs.put("deleted", b"1")
    await theirs.delete("deleted")
    await theirs.put("purged", b"1")
    await theirs.purge("purged")
    assert await natsy("kv get theirs a/b.c --raw") == b"\xfe"
    assert await natsy_json("kv ls theirs") == ["a/b.c"]
    await natsy("kv get theirs deleted", status=3)
    await natsy("kv add theirs --history 3")
    revision = int(await natsy("kv update theirs a/b.c new 1"))
    await theirs.update("a/b.c", b"newer", last=revision)


async def objects(connection):
    jetstream = connection.jetstream()
    data = random.Random(1).randbytes(300_000)
    # Its base64 has padding, and a character that differs between the two alphabets.
    name = "dir/é???.bin"
    await natsy("object add ours")
    await natsy(f"object put ours --name {name} -H Type:test", data)
    ours = await jetstream.object_store("ours")
    result = await ours.get(name)
    assert result.data == data
    assert result.info.headers == {"Type": ["test"]}
    await natsy(f"object del ours {name} -f")
    assert await is_missing(ours.get(name))

    theirs = await jetstream.create_object_store("theirs")
    await theirs.put(name, data, meta=api.ObjectMeta(name=name, description="about"))
    await theirs.put("deleted", b"1")
    await theirs.delete("deleted")
    assert await natsy(f"object get theirs {name} -O -") == data
    assert await natsy_json("object ls theirs") == [name]
    assert (await natsy_json(f"object info theirs {name}"))["description"] == "about"


async def services(connection):
    async def refuse(request):
        await request.respond_error("404", "no such fruit")

    for _ in range(2):
        service = await nats.micro.add_service(
            connection, name="prices", version="1.0.0"
        )
        await service.add_endpoint(
            name="lookup", subject="prices.lookup", handler=refuse
        )
    # nats-py's first ping overtakes the subscriptions, which it has only buffered.
    await connection.flush()
    await connection.flush()
    await natsy("request prices.lookup apple", status=1)
    assert [found["name"] for found in await natsy_json("service ls")] == ["prices"] * 2
    assert len(await natsy_json("service ping prices")) == 2
    [info] = await natsy_json(f"service info prices {service.id}")
    assert info["endpoints"][0]["subject"] == "prices.lookup"
    stats = await natsy_json("service stats prices")
    assert sum(each["endpoints"][0]["num_requests"] for each in stats) == 1


async def main():
    connection = await nats.connect(os.environ["NATS_URL"])
    for part in (keys, objects, services):
        await part(connection)
        print(part.__name__)
    await connection.close()


asyncio.run(main())
