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

# The first of each is plain, and takes natsy's short cut. The second does not.
RESHAPES = ["{id, total, customer: .customer.name}", "{id, items: (.items | length)}"]
SELECTIONS = ["select(.total >= 990) | .id", 'select(.customer.name | test("99$")) | .id']


def write_orders(path: Path, count: int) -> None:
    with path.open("w") as file:
        for number in range(count):
            customer = {"name": f"customer {number % 997}", "region": "eu"}
            order = {"id": number, "total": number % 1000, "customer": customer, "items": ["pen", "ink"], "state": "created"}
            print(json.dumps(order, separators=(",", ":")), file=file)


def load(target: list[str], orders: Path) -> float:
    natsy_json(*target, "stream", "add", "IN", "--subjects", "in")
    return timed([NATSY, *target, "pub", "in", "--lines", "-J"], orders)


def step(store: Path, orders: Path, count: int, reshape: str) -> tuple[float, float, float]:
    """Seconds to publish the orders and to run them through a step, and the step's peak memory."""
    target = ["--store", str(store)]
    publishing = load(target, orders)
    natsy_json(*target, "stream", "add", "OUT", "--subjects", "out")
    work = [NATSY, *target, "work", "IN", "--jq", reshape, "--publish", "out", "-T"]
    working = timed([*work, "timed"])
    if natsy_json(*target, "stream", "info", "OUT")["state"]["messages"] != count:
        raise SystemExit("the step did not store one result for each order")
    memory = peak_mib_of([*work, "weighed"])
    wait_until_free(store)
    return publishing, working, memory


def cell(jq: str) -> str:
    return "`" + jq.replace("|", "\\|") + "`"


def step_row(folder: Path, orders: Path, count: int, runs: int, reshape: str) -> list[str]:
    stores = [folder / f"step-{RESHAPES.index(reshape)}-{run}" for run in range(runs)]
    publishing, working, memory = map(statistics.median, zip(*(step(store, orders, count, reshape) for store in stores)))
    return [cell(reshape), f"{count:,}", f"{count / publishing:,.0f}", f"{count / working:,.0f}", f"{publishing / working:.2f}", f"{memory:.0f}"]


def search_row(folder: Path, url: str, count: int, runs: int, selection: str) -> list[str]:
    """The pipe and natsy both search the nats-server at `url`, and natsy also its own store."""
    search = ["stream", "search", "IN", "--raw", "--jq", selection]
    remote, local = [NATSY, "-s", url, *search], [NATSY, "--store", str(folder / "searched"), *search]
    pipe = f"nats -s {url} sub --stream IN --all --raw --count {count} | jq -c {shlex.quote(selection)}"
    found, seconds = folder / "found", []
    outputs = set()
    for line in (pipe, shlex.join(remote), shlex.join(local)):
        seconds.append(statistics.median(timed(["sh", "-c", f"{line} > {shlex.quote(str(found))}"]) for _ in range(runs)))
        outputs.add(found.read_bytes())
    if len(outputs) > 1:
        raise SystemExit("the searches found different orders")
    ours = [f"{count / taken:,.0f} ({seconds[0] / taken:.1f}x)" for taken in seconds[1:]]
    return [cell(selection), f"{count:,}", f"{count / seconds[0]:,.0f}", *ours, f"{peak_mib_of(remote):.0f}"]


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
            steps += [step_row(folder, orders, count, options.runs, reshape) for reshape in RESHAPES]
            with nats_server(folder / "server") as server:
                load(["-s", server.url], orders)
                load(["--store", str(folder / "searched")], orders)
                searches += [search_row(folder, server.url, count, options.runs, selection) for selection in SELECTIONS]
            wait_until_free(folder / "searched")
    print_table(["filter", "messages", "`pub --lines -J`", "`work --jq --publish`", "ratio", "worker's MiB"], steps)
    print_table(["filter", "messages", "`nats sub --raw \\| jq`", "natsy, on nats-server", "natsy, local", "natsy's MiB"], searches)


if __name__ == "__main__":
    main()
