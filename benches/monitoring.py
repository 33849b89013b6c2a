"""Measures the monitoring pages of a large broker, and how long they hold another client, beside nats-server.

cargo build --release && python3 benches/monitoring.py [STREAMS [CONNECTIONS]]
"""

import json
import resource
import socket
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

from bare import connect, frame, send
from harness import NATSY, TIME_LIMIT, Broker, print_table, scratch, started

CONSUMERS_EACH = 10
SUBSCRIPTIONS_EACH = 20
PAGES = [
    "/healthz",
    "/varz",
    "/connz",
    "/connz?limit=100000&subs=detail&sort=pending",
    "/subsz?subs=1&limit=10000000",
    "/jsz?consumers=1&config=1",
    "/metrics",
]
REQUESTS = {"CONNZ": {"limit": 100_000, "subscriptions": True}, "JSZ": {"consumer": True, "config": True}}


def fill(broker: Broker, streams: int, connections: int, stack: ExitStack) -> None:
    names = [f"S{n}" for n in range(streams)]
    send(broker, (frame(f"$JS.API.STREAM.CREATE.{name}", json.dumps({"name": name}).encode()) for name in names))
    for n in range(CONSUMERS_EACH):
        bodies = ((name, json.dumps({"stream_name": name, "config": {"durable_name": f"c{n}"}})) for name in names)
        send(broker, (frame(f"$JS.API.CONSUMER.CREATE.{name}.c{n}", body.encode()) for name, body in bodies))
    for n in range(connections):
        client = stack.enter_context(connect(broker))
        client.sendall(b"".join(b"SUB c.%d.%d s%d\r\n" % (n, sid, sid) for sid in range(SUBSCRIPTIONS_EACH)))
        ping(client)


def ping(client: socket.socket) -> None:
    client.sendall(b"PING\r\n")
    while b"PONG" not in (answer := client.recv(4096)):
        assert answer, "the broker closed the connection"
        client.sendall(b"PONG\r\n" if b"PING" in answer else b"")


def fetch(port: int, path: str) -> int:
    """The page's size, or 0 if there is no such page."""
    with socket.create_connection(("127.0.0.1", port), TIME_LIMIT) as page:
        page.sendall(f"GET {path} HTTP/1.0\r\n\r\n".encode())
        first = page.recv(1 << 16)
        size = len(first) + sum(map(len, iter(partial(page.recv, 1 << 16), b"")))
    return size if b" 200 " in first[:16] else 0


def request(broker: Broker, endpoint: str) -> int:
    """The answer's size, or 0 if this user gets no such document."""
    with connect(broker) as client, client.makefile("rb") as answers:
        client.sendall(frame(f"$SYS.REQ.SERVER.PING.{endpoint}", json.dumps(REQUESTS[endpoint]).encode()))
        size = int(answers.readline().split()[-1])
        return size if b'"data"' in answers.read(size)[:2000] else 0


def beside_pings(broker: Broker, job: Callable[[], int]) -> str:
    longest = 0.0
    with connect(broker) as client, ThreadPoolExecutor(1) as pool:
        start, running = time.perf_counter(), pool.submit(job)
        while not longest or not running.done():
            before = time.perf_counter()
            ping(client)
            longest = max(longest, time.perf_counter() - before)
            time.sleep(0.001)
        size, elapsed = running.result(), time.perf_counter() - start
    return f"{size / 2**20:.1f} MiB in {elapsed * 1000:.0f} ms; {longest * 1000:.0f} ms" if size else "-"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def main() -> None:
    streams = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    connections = int(sys.argv[2]) if len(sys.argv) > 2 else 10_000
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, connections + 1000), most_files))
    columns = []
    with scratch() as folder:
        ours = [NATSY, "serve", "--port", "0", "--store", str(folder / "natsy")]
        theirs = ["nats-server", "-a", "127.0.0.1", "-p", "-1", "-js", "-sd", str(folder / "peer")]
        for command, marker in [(ours, "nats://"), (theirs, "client connections on ")]:
            port = free_port()
            with started([*command, "-m", str(port)], marker) as broker, ExitStack() as stack:
                fill(broker, streams, connections, stack)
                column = [beside_pings(broker, partial(fetch, port, path)) for path in PAGES]
                # Without a system account, nats-server does not answer these.
                asked = (beside_pings(broker, partial(request, broker, it)) if command is ours else "-" for it in REQUESTS)
                columns.append([*column, *asked])
    print(f"{streams:,} streams, {streams * CONSUMERS_EACH:,} consumers, {connections:,} connections.")
    print("Each cell: the answer's size and time; the longest that another client's ping waited meanwhile.\n")
    titles = [f"`{it}`" for it in [*PAGES, *(f"$SYS.REQ.SERVER.PING.{it}" for it in REQUESTS)]]
    print_table(["", "natsy serve", "nats-server"], list(zip(titles, *columns, strict=True)))


if __name__ == "__main__":
    main()
