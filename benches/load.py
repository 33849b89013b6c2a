"""Runs each workload on natsy and then on nats-server, and prints one table with the ratios.

    cargo build --release && python3 benches/load.py [WORKLOAD...]

A row holds when natsy takes no more CPU for an operation than nats-server, and no other client
waits over 50 ms. It exits 1 unless all do. Run it on a quiet machine.
"""

import argparse
import random
import shutil
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from client import Client
from harness import Broker, nats_server, natsy_serve, print_table, scratch
from meter import Meter, Reading
from workloads import WORKLOADS, Workload

LONGEST_WAIT = 0.05
Starter = Callable[[Path], AbstractContextManager[Broker]]


def play(workload: Workload, start: Starter, folder: Path, seconds: float) -> tuple[dict[str, Reading], float]:
    """Gives the readings, and the broker's peak memory in MiB."""
    random.seed(1)
    with start(folder) as broker:
        meter = Meter(broker, seconds)
        workload(meter, Client(broker.url))
        peak = broker.peak_mib()
        broker.process.kill()
    shutil.rmtree(folder, ignore_errors=True)
    return meter.readings, peak


def holds(ours: Reading, theirs: Reading) -> bool:
    return ours.cpu_micros_each <= theirs.cpu_micros_each and ours.longest_wait <= LONGEST_WAIT


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workloads", nargs="*", metavar="WORKLOAD", help=f"any of: {', '.join(WORKLOADS)}")
    parser.add_argument("--seconds", type=float, default=2, help="how long each operation is repeated")
    options = parser.parse_args()
    if unknown := set(options.workloads) - set(WORKLOADS):
        parser.error(f"no such workload: {', '.join(sorted(unknown))}")
    rows, verdicts = [], []
    with scratch() as folder:
        for name in options.workloads or WORKLOADS:
            print(f"running {name}", file=sys.stderr)
            (own, own_peak), (peer, peer_peak) = (
                play(WORKLOADS[name], start, folder / "store", options.seconds) for start in (natsy_serve, nats_server)
            )
            for title, ours in own.items():
                theirs = peer[title]
                verdicts.append(holds(ours, theirs))
                rows.append([
                    title,
                    f"{ours.cpu_micros_each:,.1f} / {theirs.cpu_micros_each:,.1f}",
                    f"{theirs.cpu_micros_each / ours.cpu_micros_each:.1f}x",
                    f"{ours.longest_wait * 1000:,.0f} / {theirs.longest_wait * 1000:,.0f}",
                    f"{ours.rate:,.0f} / {theirs.rate:,.0f}",
                    f"{own_peak:.0f} / {peer_peak:.0f}",
                    "yes" if verdicts[-1] else "no",
                ])
    print_table(["natsy / nats-server", "CPU, µs each", "ratio", "longest wait, ms", "a second", "peak MiB", "holds"], rows)
    print(f"{sum(verdicts)} of {len(verdicts)} hold")
    sys.exit(not all(verdicts))


if __name__ == "__main__":
    main()
