"""Times `natsy doctor` on 1,000 streams with 10 consumers each: served, cold, and on nats-server.

cargo build --release && python3 benches/doctor.py
"""

import time

from client import Client, Publication, api_call
from harness import Broker, nats_server, natsy_json, natsy_serve, print_table, scratch

STREAMS, CONSUMERS_EACH = 1000, 10


def fill(broker: Broker) -> None:
    """Every consumer has read all there is, so the doctor has to look at each and finds no fault."""
    client = Client(broker.url)
    for stream in (f"S{number}" for number in range(STREAMS)):
        client.add_stream(stream, subjects=[f"{stream}.*"])
        client.publish([Publication(f"{stream}.a")] * 10)
        configs = [{"durable_name": f"c{n}", "ack_policy": "explicit", "deliver_policy": "new"} for n in range(CONSUMERS_EACH)]
        client.ask_all(api_call(f"CONSUMER.CREATE.{stream}.{it['durable_name']}", stream_name=stream, config=it) for it in configs)
    client.close()


def examine(*target: str) -> str:
    start = time.perf_counter()
    summary = natsy_json(*target, "doctor")["findings"][-1]["message"]
    elapsed = time.perf_counter() - start
    assert f"{STREAMS * CONSUMERS_EACH:,} consumers" in summary, summary
    return f"{elapsed:.1f} s"


def main() -> None:
    rows = []
    with scratch() as folder:
        with natsy_serve(folder / "store") as broker:
            fill(broker)
            rows.append(["natsy serve", examine("-s", broker.url)])
        rows.append(["a local store, from cold", examine("--store", str(folder / "store"))])
        with nats_server(folder / "peer") as broker:
            fill(broker)
            rows.append(["nats-server", examine("-s", broker.url)])
    print_table(["1,000 streams and 10,000 consumers on", "`doctor` takes"], rows)


if __name__ == "__main__":
    main()
