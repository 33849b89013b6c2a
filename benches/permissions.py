"""What logins and permissions cost natsy's broker: in publishing, in starting, and while bcrypt runs.

    cargo build --release && python3 benches/permissions.py [--before OLDER_NATSY]

It exits 1 if permissions take 10% or more off a rate of publishing. Run it on a quiet machine.
"""

import argparse
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from bare import BODY, connect, pipeline
from harness import NATSY, Broker, natsy_json, print_table, scratch, started

SUBJECTS = 1000
MOST_COST = 0.10
PASSWORD = "a password for a benchmark"
CONFIG = """
authorization {
  timeout: 60
  users: [{
    user: app
    password: "%s"
    permissions: {
      publish: { allow: ["orders.>", "billing.*.created", "audit.>", "$JS.ACK.>", "s.*"], deny: ["s.secret", "orders.refunds.>"] }
      subscribe: { allow: ["reply", "_INBOX.>", "s.*"], deny: "s.secret" }
    }
  }]
}
"""


def serve_command(natsy: str, folder: Path, config: Path | None) -> list[str]:
    return [natsy, "serve", "--port", "0", "--store", str(folder), *(["-c", str(config)] if config else [])]


@contextmanager
def serve(natsy: str, config: Path | None) -> Iterator[tuple[Broker, Path]]:
    with scratch() as folder, started(serve_command(natsy, folder / "store", config), "nats://") as broker:
        if config:
            broker.login = b',"user":"app","pass":"%s"' % PASSWORD.encode()
        yield broker, folder / "store"


def round_trip(client: socket.socket, frames: bytes = b"") -> None:
    client.sendall(frames + b"PING\r\n")
    answer = b""
    while b"PONG" not in answer:
        answer += client.recv(4096) or sys.exit(f"the broker closed the connection: {answer!r}")
    assert b"-ERR" not in answer, answer


def core(broker: Broker, messages: int, has_subscriber: bool) -> float:
    burst = b"".join(b"PUB s.%d %d\r\n%s\r\n" % (n, len(BODY), BODY) for n in range(SUBJECTS))
    bursts = messages // SUBJECTS

    def read(subscriber: socket.socket) -> None:
        # A delivery is its frame and the subscription's id.
        left = (len(burst) + SUBJECTS * len(" 2")) * bursts
        while left > 0:
            left -= len(subscriber.recv(1 << 20) or sys.exit("the broker closed the connection"))

    with connect(broker) as publisher, connect(broker) as subscriber, ThreadPoolExecutor() as pool:
        round_trip(subscriber, b"SUB s.* 2\r\n" if has_subscriber else b"")
        round_trip(publisher)
        start, reading = time.perf_counter(), pool.submit(read, subscriber) if has_subscriber else None
        for _ in range(bursts):
            publisher.sendall(burst)
        round_trip(publisher)
        if reading:
            reading.result()
        return time.perf_counter() - start


def to_stream(broker: Broker, store: Path, messages: int) -> float:
    natsy_json("stream", "add", "S", "--subjects", "s.*", "--store", str(store))
    return pipeline(broker, SUBJECTS, messages)


def rate(natsy: str, config: Path | None, messages: int, publish: Callable[[Broker, Path, int], float]) -> float:
    with serve(natsy, config) as (broker, store):
        # The first login pays for bcrypt, which is no part of publishing.
        with connect(broker) as client:
            round_trip(client)
        return messages / publish(broker, store, messages)


def start_ms(natsy: str, config: Path | None, folder: Path) -> float:
    # An older natsy may not open a newer one's store.
    store, start = folder / ("store" if natsy == NATSY else "older"), time.perf_counter()
    with started(serve_command(natsy, store, config), "nats://"):
        return (time.perf_counter() - start) * 1000


def waits_beside_bcrypt(config: Path, logins: int) -> tuple[float, float]:
    """Milliseconds for each wrong password, and the longest that another client waits meanwhile."""
    with serve(NATSY, config) as (broker, _), connect(broker) as client, ThreadPoolExecutor(logins) as pool:
        round_trip(client)

        def log_in_wrongly() -> None:
            with connect(Broker(broker.process, broker.url, b',"user":"app","pass":"wrong"')) as stranger:
                assert b"Authorization Violation" in stranger.recv(4096)

        start, longest = time.perf_counter(), 0.0
        attempts = [pool.submit(log_in_wrongly) for _ in range(logins)]
        while not all(attempt.done() for attempt in attempts):
            asked = time.perf_counter()
            round_trip(client)
            longest = max(longest, time.perf_counter() - asked)
            time.sleep(0.001)
        for attempt in attempts:
            attempt.result()
        return (time.perf_counter() - start) * 1000 / logins, longest * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--before", metavar="OLDER_NATSY", help="also measure this binary, without a file")
    parser.add_argument("--messages", type=int, default=3_000_000, help="in each core run; a stream gets a sixth")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--cost", type=int, default=11, help="bcrypt's")
    options = parser.parse_args()
    with scratch() as folder:
        hashing = [NATSY, "server", "passwd", "--pass", PASSWORD, "--cost", str(options.cost)]
        config = folder / "server.conf"
        config.write_text(CONFIG % subprocess.run(hashing, capture_output=True, text=True, check=True).stdout.strip())
        setups: dict[str, tuple[str, Path | None]] = {"no file": (NATSY, None), "with permissions": (NATSY, config)}
        if options.before:
            setups["before"] = (options.before, None)

        def medians(measure: Callable[..., float], rounds: int, *arguments: object) -> list[float]:
            """The setups take turns, so that a slow minute touches all alike."""
            runs = [[measure(natsy, file, *arguments) for natsy, file in setups.values()] for _ in range(rounds)]
            return [statistics.median(column) for column in zip(*runs, strict=True)]

        loads: list[tuple[str, int, Callable[[Broker, Path, int], float]]] = [
            ("core, to nobody", options.messages, lambda broker, _, count: core(broker, count, False)),
            ("core, to a subscriber", options.messages, lambda broker, _, count: core(broker, count, True)),
            ("to a stream, pipelined", options.messages // 6 // SUBJECTS * SUBJECTS, to_stream),
        ]
        rows, costs = [], []
        for title, messages, publish in loads:
            rates = medians(rate, options.rounds, messages, publish)
            costs.append(1 - rates[1] / rates[0])
            rows.append([title, *(f"{each:,.0f}" for each in rates), f"{costs[-1]:.1%}"])
        print_table(["messages a second", *setups, "cost of permissions"], rows)
        starts = medians(start_ms, options.rounds * 6, folder)
        print_table(["ms", *setups], [["until serve is ready", *(f"{each:.1f}" for each in starts)]])
        each, longest = waits_beside_bcrypt(config, 20)
        print(f"bcrypt at cost {options.cost} takes {each:.0f} ms a login; another client's longest wait was {longest:.1f} ms")
    sys.exit(max(costs) >= MOST_COST)


if __name__ == "__main__":
    main()
