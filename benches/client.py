"""A small NATS client that reads what it is sent, for workloads that depend on the answers."""

import json
import secrets
import socket
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, NamedTuple

from bare import BODY
from harness import TIME_LIMIT

Headers = Mapping[str, object]


class Message(NamedTuple):
    reply: str
    headers: bytes
    body: bytes

    @property
    def status(self) -> bytes:
        return self.headers.partition(b"\r\n")[0].removeprefix(b"NATS/1.0").strip()[:3]


class Publication(NamedTuple):
    subject: str
    body: bytes = BODY
    headers: Headers | None = None

    def encode(self, reply: str = "") -> bytes:
        route = f"{self.subject} {reply}".encode()
        if self.headers is None:
            return b"PUB %s %d\r\n%s\r\n" % (route, len(self.body), self.body)
        block = "".join(["NATS/1.0\r\n", *(f"{name}: {value}\r\n" for name, value in self.headers.items()), "\r\n"]).encode()
        return b"HPUB %s %d %d\r\n%s%s\r\n" % (route, len(block), len(block) + len(self.body), block, self.body)


def api_call(path: str, **fields: object) -> Publication:
    return Publication(f"$JS.API.{path}", json.dumps(fields).encode() if fields else b"")


class Client:
    def __init__(self, url: str) -> None:
        host, port = url.removeprefix("nats://").split(":")
        self.socket = socket.create_connection((host, int(port)), TIME_LIMIT)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.input = self.socket.makefile("rb")
        self.inbox = f"inbox.{secrets.token_hex(4)}"
        self.input.readline()
        self.write(b'CONNECT {"verbose":false,"headers":true,"no_responders":true,"protocol":1}\r\n')
        self.write(f"SUB {self.inbox} inbox\r\n".encode())

    def write(self, frames: bytes) -> None:
        self.socket.sendall(frames)

    def close(self) -> None:
        self.input.close()
        self.socket.close()

    def next_frame(self) -> Message | None:
        """A message, or None for a PONG."""
        while line := self.input.readline():
            verb, *fields = line.split()
            if verb == b"MSG":
                return Message(b"".join(fields[2:-1]).decode(), b"", self.input.read(int(fields[-1]) + 2)[:-2])
            if verb == b"HMSG":
                content, split = self.input.read(int(fields[-1]) + 2), int(fields[-2])
                return Message(b"".join(fields[2:-2]).decode(), content[:split], content[split:-2])
            if verb == b"PONG":
                return None
            if verb == b"PING":
                self.write(b"PONG\r\n")
            assert verb != b"-ERR", line
        raise ConnectionError("the broker closed the connection")

    def receive(self) -> Message:
        """The next message, which must not be a refusal."""
        message = self.next_frame()
        assert message and b'"error"' not in message.body and message.status in (b"", b"204"), message
        return message

    def flush(self) -> None:
        self.write(b"PING\r\n")
        assert self.next_frame() is None

    def ask_all(self, requests: Iterable[Publication]) -> list[Message]:
        """Sends the requests together, and gives an answer for each."""
        frames = [request.encode(self.inbox) for request in requests]
        self.write(b"".join(frames))
        return [self.receive() for _ in frames]

    def api(self, path: str, **fields: object) -> Any:
        return json.loads(self.ask_all([api_call(path, **fields)])[0].body)

    def publish(self, messages: Iterable[Publication]) -> None:
        """Stores messages in one stream, and waits for the last of every 2,000 to be acknowledged."""
        rest = iter(messages)
        while batch := list(islice(rest, 2000)):
            self.write(b"".join([*(message.encode() for message in batch[:-1]), batch[-1].encode(self.inbox)]))
            self.receive()

    def add_stream(self, name: str = "S", **settings: object) -> None:
        self.api(f"STREAM.CREATE.{name}", **{"name": name, "subjects": ["s.>"], "allow_direct": True, **settings})

    def add_bucket(self, history: int = 1, **settings: object) -> None:
        self.add_stream("S", max_msgs_per_subject=history, allow_rollup_hdrs=True, discard="new", **settings)

    def add_consumer(self, name: str, **settings: object) -> None:
        self.ask_all([new_consumer(name, **settings)])

    def pull(self, consumer: str, count: int) -> list[Message]:
        self.write(pull_request(consumer, count).encode(self.inbox))
        return [self.receive() for _ in range(count)]


def new_consumer(name: str, **settings: object) -> Publication:
    config = {"durable_name": name, "ack_policy": "explicit", **settings}
    return api_call(f"CONSUMER.CREATE.S.{name}", stream_name="S", config=config)


def pull_request(consumer: str, count: int) -> Publication:
    return Publication(f"$JS.API.CONSUMER.MSG.NEXT.S.{consumer}", b"%d" % count)
