"""Fast batches, atomic batches and counters on natsy and on nats-server, in messages a second.

    cargo build --release && python3 benches/batches.py

natsy syncs before every acknowledgement. nats-server runs as it does by default, where it does not.
Run it on a quiet machine.
"""

import argparse
import json
import socket
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bare import BODY, BURST, WINDOW, connect, frame, send
from harness import Broker, nats_server, natsy_json, natsy_serve, print_table, scratch

SUBJECTS = 1000


@dataclass(frozen=True)
class Load:
    """Writes to a socket, of which at most `ahead` go unanswered."""

    writes: list[bytes]
    ahead: int
    answers_each: int = 1
    # Answers that come before the first write's.
    greetings: int = 0


def with_headers(subject: str, reply: str, fields: str, body: bytes) -> bytes:
    headers = f"NATS/1.0\r\n{fields}\r\n\r\n".encode()
    sizes = f"{len(headers)} {len(headers) + len(body)}"
    return f"HPUB {subject} {reply} {sizes}\r\n".encode() + headers + body + b"\r\n"


def fast(messages: int, per_ack: int, ahead: int) -> Load:
    def part(seq: int) -> bytes:
        operation = 0 if seq == 1 else 2 if seq == messages else 1
        return b"PUB s.%d fast.b.%d.fail.%d.%d.$FI %d\r\n%s\r\n" % (seq % SUBJECTS, per_ack, seq, operation, len(BODY), BODY)

    starts = range(1, messages + 1, per_ack)
    return Load([b"".join(map(part, range(start, start + per_ack))) for start in starts], ahead, greetings=1)


def atomic(messages: int, size: int, ahead: int) -> Load:
    def part(batch: int, seq: int) -> bytes:
        fields = f"Nats-Batch-Id: {batch}\r\nNats-Batch-Sequence: {seq}"
        reply, commit = ("reply", "\r\nNats-Batch-Commit: 1") if seq == size else ("", "")
        return with_headers(f"s.{(batch * size + seq) % SUBJECTS}", reply, fields + commit, BODY)

    return Load([b"".join(part(batch, seq + 1) for seq in range(size)) for batch in range(messages // size)], ahead)


def counters(messages: int, count: int) -> Load:
    # A large prime spreads neighbours over the counters.
    parts = [with_headers(f"s.{n * 104_729 % count}", "reply", "Nats-Incr: +1", b"") for n in range(messages)]
    return Load([b"".join(parts[start : start + BURST]) for start in range(0, messages, BURST)], WINDOW // BURST, BURST)


@dataclass(frozen=True)
class Work:
    title: str
    setting: str
    messages: int
    load: Callable[[int], Load]


FAST, ATOMIC, COUNTER = "allow_batched", "allow_atomic", "allow_msg_counter"
WORK = [
    Work("fast batch, an ack for each 500, 8 acks ahead", FAST, 500_000, partial(fast, per_ack=500, ahead=8)),
    Work("fast batch, an ack for each 500, 2 acks ahead", FAST, 500_000, partial(fast, per_ack=500, ahead=2)),
    Work("fast batch, an ack for each 100, 2 acks ahead", FAST, 200_000, partial(fast, per_ack=100, ahead=2)),
    Work("atomic batches of 10, one at a time", ATOMIC, 10_000, partial(atomic, size=10, ahead=1)),
    Work("atomic batches of 100, one at a time", ATOMIC, 50_000, partial(atomic, size=100, ahead=1)),
    Work("atomic batches of 1,000, one at a time", ATOMIC, 100_000, partial(atomic, size=1000, ahead=1)),
    Work("atomic batches of 1,000, 4 ahead", ATOMIC, 100_000, partial(atomic, size=1000, ahead=4)),
    Work("1 counter", COUNTER, 200_000, partial(counters, count=1)),
    Work("1,000 counters", COUNTER, 200_000, partial(counters, count=1000)),
    Work("100,000 counters", COUNTER, 300_000, partial(counters, count=100_000)),
]


def play(client: socket.socket, load: Load) -> float:
    start, lines, sent = time.perf_counter(), -2 * load.greetings, 0
    # An answer is two lines.
    while (answered := max(lines, 0) // (2 * load.answers_each)) < len(load.writes):
        for write in load.writes[sent : answered + load.ahead]:
            client.sendall(write)
            sent += 1
        answers = client.recv(1 << 18) or sys.exit("the broker closed the connection")
        if b'"error"' in answers or b'"gap"' in answers:
            sys.exit(f"the broker answered {answers[:500]!r}")
        lines += answers.count(b"\n")
    return time.perf_counter() - start


def rate(broker: Broker, work: Work, messages: int, load: Load) -> float:
    config = {"name": "S", "subjects": ["s.*"], work.setting: True}
    send(broker, [frame("$JS.API.STREAM.CREATE.S", json.dumps(config).encode())])
    with connect(broker) as client:
        client.sendall(b"SUB fast.> 2\r\n")
        seconds = play(client, load)
    stored = natsy_json("-s", broker.url, "stream", "info", "S")["state"]["messages"]
    if stored != messages:
        sys.exit(f"{work.title}: {stored:,} of {messages:,} messages were stored")
    send(broker, [frame("$JS.API.STREAM.DELETE.S", b"")])
    return messages / seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--scale", type=float, default=1, help="the share of the usual messages to send")
    parser.add_argument("--only", default="", help="run the rows whose title has this text")
    options = parser.parse_args()
    rows = []
    with scratch() as folder, natsy_serve(folder / "store") as natsy, nats_server(folder / "peer") as peer:
        for work in (work for work in WORK if options.only in work.title):
            messages = max(round(work.messages * options.scale / 1000), 1) * 1000
            load = work.load(messages)
            rounds = [[rate(broker, work, messages, load) for broker in (natsy, peer)] for _ in range(options.rounds)]
            ours, theirs = (statistics.median(rates) for rates in zip(*rounds, strict=True))
            rows.append([work.title, f"{ours:,.0f}", f"{theirs:,.0f}", f"{ours / theirs:.1f}x"])
    print_table(["messages a second", "natsy", "nats-server", "ratio"], rows)


if __name__ == "__main__":
    main()
