"""Measures a workload on one broker: its CPU, and how long it keeps another client waiting."""

import multiprocessing
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from multiprocessing.connection import Connection

from client import Client
from harness import Broker

PING_INTERVAL = 0.005


@dataclass
class Reading:
    operations: int = 1
    cpu_seconds: float = 0
    seconds: float = 0
    longest_wait: float = 0

    @property
    def cpu_micros_each(self) -> float:
        return self.cpu_seconds / self.operations * 1e6

    @property
    def rate(self) -> float:
        return self.operations / self.seconds


def time_pings(url: str, parent: Connection) -> None:
    """Runs in a process of its own, so that the workload's Python does not hold it up."""
    client, longest = Client(url), 0.0
    parent.send("connected")
    while not parent.poll(PING_INTERVAL):
        start = time.perf_counter()
        client.flush()
        longest = max(longest, time.perf_counter() - start)
    parent.send(longest)


@dataclass
class Meter:
    broker: Broker
    # How long an operation is repeated for.
    seconds: float
    readings: dict[str, Reading] = field(default_factory=dict)

    @contextmanager
    def measuring(self, title: str, operations: int = 1) -> Iterator[Reading]:
        ours, theirs = multiprocessing.Pipe()
        bystander = multiprocessing.Process(target=time_pings, args=(self.broker.url, theirs), daemon=True)
        bystander.start()
        theirs.close()
        ours.recv()
        self.broker.rest()
        reading, cpu, start = Reading(operations), self.broker.cpu_seconds(), time.perf_counter()
        yield reading
        reading.cpu_seconds, reading.seconds = self.broker.cpu_seconds() - cpu, time.perf_counter() - start
        ours.send("stop")
        reading.longest_wait = ours.recv()
        bystander.join()
        self.readings[title] = reading

    def repeat(self, title: str, step: Callable[[int], object], batch: int = 1, most: int = 10**9) -> None:
        """Calls `step` with 0, 1, 2 and so on, at least once. Each call is `batch` operations."""
        with self.measuring(title, 0) as reading:
            end = time.perf_counter() + self.seconds
            for number in range(most):
                step(number)
                reading.operations += batch
                if time.perf_counter() > end:
                    break
