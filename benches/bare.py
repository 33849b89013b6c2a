"""A client on a bare socket. It counts bytes and parses nothing, so it is never the limit."""

import json
import socket
import sys
import time
from collections.abc import Iterable, Iterator
from itertools import islice

from harness import TIME_LIMIT, Broker

PULL = WINDOW = 4000
BURST = 250
BODY = b"x" * 128


def frame(subject: str, body: bytes = BODY, message_id: str = "") -> bytes:
    if not message_id:
        return b"PUB %s reply %d\r\n%s\r\n" % (subject.encode(), len(body), body)
    headers = f"NATS/1.0\r\nNats-Msg-Id: {message_id}\r\n\r\n".encode()
    return b"HPUB %s reply %d %d\r\n%s%s\r\n" % (subject.encode(), len(headers), len(headers + body), headers, body)


def connect(broker: Broker) -> socket.socket:
    host, port = broker.url.removeprefix("nats://").split(":")
    client = socket.create_connection((host, int(port)), TIME_LIMIT)
    client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    client.recv(4096)
    client.sendall(b'CONNECT {"verbose":false,"headers":true%s}\r\nSUB reply 1\r\n' % broker.login)
    return client


def send(broker: Broker, frames: Iterable[bytes]) -> float:
    """Sends requests in batches, waits for each to be answered without an error, and gives the seconds."""
    start, rest = time.perf_counter(), iter(frames)
    with connect(broker) as client:
        while batch := list(islice(rest, 2000)):
            client.sendall(b"".join(batch))
            answers = b""
            while answers.count(b"MSG reply") < len(batch):
                answers += client.recv(1 << 20) or sys.exit("the broker closed the connection")
            assert b'"error"' not in answers, answers[:500]
    return time.perf_counter() - start


def spread(count: int, subjects: int = 1000) -> Iterator[bytes]:
    return (frame(f"s.{n % subjects}") for n in range(count))


def add_consumers(broker: Broker, count: int, ack_policy: str = "explicit") -> None:
    def request(name: str) -> bytes:
        return json.dumps({"stream_name": "S", "config": {"durable_name": name, "ack_policy": ack_policy}}).encode()

    send(broker, (frame(f"$JS.API.CONSUMER.CREATE.S.c{n}", request(f"c{n}")) for n in range(count)))


def read_all(broker: Broker, consumers: int, messages: int) -> float:
    """Seconds for each consumer of stream S to deliver that many messages, with two pulls under way."""
    pulls = [frame(f"$JS.API.CONSUMER.MSG.NEXT.S.c{n}", b"%d" % PULL) for _ in range(messages // PULL) for n in range(consumers)]
    with connect(broker) as client:
        start, lines = time.perf_counter(), 0
        for sent, pull in enumerate([*pulls, b""]):
            client.sendall(pull)
            # A delivery is two lines.
            while lines < sent * PULL * 2:
                lines += (client.recv(1 << 18) or sys.exit("the broker closed the connection")).count(b"\n")
    return time.perf_counter() - start


def pipeline(broker: Broker, subjects: int, messages: int) -> float:
    """Seconds for stream S to acknowledge that many messages, with WINDOW of them under way."""
    frames = list(spread(max(subjects, BURST), subjects))
    bursts = [b"".join(frames[start : start + BURST]) for start in range(0, len(frames), BURST)]
    with connect(broker) as client:
        start, lines, sent = time.perf_counter(), 0, 0
        # An acknowledgement is two lines.
        while lines < messages * 2:
            while sent < messages and sent + BURST - lines // 2 <= WINDOW:
                client.sendall(bursts[sent // BURST % len(bursts)])
                sent += BURST
            answers = client.recv(1 << 18) or sys.exit("the broker closed the connection")
            assert b'"error"' not in answers, answers[:500]
            lines += answers.count(b"\n")
    return time.perf_counter() - start
