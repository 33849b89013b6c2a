"""Backs a stream up and restores it: natsy on its own broker, beside `nats` on nats-server.

    cargo build --release && python3 benches/backups.py

natsy syncs the backup's files and the restored stream before it ends, and the peers do not.
Each broker is started anew before a backup and before a restore, so that its peak memory is that step's.
"""

import argparse
import base64
import json
import random
import shutil
import statistics
from collections import defaultdict
from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from harness import NATSY, Broker, natsy_json, natsy_serve, peak_mib_of, print_table, scratch, started, timed

STEPS = ("backup", "restore")


@dataclass(frozen=True)
class Shape:
    title: str
    messages: int
    size: int
    subjects: int
    # The share of each body that cannot be compressed.
    noise: float = 0.25


SHAPES = [
    Shape("128 bytes, 1,000 subjects", 1_000_000, 128, 1000),
    Shape("the same, a tenth as many", 100_000, 128, 1000),
    Shape("128 bytes, a subject each", 500_000, 128, 500_000),
    Shape("16 KiB", 20_000, 16 << 10, 1),
    Shape("16 KiB, incompressible", 20_000, 16 << 10, 1, noise=1),
]


@dataclass(frozen=True)
class Side:
    cli: str
    store: Path

    def broker(self) -> AbstractContextManager[Broker]:
        if self.cli == NATSY:
            return natsy_serve(self.store)
        return started(["nats-server", "-a", "127.0.0.1", "-p", "-1", "-js", "-sd", str(self.store)], "client connections on ")

    def command(self, broker: Broker, step: str, folder: Path) -> list[str]:
        words = ["backup", "stream", "S"] if step == "backup" else ["backup", "restore", "stream"]
        return [self.cli, "-s", broker.url, "--timeout", "60s", *words, str(folder), "--no-progress"]


def lines(shape: Shape, messages: int) -> Iterator[str]:
    rng, noisy = random.Random(1), int(shape.size * shape.noise)
    for number in range(messages):
        body = rng.randbytes(noisy) + b"x" * (shape.size - noisy)
        yield json.dumps({"subject": f"s.{number % shape.subjects}", "data_base64": base64.b64encode(body).decode()}) + "\n"


def fill(side: Side, source: Path) -> None:
    with side.broker() as broker:
        natsy_json("-s", broker.url, "stream", "add", "S", "--subjects", "s.*")
        timed([NATSY, "-s", broker.url, "--timeout", "60s", "pub", "--jsonl", "-J"], stdin=source)


def run(side: Side, step: str, saved: Path, messages: int, weighs_cli: bool) -> tuple[float, float]:
    """The command's seconds, or its peak memory if it `weighs_cli`; and the broker's peak memory."""
    with side.broker() as broker:
        if step == "backup":
            shutil.rmtree(saved, ignore_errors=True)
        command = side.command(broker, step, saved)
        figure = peak_mib_of(command) if weighs_cli else timed(command)
        peak = broker.peak_mib()
        assert natsy_json("-s", broker.url, "stream", "info", "S")["state"]["messages"] == messages
        if step == "backup":
            natsy_json("-s", broker.url, "stream", "rm", "S", "--force")
        return figure, peak


def compare(folder: Path, shape: Shape, messages: int, rounds: int) -> Iterator[list[str]]:
    sides, source, saved = [Side(NATSY, folder / "ours"), Side("nats", folder / "theirs")], folder / "input", folder / "saved"
    with open(source, "w") as file:
        file.writelines(lines(shape, messages))
    for side in sides:
        fill(side, source)
    source.unlink()
    seconds: defaultdict[tuple[Side, str], list[float]] = defaultdict(list)
    memory = {}
    for weighs_cli in [False] * rounds + [True]:
        for side in sides:
            for step in STEPS:
                figure, peak = run(side, step, saved, messages, weighs_cli)
                if weighs_cli:
                    memory[side, step] = f"{figure:.0f} + {peak:.0f}"
                else:
                    seconds[side, step].append(figure)
    for step in STEPS:
        ours, theirs = (statistics.median(seconds[side, step]) for side in sides)
        times = [f"{ours:.2f}", f"{theirs:.2f}", f"{theirs / ours:.1f}x"]
        yield [shape.title, f"{messages:,}", step, *times, *(memory[side, step] for side in sides)]
    for side in sides:
        shutil.rmtree(side.store)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of messages")
    options = parser.parse_args()
    with scratch() as folder:
        rows = [row for shape in SHAPES for row in compare(folder, shape, max(1, int(shape.messages * options.scale)), options.rounds)]
    memory = [f"{name}, MiB (command + broker)" for name in ("natsy", "nats")]
    print_table(["stream", "messages", "step", "natsy, s", "nats, s", "ratio", *memory], rows)


if __name__ == "__main__":
    main()
