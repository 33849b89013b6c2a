"""Measures what pending schedules cost, and firing many at once, beside nats-server.

cargo build --release && python3 benches/schedules.py [COUNT]
"""

import json
import statistics
import sys
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import pairwise
from pathlib import Path

from bare import BODY, connect, frame, send, spread
from harness import NATSY, TIME_LIMIT, Broker, nats_server, natsy_json, natsy_serve, print_table, scratch, timed

YEAR = 365 * 86_400


def add_stream(broker: Broker) -> None:
    natsy_json("-s", broker.url, "stream", "add", "S", "--subjects", "s.>", "--allow-schedules")


def schedules(count: int, stem: str, due: float, spacing: float = 0) -> Iterator[bytes]:
    for n in range(count):
        at = datetime.fromtimestamp(due + n * 7919 % count * spacing, UTC).isoformat()
        headers = f"NATS/1.0\r\nNats-Schedule: @at {at}\r\nNats-Schedule-Target: s.fired\r\n\r\n".encode()
        yield b"HPUB %s.%d reply %d %d\r\n%s%s\r\n" % (stem.encode(), n, len(headers), len(headers + BODY), headers, BODY)


def watch_firing(broker: Broker, last_seq: int) -> float:
    """Asks about stream S until it reaches that sequence, and gives the longest wait for an answer."""
    longest, deadline = 0.0, time.monotonic() + TIME_LIMIT
    with connect(broker) as client, client.makefile("rb") as answers:
        while time.monotonic() < deadline:
            start = time.perf_counter()
            client.sendall(frame("$JS.API.STREAM.INFO.S", b""))
            while not (line := answers.readline()).startswith(b"{"):
                assert line, "the broker closed the connection"
                client.sendall(b"PONG\r\n" if line.startswith(b"PING") else b"")
            longest = max(longest, time.perf_counter() - start)
            if json.loads(line)["state"]["last_seq"] >= last_seq:
                return longest
            time.sleep(0.002)
    raise SystemExit("the schedules did not all fire")


def measure(broker: Broker, count: int) -> list[str]:
    add_stream(broker)
    cpu = [broker.cpu_seconds()]
    send(broker, spread(count))
    cpu.append(broker.cpu_seconds())
    storing = send(broker, schedules(count, "s.later", time.time() + YEAR, spacing=1))
    cpu.append(broker.cpu_seconds())
    send(broker, spread(count))
    cpu.append(broker.cpu_seconds())
    due = time.time() + storing * 1.5 + 2
    send(broker, schedules(count, "s.soon", due))
    if time.time() > due:
        raise SystemExit("the schedules fell due while they were being stored; is the machine busy?")
    time.sleep(due - time.time())
    longest = watch_firing(broker, count * 5)
    firing = time.time() - due
    alone, stored, beside = (f"{(after - before) / count * 1e6:.1f} µs" for before, after in pairwise(cpu))
    return [stored, alone, beside, f"{firing:.1f} s", f"{longest * 1000:.0f} ms", f"{broker.peak_mib():.0f} MiB"]


def cold(folder: Path, count: int) -> None:
    stores = {folder / "empty": 0, folder / "full": count}
    for store, pending in stores.items():
        with natsy_serve(store) as broker:
            add_stream(broker)
            send(broker, schedules(pending, "s.later", time.time() + YEAR, spacing=1))
    rows = []
    for line in ("stream info S", "pub s.1 x -J", "pub s.later.{{ID}} x --schedule-after 1d --schedule-dest s.fired"):
        # In turns, so that a busy moment of the machine hits both alike.
        runs = [[timed([NATSY, "--store", str(store), *line.split()]) for store in stores] for _ in range(41)]
        empty, full = (statistics.median(times) * 1000 for times in zip(*runs, strict=True))
        rows.append([f"`{line}`", f"{empty:.1f} ms", f"{full:.1f} ms ({full / empty:.1f}x)"])
    print_table(["a cold local command", "no schedules", f"{count:,} pending"], rows)


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000
    with scratch() as folder:
        cold(folder, count)
        with natsy_serve(folder / "natsy") as broker:
            ours = measure(broker, count)
        with nats_server(folder / "peer") as broker:
            theirs = measure(broker, count)
    titles = [
        "CPU to store one",
        "CPU for a plain publish, before them",
        "the same, beside them",
        "firing as many at once",
        "longest wait for an answer meanwhile",
        "peak memory",
    ]
    print_table([f"{count:,} schedules", "natsy serve", "nats-server"], list(zip(titles, ours, theirs, strict=True)))


if __name__ == "__main__":
    main()
