"""Measures how the store's costs grow, and the shapes of work that could fall off a cliff.

    cargo build --release && python3 benches/scale.py [SECTION...]

It writes about 3 GB, in a scratch folder.
"""

import json
import shutil
import statistics
import sys
from collections.abc import Callable
from pathlib import Path

from bare import add_consumers, connect, frame, read_all, send, spread
from harness import NATSY, Broker, median_ms, nats_server, natsy_json, natsy_serve, print_table, scratch, timed


def add_stream(broker: Broker, *flags: str) -> None:
    natsy_json("-s", broker.url, "stream", "add", "S", "--subjects", "s.*", *flags)


def add_streams(broker: Broker, count: int) -> float:
    return send(broker, (frame(f"$JS.API.STREAM.CREATE.S{n}", json.dumps({"name": f"S{n}"}).encode()) for n in range(count)))


def on(store: Path, line: str) -> list[str]:
    return [NATSY, "--store", str(store), *line.split()]


def mib_on_disk(store: Path) -> str:
    return f"{sum(file.stat().st_size for file in (store / 'streams').rglob('*')) / 2**20:.1f} MiB on disk"


def recovery_ms(store: Path) -> float:
    """The first `stream info` after a kill that leaves nearly a whole segment to replay."""
    with natsy_serve(store) as broker:
        send(broker, spread(23_000))
        broker.process.kill()
    return timed(on(store, "stream info S")) * 1000


def sizes(folder: Path) -> None:
    rows = []
    for count in (1, 500_000, 5_000_000):
        store = folder / f"size-{count}"
        with natsy_serve(store) as broker:
            add_stream(broker)
            send(broker, spread(count))
            timed([NATSY, "-s", broker.url, "sub", "s.*", "--all", "-T", "--subjects-only"])
            peak = broker.peak_mib()
        cold = [median_ms(on(store, line)) for line in ("stream info S", f"stream get S {count // 2 + 1}", "pub s.1 x -J")]
        recovery = statistics.median(recovery_ms(store) for _ in range(5))
        rows.append([f"{count:,}", *(f"{ms:.1f} ms" for ms in [*cold, recovery]), f"{peak:.0f} MiB"])
        shutil.rmtree(store)
    print_table(["messages", "`stream info`", "`stream get`", "`pub -J`", "after `kill -9`", "broker's peak"], rows)


def ids(store: Path, count: int) -> str:
    with natsy_serve(store) as broker:
        add_stream(broker, "--dedupe-window", "1h")
        send(broker, (frame(f"s.{n % 1000}", message_id=f"id-{n}") for n in range(count)))
    assert natsy_json("--store", str(store), "pub", "s.1", "x", "--id", "id-0")["duplicate"]
    return f"cold `pub --id` {median_ms(on(store, 'pub s.1 x --id {{ID}}')):.1f} ms"


def subjects(store: Path, count: int) -> str:
    with natsy_serve(store) as broker:
        add_stream(broker)
        summary = f"written in {send(broker, spread(count, count)):.1f} s, {broker.peak_mib():.0f} MiB"
    return f"{summary}; cold `pub -J` {median_ms(on(store, 'pub s.1 x -J'), 5):.0f} ms"


def streams(store: Path, count: int) -> str:
    with natsy_serve(store) as broker:
        made = add_streams(broker, count)
        send(broker, (frame(f"S{n % count}") for n in range(count * 10)))
        summary = f"made in {made:.1f} s, {broker.peak_mib():.0f} MiB"
    return f"{summary}; cold `pub -J` {median_ms(on(store, 'pub S1 x -J'), 5):.0f} ms"


def consumers(store: Path, count: int) -> str:
    with natsy_serve(store) as broker:
        add_stream(broker)
        add_consumers(broker, count)
        summary = f"100,000 messages in {send(broker, spread(100_000)):.1f} s, {broker.peak_mib():.0f} MiB"
    return f"{summary}; cold `pub -J` {median_ms(on(store, 'pub s.1 x -J'), 5):.0f} ms"


def connections(store: Path, count: int) -> str:
    with natsy_serve(store) as broker:
        clients = [connect(broker) for _ in range(count)]
        for client in clients:
            client.sendall(b"SUB all 2\r\nPING\r\n")
        assert all(client.recv(4096) == b"PONG\r\n" for client in clients)
        clients[0].sendall(b"PUB all 0\r\n\r\n")
        assert all(client.recv(4096).startswith(b"MSG all") for client in clients)
        for client in clients:
            client.close()
        return f"{broker.peak_mib():.0f} MiB"


def queue(store: Path, count: int) -> str:
    with natsy_serve(store) as broker:
        add_stream(broker, "--retention", "workqueue")
        timed(on(store, "consumer add S worker --ack-wait 1h --max-pending 10000"))
        timed(on(store, "pub s.old x -J"))
        timed(on(store, "consumer next S worker --no-ack"))
        for _ in range(count // 250_000):
            send(broker, spread(250_000))
            timed(on(store, "sub --stream S --durable worker --ack --count 250000 --subjects-only"))
        assert natsy_json("--store", str(store), "stream", "info", "S")["state"]["messages"] == 1
    return mib_on_disk(store)


def rewrites(store: Path, count: int) -> str:
    with natsy_serve(store) as broker:
        add_stream(broker, "--max-msgs-per-subject", "1")
        send(broker, [frame("s.other")])
        send(broker, spread(count, 1))
    return mib_on_disk(store)


def shapes(folder: Path) -> None:
    cases: list[tuple[str, Callable[[Path, int], str], list[int]]] = [
        ("ids in the dedupe window", ids, [1, 1_000_000]),
        ("subjects", subjects, [100_000, 1_000_000]),
        ("streams", streams, [100, 1000]),
        ("consumers on one stream", consumers, [100, 1000]),
        ("connections", connections, [100, 1000]),
        ("messages through a work queue, past one that is stuck", queue, [5_000_000]),
        ("rewrites of one key", rewrites, [1_000_000]),
    ]
    rows = []
    for title, measure, counts in cases:
        for count in counts:
            rows.append([f"{count:,} {title}", measure(folder / "shape", count)])
            shutil.rmtree(folder / "shape")
    print_table(["with", "measured"], rows)


def cold(folder: Path) -> None:
    """Local commands that open the store, against the same on a store that is all but empty."""

    def fill(store: Path, keys: int, streams: int) -> None:
        with natsy_serve(store) as broker:
            natsy_json("-s", broker.url, "kv", "add", "B")
            send(broker, (frame(f"$KV.B.t{n % 1000}.k{n}") for n in range(keys)))
            add_streams(broker, streams)
            send(broker, (frame(f"S{n}") for n in range(streams)))

    stores = {"1 key": (1, 0), "1,000,000 keys": (1_000_000, 0), "100 streams": (1, 99), "1,000 streams": (1, 999)}
    for number, shape in enumerate(stores.values()):
        fill(folder / f"cold-{number}", *shape)
    lines = ("kv get B t0.k0", "pub $KV.B.new.{{ID}} x -J")
    times = [[median_ms(on(folder / f"cold-{number}", line)) for line in lines] for number in range(len(stores))]
    rows = [
        [title, *(f"{ms:.1f} ms ({ms / least:.1f}x)" for ms, least in zip(own, times[0], strict=True))]
        for title, own in zip(stores, times, strict=True)
    ]
    print_table(["a store with", "cold `kv get`", "cold `pub -J`"], rows)


def cliffs_of(broker: Broker) -> list[float]:
    add_stream(broker)
    send(broker, spread(500_000, 100_000))
    # Other subjects each time, since a repeat would find its indexes loaded.
    rare = [
        statistics.median(timed([NATSY, "-s", broker.url, "sub", f"{stem}.{n}", "--all", "-T"]) for n in numbers) * 1000
        for stem, numbers in (("s", range(77, 100_000, 20_000)), ("*", range(10_077, 100_000, 20_000)))
    ]
    natsy_json("-s", broker.url, "stream", "purge", "S", "--force")
    add_consumers(broker, 50, "none")
    written = send(broker, spread(20_000))
    return [*rare, written * 1000, read_all(broker, 50, 20_000) * 1000]


def cliffs(folder: Path) -> None:
    with natsy_serve(folder / "cliffs") as broker:
        ours = cliffs_of(broker)
    theirs = [float("nan")] * len(ours)
    if shutil.which("nats-server"):
        with nats_server(folder / "peer") as broker:
            theirs = cliffs_of(broker)
    titles = [
        "read 1 subject of 100,000, in 500,000 messages",
        "the same, through a wildcard",
        "publish 20,000 under 50 consumers",
        "50 consumers read those 20,000 each",
    ]
    rows = [[title, f"{a:,.0f}", f"{b:,.0f}"] for title, a, b in zip(titles, ours, theirs, strict=True)]
    print_table(["milliseconds", "natsy serve", "nats-server"], rows)


def main() -> None:
    sections = {section.__name__: section for section in (sizes, shapes, cold, cliffs)}
    with scratch() as folder:
        for name in sys.argv[1:] or sections:
            sections[name](folder)


if __name__ == "__main__":
    main()
