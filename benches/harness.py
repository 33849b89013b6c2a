"""Starts brokers on loopback in scratch folders, and times commands. It reads /proc, so Linux only."""

import json
import os
import shutil
import signal
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

NATSY = os.environ.get("NATSY") or str(Path(__file__).resolve().parent.parent / "target/release/natsy")
BARE_PUBLISHER = str(Path(NATSY).parent / "examples/publish_once")
TIME_LIMIT = 600


@dataclass
class Broker:
    process: subprocess.Popen[str]
    url: str
    # Further options for a bare client's CONNECT, each after a comma.
    login: bytes = b""

    def cpu_seconds(self) -> float:
        """Of all its threads, from the clock that Linux keeps for each process (see clock_getcpuclockid)."""
        return time.clock_gettime((~self.process.pid << 3) | 2)

    def rest(self) -> None:
        """What earlier work left it to do, such as removing a deleted stream's files, is not the next work's."""
        time.sleep(0.3)

    def peak_mib(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024


@contextmanager
def scratch() -> Iterator[Path]:
    """A folder that also stands in for the user's home, so that no context or store is touched."""
    with tempfile.TemporaryDirectory(prefix="natsy-bench-") as folder:
        for name in [name for name in os.environ if name.startswith(("NATS_", "NATSY_", "XDG_"))]:
            del os.environ[name]
        os.environ["HOME"] = os.environ["XDG_CONFIG_HOME"] = folder
        yield Path(folder)


@contextmanager
def started(command: Sequence[str], marker: str) -> Iterator[Broker]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            assert process.stdout
            line = next(line for line in process.stdout if marker in line)
            yield Broker(process, "nats://" + line.partition(marker)[2].strip())
        finally:
            process.send_signal(signal.SIGINT)
            process.communicate(timeout=TIME_LIMIT)


@contextmanager
def natsy_serve(store: Path) -> Iterator[Broker]:
    with started([NATSY, "serve", "--port", "0", "--store", str(store)], "nats://") as broker:
        yield broker


@contextmanager
def nats_server(folder: Path, sync: str = "2m") -> Iterator[Broker]:
    folder.mkdir()
    (folder / "config").write_text(f'jetstream {{ store_dir: "{folder}", sync_interval: "{sync}" }}\n')
    command = ["nats-server", "-a", "127.0.0.1", "-p", "-1", "-c", str(folder / "config")]
    with started(command, "client connections on ") as broker:
        yield broker
    shutil.rmtree(folder)


def timed(command: Sequence[str], stdin: Path | None = None) -> float:
    """Seconds that a command takes, as a whole process. It must succeed."""
    with open(stdin or os.devnull, "rb") as source:
        start = time.perf_counter()
        done = subprocess.run(command, stdin=source, capture_output=True, check=False)
        elapsed = time.perf_counter() - start
    if done.returncode != 0:
        raise SystemExit(f"{' '.join(command)} failed: {done.stderr.decode()}")
    return elapsed


def peak_mib_of(command: Sequence[str]) -> float:
    """Measured by GNU time, since a child of this process would count Python's memory as its own."""
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *command], stdin=subprocess.DEVNULL, capture_output=True, check=True)
    return int(done.stderr.split()[-1]) / 1024


def natsy_json(*arguments: str) -> Any:
    command = [NATSY, "--json", "--timeout", "60s", *arguments]
    done = subprocess.run(command, capture_output=True, timeout=TIME_LIMIT, check=False)
    if done.returncode != 0:
        raise SystemExit(f"{' '.join(command)} failed: {done.stderr.decode()}")
    return json.loads(done.stdout or "null")


def wait_until_free(store: Path) -> None:
    """Waits for a shared broker to end, so that the next command opens the store from cold."""
    deadline = time.monotonic() + 30
    while (store / "address").exists() and time.monotonic() < deadline:
        time.sleep(0.05)


def median_ms(command: Sequence[str], runs: int = 41) -> float:
    return statistics.median(timed(command) for _ in range(runs)) * 1000


def print_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    for row in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(row) + " |")
    print(flush=True)
