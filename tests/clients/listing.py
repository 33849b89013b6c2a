"""nats-py lists nothing when nats-server's consumer info overtakes the first delivery."""

from contextlib import suppress

from nats.js.errors import NoKeysError


async def listed(read):
    for _ in range(5):
        with suppress(NoKeysError):
            return await read()
    return await read()
