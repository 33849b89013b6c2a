"""Ordinary uses of a broker that are not one stream with one reader. Each gets an empty broker."""

import random
import time
from collections.abc import Callable

from client import Client, Publication, api_call, new_consumer, pull_request
from meter import Meter

SECOND = 10**9
MILLION = 1_000_000


def key(number: int) -> str:
    """Keys are in a thousand groups."""
    return f"s.t{number % 1000}.k{number}"


def history(meter: Meter, client: Client) -> None:
    keys = 100_000
    client.add_bucket(history=10)
    client.publish(Publication(key(number % keys)) for number in range(keys * 10))

    def put(_: int) -> None:
        client.publish(Publication(key(number)) for number in random.choices(range(keys), k=500))

    meter.repeat("put, among 100,000 keys with a history of 10", put, batch=500)


def ttls(meter: Meter, client: Client) -> None:
    client.add_stream(allow_msg_ttl=True)
    with meter.measuring("publish 20,000 a second, with TTLs of 5 to 25 s", 0) as reading:
        start = time.monotonic()
        while (elapsed := time.monotonic() - start) < 25:
            time.sleep(max(0, reading.operations / 20_000 - elapsed))
            client.publish(Publication(f"s.{n % 4}", headers={"Nats-TTL": f"{random.randint(5, 25)}s"}) for n in range(100))
            reading.operations += 100


def acks(meter: Meter, client: Client) -> None:
    client.add_stream(retention="workqueue")
    client.publish([Publication("s.job")] * 300_000)
    client.add_consumer("worker", max_ack_pending=-1, ack_wait=600 * SECOND)
    pending = [Publication(message.reply, b"") for _ in range(60) for message in client.pull("worker", 5000)]
    random.shuffle(pending)
    meter.repeat("ack at random, among 300,000 pending", lambda n: client.ask_all(pending[n * 500 : (n + 1) * 500]), 500, 200)


def reads(meter: Meter, client: Client) -> None:
    client.add_stream()
    client.publish(Publication(f"s.{number % 100}") for number in range(MILLION))
    for reader in range(10):
        client.add_consumer(f"r{reader}", ack_policy="none", deliver_policy="by_start_sequence", opt_start_seq=1 + reader * 90_000)
    meter.repeat("fetch, with 10 readers far apart", lambda n: client.pull(f"r{n % 10}", 10), 10, 50_000)

    def get(_: int) -> None:
        client.ask_all(api_call("DIRECT.GET.S", seq=random.randint(1, MILLION)) for _ in range(500))

    meter.repeat("get at random, among 1,000,000", get, batch=500)


def source(meter: Meter, client: Client) -> None:
    client.add_stream()
    client.publish(Publication(f"s.us.old{number}") for number in range(40_000))
    client.add_stream("EU", subjects=[], sources=[{"name": "S", "filter_subject": "s.eu.>"}])

    def publish(step: int) -> None:
        client.publish(Publication(f"s.us.{step}x{number}") for number in range(500))

    meter.repeat("publish past a source's wildcard filter", publish, 500, 200)


def keys(meter: Meter, client: Client) -> None:
    client.add_bucket()
    with meter.measuring("fill 1,000,000 keys", MILLION):
        client.publish(Publication(key(number)) for number in range(MILLION))

    def fifty(step: int) -> list[str]:
        return [key(number) for number in range(step, step + 350, 7)]

    def read(step: int) -> None:
        client.write(api_call("DIRECT.GET.S", multi_last=fifty(step)).encode(client.inbox))
        assert [client.receive().status for _ in range(51)] == [b""] * 50 + [b"204"]

    def watch(**filters: object) -> None:
        client.add_consumer("watch", ack_policy="none", deliver_policy="last_per_subject", **filters)
        client.api("CONSUMER.DELETE.S.watch")

    def create(step: int) -> None:
        expected = "Nats-Expected-Last-Subject-Sequence"
        client.publish([Publication(f"s.new{step}.paid", headers={expected: 0, f"{expected}-Subject": f"s.new{step}.*"})])

    def purge(step: int) -> None:
        client.publish(Publication(key(step * 20 + number), headers={"Nats-Rollup": "sub"}) for number in range(20))

    meter.repeat("read 50 exact keys of them", read)
    meter.repeat("watch 50 exact keys", lambda step: watch(filter_subjects=fifty(step)))
    meter.repeat("watch a prefix of 1,000 keys", lambda step: watch(filter_subject=f"s.t{step % 1000}.>"))
    meter.repeat("publish, expecting a wildcard's last sequence", create)
    watcher = Client(meter.broker.url)
    watcher.write(b"SUB updates 1\r\n")
    watcher.flush()
    client.add_consumer("live", ack_policy="none", deliver_policy="new", filter_subject="s.>", deliver_subject="updates")
    meter.repeat("purge a key, with a watcher", purge, 20, 100)
    meter.repeat("erase a message", lambda step: client.api("STREAM.MSG.DELETE.S", seq=900_000 + step), most=100)
    meter.repeat("delete the stream", lambda _: client.api("STREAM.DELETE.S"), most=1)


def markers(meter: Meter, client: Client) -> None:
    count = 20_000
    client.add_bucket(max_age=2 * SECOND, duplicate_window=SECOND, allow_msg_ttl=True, subject_delete_marker_ttl=60 * SECOND)
    client.publish(Publication(key(number)) for number in range(count))
    client.add_consumer("watch", ack_policy="none", deliver_policy="last_per_subject", filter_subject="s.>")
    client.pull("watch", 10)
    with meter.measuring("expire 20,000 keys while a watcher starts", count):
        while client.api("STREAM.INFO.S")["state"]["last_seq"] < count * 2:
            time.sleep(0.2)


def consumers(meter: Meter, client: Client) -> None:
    client.add_stream(max_consumers=20_000)
    client.add_consumer("busy", filter_subject="s.busy")
    idle = Client(meter.broker.url)
    idle.write(b"SUB idle.* 1\r\n")
    for first in range(0, 5000, 100):
        numbers = range(first, first + 100)
        client.ask_all(new_consumer(f"c{number}", filter_subject=f"s.u{number}") for number in numbers)
        idle.write(b"".join(pull_request(f"c{number}", 1).encode(f"idle.{number}") for number in numbers))
    idle.flush()

    def fetch_and_ack(_: int) -> None:
        client.write(Publication(client.pull("busy", 1)[0].reply, b"").encode())

    def request(number: int) -> None:
        client.write(b"SUB once.%d once\r\nUNSUB once 1\r\nPUB once.%d 0\r\n\r\n" % (number, number))
        client.receive()

    meter.repeat("publish beside 5,000 idle consumers", lambda _: client.publish([Publication("s.busy")] * 500), 500, 400)
    meter.repeat("fetch and ack beside them", fetch_and_ack, most=500)
    meter.repeat("core request beside them", request)


def streams(meter: Meter, client: Client) -> None:
    messages: list[Publication] = []
    for count in (100, 1000):
        for number in range(len(messages), count):
            client.add_stream(f"S{number}", subjects=[f"s{number}"])
            messages.append(Publication(f"s{number}"))
        meter.repeat(f"publish one each to {count:,} streams", lambda _: client.ask_all(messages), batch=count)


def interest(meter: Meter, client: Client) -> None:
    client.add_stream(retention="interest")
    client.ask_all(new_consumer(f"c{number}", filter_subject=f"s.{number}") for number in range(50))
    client.publish(Publication(f"s.{number % 50}") for number in range(500_000))

    def add_and_delete(_: int) -> None:
        client.add_consumer("brief", deliver_policy="new", filter_subject="s.none")
        client.api("CONSUMER.DELETE.S.brief")

    meter.repeat("add and delete a consumer, beside a backlog of interest", add_and_delete)


def groups(meter: Meter, client: Client) -> None:
    members = Client(meter.broker.url)
    members.write(b"".join(b"SUB jobs workers q%d\r\n" % number for number in range(2000)))
    members.flush()

    def publish(_: int) -> None:
        client.write(Publication("jobs", b"x").encode() * 1000)
        for _ in range(1000):
            members.receive()

    meter.repeat("publish to a queue group of 2,000", publish, batch=1000)
    members.write(b"".join(b"SUB same s%d\r\n" % number for number in range(50_000)))
    members.flush()
    with meter.measuring("a client with 50,000 subscriptions leaves"):
        members.close()
        time.sleep(0.5)
        client.flush()


def scans(meter: Meter, client: Client) -> None:
    """Single requests that must look at, or remove, a good part of a million subjects."""

    def once(title: str, path: str, **fields: object) -> None:
        meter.repeat(title, lambda _: client.api(path, **fields), most=1)

    def edit(title: str, **settings: object) -> None:
        once(title, "STREAM.UPDATE.S", name="S", subjects=["s.>"], allow_direct=True, **settings)

    client.add_stream()
    client.publish([Publication("s.first.refunded")])
    client.publish(Publication(f"s.o{number // 2}.{('placed', 'paid')[number % 2]}") for number in range(MILLION))
    client.publish([Publication("s.last.lost"), *[Publication("s.o0.placed")] * 100])
    meter.repeat("add a consumer for half of 1,000,000 subjects", lambda _: client.add_consumer("paid", filter_subject="s.*.paid"), most=1)

    def fetch_rare(_: int) -> None:
        client.add_consumer("lost", filter_subject="s.*.lost")
        client.pull("lost", 1)

    meter.repeat("add one for the last of them, by wildcard, and fetch", fetch_rare, most=1)
    once("get the first of them, by wildcard", "STREAM.MSG.GET.S", last_by_subj="s.*.refunded")
    once("list the subjects that a wildcard selects", "STREAM.INFO.S", subjects_filter="s.*.lost")
    once("purge one of them, by wildcard", "STREAM.PURGE.S", filter="s.*.lost")
    once("purge a quarter of them", "STREAM.PURGE.S", filter="s.*.paid", keep=MILLION // 4)
    edit("lower the limit for each subject", max_msgs_per_subject=1)
    edit("lower the limit for the stream", max_msgs_per_subject=1, max_msgs=MILLION // 4)


def pending(meter: Meter, client: Client) -> None:
    client.add_stream(duplicate_window=600 * SECOND)
    client.publish(Publication("s.job", headers={"Nats-Msg-Id": number}) for number in range(MILLION))
    client.add_consumer("worker", max_ack_pending=-1, ack_wait=600 * SECOND)
    for _ in range(MILLION // 5000):
        client.pull("worker", 5000)

    def edit(_: int) -> None:
        client.add_consumer("worker", max_ack_pending=-1, ack_wait=900 * SECOND)

    meter.repeat("change the ack wait, with 1,000,000 pending", edit, most=1)
    meter.repeat("delete that consumer", lambda _: client.api("CONSUMER.DELETE.S.worker"), most=1)


Workload = Callable[[Meter, Client], None]
WORKLOADS: dict[str, Workload] = {
    workload.__name__: workload
    for workload in (history, ttls, acks, reads, source, keys, markers, consumers, streams, interest, groups, scans, pending)
}
