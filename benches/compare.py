"""Runs natsy and the peers on PATH in turn, and prints the medians and their ratios.

    cargo build --release --bins --examples && python3 benches/compare.py

Both brokers get the same load generators: `natsy bench`, and a bare socket for the rows where
`natsy bench` costs nearly as much as the broker. Run it on a quiet machine.
"""

import argparse
import os
import shutil
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bare import add_consumers, pipeline, read_all
from harness import (
    BARE_PUBLISHER,
    NATSY,
    Broker,
    median_ms,
    nats_server,
    natsy_json,
    natsy_serve,
    peak_mib_of,
    print_table,
    scratch,
    timed,
    wait_until_free,
)

LINES = 100_000
Samples = defaultdict[tuple[str, str], list[float]]


@dataclass(frozen=True)
class Work:
    title: str
    arguments: str
    messages: int = 200_000
    # The peer's sync interval, and its share of the messages where it is too slow for all of them.
    sync: str = "2m"
    peer_share: float = 1


WORK = [
    *(
        Work(f"{title}, {subjects:,} subject{'s' * (subjects > 1)}", f"{arguments} --subjects {subjects}")
        for title, arguments in [
            ("pipelined publish", "js pub async"),
            ("durable pull with acks", "js consume"),
            ("work queue with acks", "js consume --workqueue"),
            ("replay", "js ordered"),
        ]
        for subjects in (1, 1000)
    ),
    Work("pipelined publish, both syncing", "js pub async", sync="always", peer_share=0.025),
    Work("one publish at a time, both syncing", "js pub sync", 4000, sync="always"),
    Work("core publish to 1 subscriber", "pub --subscribers 1", 500_000),
    Work("core publish to 4 subscribers", "pub --subscribers 4", 250_000),
    Work("pipelined publish, 16 KiB", "js pub async --size 16KiB", 10_000),
    Work("pipelined publish, 16 KiB, both syncing", "js pub async --size 16KiB", 10_000, "always", 0.25),
    Work("durable pull with acks, 16 KiB", "js consume --size 16KiB", 10_000),
]
BARE_PUBLISH = {
    1: Work("pipelined publish from a bare socket, 1 subject", ""),
    1000: Work("pipelined publish from a bare socket, 1,000 subjects", ""),
}
BARE_REPLAY = Work("replay to a bare socket, 1,000 subjects", "")


def drive(name: str, broker: Broker, sync: str | None, rates: Samples, cpu: Samples) -> None:
    for work in (work for work in WORK if sync in (None, work.sync)):
        messages = int(work.messages * (work.peer_share if sync else 1))
        broker.rest()
        before = broker.cpu_seconds()
        result = natsy_json("-s", broker.url, "bench", *work.arguments.split(), "--msgs", str(messages))
        rates[work.title, name].append(result["messages_per_second"])
        cpu[work.title, name].append((broker.cpu_seconds() - before) / messages * 1e6)
    if sync != "always":
        drive_bare(name, broker, rates, cpu)


def drive_bare(name: str, broker: Broker, rates: Samples, cpu: Samples) -> None:
    def measure(work: Work, run: Callable[[int], float]) -> None:
        broker.rest()
        before = broker.cpu_seconds()
        rates[work.title, name].append(work.messages / run(work.messages))
        cpu[work.title, name].append((broker.cpu_seconds() - before) / work.messages * 1e6)

    for subjects, work in BARE_PUBLISH.items():
        natsy_json("-s", broker.url, "stream", "add", "S", "--subjects", "s.*")
        measure(work, partial(pipeline, broker, subjects))
        if subjects > 1:
            add_consumers(broker, 1, "none")
            measure(BARE_REPLAY, partial(read_all, broker, 1))
        natsy_json("-s", broker.url, "stream", "rm", "S", "--force")


def compare_brokers(folder: Path, rounds: int) -> None:
    rates: Samples = defaultdict(list)
    cpu: Samples = defaultdict(list)
    memory: defaultdict[str, list[float]] = defaultdict(list)
    for _ in range(rounds):
        with natsy_serve(folder / "served") as broker:
            drive("natsy", broker, None, rates, cpu)
            memory["natsy"].append(broker.peak_mib())
        for sync in ("2m", "always") if shutil.which("nats-server") else ():
            with nats_server(folder / "peer", sync) as broker:
                drive("peer", broker, sync, rates, cpu)
                memory[sync].append(broker.peak_mib())
    rows = []
    for work in [*BARE_PUBLISH.values(), BARE_REPLAY, *WORK]:
        ours, theirs = (median(rates[work.title, name]) for name in ("natsy", "peer"))
        costs = [f"{median(cpu[work.title, name]):.1f}" for name in ("natsy", "peer")]
        rows.append([work.title, f"{ours:,.0f}", f"{theirs:,.0f}", f"{ours / theirs:.1f}x", " / ".join(costs)])
    ours, theirs = median(memory["natsy"]), median(memory["2m"])
    rows.append(["peak memory, MiB", f"{ours:.0f}", f"{theirs:.0f}", f"{theirs / ours:.1f}x less", ""])
    print_table(["messages a second", "natsy serve", "nats-server", "ratio", "broker CPU, µs each"], rows)


def median(samples: list[float]) -> float:
    return statistics.median(samples) if samples else float("nan")


def time_commands(name: str, program: list[str], manage: list[str], lines: Path, times: Samples) -> None:
    """`manage` is natsy aimed at the same broker as `program`."""

    def fresh_stream(stream: str) -> None:
        timed([*manage, "stream", "add", stream, "--subjects", f"{stream}.*"])

    def record(title: str, command: list[str], stdin: Path | None = None) -> None:
        times[title, name].append(timed(command, stdin) * 1000)

    fresh_stream("one")
    one = [*program, "pub", "one.a", "body", "-J"]
    times["one `pub -J`", name].append(median_ms(one))
    times["one `pub -J`, peak MiB", name].append(peak_mib_of(one))
    fresh_stream("many")
    publish = [*program, "pub", "many.a", "-J", "--send-on", "newline", "--force-stdin", "--quiet"]
    record(f"{LINES:,} lines into `pub -J`", publish, lines)
    assert natsy_json(*manage[1:], "stream", "info", "many")["state"]["messages"] == LINES
    record(f"{LINES:,} messages out of `sub --all --raw -T`", [*program, "sub", "many.a", "--all", "--raw", "-T"])
    for stream in ("one", "many"):
        timed([*manage, "stream", "rm", stream, "--force"])


def compare_commands(folder: Path, rounds: int) -> None:
    lines, store = folder / "lines", folder / "local"
    lines.write_text(f"{'x' * 128}\n" * LINES)
    times: Samples = defaultdict(list)
    floor: list[float] = []
    for _ in range(rounds):
        local = [NATSY, "--store", str(store)]
        time_commands("local", local, local, lines, times)
        if shutil.which("nats-server"):
            with nats_server(folder / "peer") as server:
                remote = [NATSY, "-s", server.url]
                time_commands("remote", remote, remote, lines, times)
                timed([*remote, "stream", "add", "floor", "--subjects", "floor"])
                floor.append(median_ms([BARE_PUBLISHER, server.url]))
                if shutil.which("nats"):
                    time_commands("peer", ["nats", "-s", server.url], remote, lines, times)
        wait_until_free(store)
    rows = []
    for title in dict.fromkeys(title for title, _ in list(times)):
        peer = median(times[title, "peer"])
        ours = [median(times[title, name]) for name in ("local", "remote")]
        rows.append([title, *(f"{ms:,.1f} ({peer / ms:.1f}x)" for ms in ours), f"{peer:,.1f}"])
    print_table(["milliseconds", "natsy, local", "natsy, on nats-server", "nats, on nats-server"], rows)
    print(f"A bare async-nats program that publishes once: {median(floor):.1f} ms")


def disk_limit(folder: Path, size: int, batch: int, messages: int) -> float:
    """Messages a second that a bare append log takes, with a sync for each batch."""
    records, start = b"x" * size * batch, time.perf_counter()
    with open(folder / "bare", "wb", buffering=0) as log:
        for _ in range(messages // batch):
            log.write(records)
            os.fdatasync(log.fileno())
    elapsed = time.perf_counter() - start
    (folder / "bare").unlink()
    return messages / elapsed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only", choices=["brokers", "commands"])
    options = parser.parse_args()
    for peer in ("nats-server", "nats"):
        if not shutil.which(peer):
            print(f"{peer} is not on PATH, so its figures are missing", file=sys.stderr)
    with scratch() as folder:
        if options.only != "commands":
            compare_brokers(folder, options.rounds)
            for size, batch, messages in ((170, 1000, 500_000), (16 << 10, 125, 10_000)):
                limit = median([disk_limit(folder, size, batch, messages) for _ in range(5)])
                print(f"A bare append log, syncing every {batch:,} records of {size:,} bytes: {limit:,.0f} a second\n")
        if options.only != "brokers":
            compare_commands(folder, options.rounds)


if __name__ == "__main__":
    main()
