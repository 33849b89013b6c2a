"""How fast a filter runs from one stream to another and through a search, and the memory of each.

    cargo build --release && python3 benches/steps.py

It needs jq, nats and nats-server on PATH. Run it on a quiet machine.
"""

import argparse
import json
import shlex
import statistics
from pathlib import Path

from harness import NATSY, nats_server, natsy_json, peak_mib_of, print_table, scratch, timed, wait_until_free

RESHAPE = "{id, total, customer: .customer.name}"
SELECT = "select(.total >= 990) | .id"


def write_orders(path: Path, count: int) -> None:
    with path.open("w") as file:
        for number in range(count):
            customer = {"name": f"customer {number % 997}", "region": "eu"}
            order = {"id": number, "total": number % 1000, "customer": customer, "items": ["pen", "ink"], "state": "created"}
            print(json.dumps(order, separators=(",", ":")), file=file)


def load(target: list[str], orders: Path) -> float:
    natsy_json(*target, "stream", "add", "IN", "--subjects", "in")
    return timed([NATSY, *target, "pub", "in", "--lines", "-J"], orders)


def step(store: Path, orders: Path, count: int) -> tuple[float, float, float]:
    """Seconds to publish the orders and to run them through a step, and the step's peak memory."""
    target = ["--store", str(store)]
    publishing = load(target, orders)
    natsy_json(*target, "stream", "add", "OUT", "--subjects", "out")
    work = [NATSY, *target, "work", "IN", "--jq", RESHAPE, "--publish", "out", "-T"]
    working = timed([*work, "timed"])
    if natsy_json(*target, "stream", "info", "OUT")["state"]["messages"] != count:
        raise SystemExit("the step did not store one result for each order")
    memory = peak_mib_of([*work, "weighed"])
    wait_until_free(store)
    return publishing, working, memory


def search(folder: Path, orders: Path, count: int, runs: int) -> tuple[float, float, float]:
    """Seconds for the pipe and for natsy to search a nats-server, and natsy's peak memory."""
    with nats_server(folder / "server") as server:
        load(["-s", server.url], orders)
        ours = [NATSY, "-s", server.url, "stream", "search", "IN", "--raw", "--jq", SELECT]
        theirs = f"nats -s {server.url} sub --stream IN --all --raw --count {count} | jq -c {shlex.quote(SELECT)}"
        found = [folder / "theirs", folder / "ours"]
        commands = [["sh", "-c", f"{line} > {shlex.quote(str(path))}"] for line, path in zip([theirs, shlex.join(ours)], found)]
        piped, searched = (statistics.median(timed(command) for _ in range(runs)) for command in commands)
        if found[0].read_bytes() != found[1].read_bytes():
            raise SystemExit("the two searches found different orders")
        return piped, searched, peak_mib_of(ours)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, nargs="+", default=[100_000, 1_000_000], help="each at least 1000")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    steps, searches = [], []
    for count in options.messages:
        with scratch() as folder:
            orders = folder / "orders"
            write_orders(orders, count)
            runs = [step(folder / f"store-{run}", orders, count) for run in range(options.runs)]
            publishing, working, memory = (statistics.median(column) for column in zip(*runs))
            steps.append([f"{count:,}", f"{count / publishing:,.0f}", f"{count / working:,.0f}", f"{publishing / working:.2f}", f"{memory:.0f}"])
            piped, searched, memory = search(folder, orders, count, options.runs)
            searches.append([f"{count:,}", f"{count / piped:,.0f}", f"{count / searched:,.0f}", f"{piped / searched:.1f}", f"{memory:.0f}"])
    print_table(["messages", "`pub --lines -J`, a second", "`work --jq --publish`, a second", "ratio (goal 0.25)", "worker's MiB"], steps)
    print_table(["messages", "`nats sub --raw \\| jq`, a second", "`stream search --jq`, a second", "ratio (goal 3)", "natsy's MiB"], searches)


if __name__ == "__main__":
    main()
