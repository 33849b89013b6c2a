"""Bodies from Python's MessagePack, CBOR and protobuf libraries through natsy, and back.

It runs in a scratch folder, with the path of natsy as its argument.
"""

import base64
import gzip
import importlib
import json
import subprocess
import sys
import zlib
from datetime import UTC, datetime
from decimal import Decimal
from importlib import resources
from pathlib import Path

import cbor2
import msgpack
from grpc_tools import protoc

INTEGERS = [sign * 2**bits + step for bits in (0, 5, 7, 8, 15, 16, 31, 32, 53) for sign in (1, -1) for step in (-1, 0, 1)]
PLAIN = [
    None,
    True,
    False,
    [*INTEGERS, 2**63 - 1, 2**63, 2**64 - 1, -(2**63)],
    [0.1, 1.0, -1.5, 1e300, 5e-324, 0.30000000000000004, 2.2250738585072011e-308, 65504.0],
    ["", "é\u0000\"\\\n😀", "x" * 40, "y" * 300, "z" * 70_000],
    {"z": 1, "a": {"b": [[], {}, [None]]}},
    list(range(70_000)),
    {str(number): number for number in range(300)},
]
BIG = [2**64, -(2**63) - 1, -(2**64), -(2**64) - 1, 2**127, -(2**128), 10**200, -(10**200)]
# Each as it is given, and as it must be shown.
SPECIAL = [
    ([b"", b"\x00\xff", b"text"], ["", "AP8=", "dGV4dA=="]),
    ([float("nan"), float("inf"), float("-inf")], ["NaN", "Infinity", "-Infinity"]),
    ({2: "a", None: "b", True: "c", 1.5: "d", (1, "x"): "e", b"\xff": "f"}, {"2": "a", "null": "b", "true": "c", "1.5": "d", '[1,"x"]': "e", "/w==": "f"}),
]
TIMES = [
    (datetime(2026, 8, 10, 9, 30, tzinfo=UTC), "2026-08-10T09:30:00Z"),
    (datetime(2026, 8, 10, 9, 30, 0, 123456, tzinfo=UTC), "2026-08-10T09:30:00.123456Z"),
    (datetime(1969, 12, 31, 23, 59, 58, 500000, tzinfo=UTC), "1969-12-31T23:59:58.5Z"),
]
MONEY = """syntax = "proto3";
package shop;
message Money { sint64 cents = 1; string currency = 2; }
"""
ORDER = """syntax = "proto3";
package shop;
import "shop/money.proto";
import "google/protobuf/any.proto";
import "google/protobuf/timestamp.proto";
message Order {
  enum State { NEW = 0; PAID = 1; }
  uint64 order_id = 1;
  int64 least = 2;
  fixed32 code = 3;
  State state = 4;
  repeated double weights = 5;
  float ratio = 6;
  bytes seal = 7;
  map<int32, Money> prices = 8;
  google.protobuf.Timestamp at = 9;
  oneof payer { string name = 10; int32 account = 11; }
  optional bool gift = 12;
  google.protobuf.Any extra = 13;
}
"""


def natsy(*words, stdin=b""):
    done = subprocess.run([sys.argv[1], *words], input=stdin, capture_output=True, timeout=50, check=False)
    assert done.returncode == 0, (words, done.stderr)
    return done.stdout


def same(found, expected):
    """By their text, since Python takes 1, 1.0 and True for equal, and ignores the order of keys."""
    assert len(found) == len(expected), (len(found), len(expected))
    for left, right in zip(found, expected):
        assert repr(left) == repr(right), (repr(left)[:500], repr(right)[:500])


def fresh_stream(name):
    natsy("stream", "add", name, "--subjects", name)
    return name


def decoded(name, bodies, *flags, headers=None):
    lines = [json.dumps({"data_base64": base64.b64encode(body).decode(), "headers": headers}) for body in bodies]
    natsy("pub", fresh_stream(name), "--jsonl", "-J", stdin="\n".join(lines).encode())
    return [json.loads(line) for line in natsy("stream", "view", name, "--raw", *flags).splitlines()]


def encoded(name, values, *flags):
    natsy("pub", fresh_stream(name), "--lines", "-J", *flags, stdin="\n".join(map(json.dumps, values)).encode())
    return [bytes.fromhex(line.decode()) for line in natsy("stream", "view", name, "--raw", "--decode", "hex").splitlines()]


def check_msgpack():
    cases = [(value, value) for value in PLAIN] + SPECIAL + TIMES
    cases.append((msgpack.Timestamp(2**34, 999_999_999), "2514-05-30T01:53:04.999999999Z"))
    cases.append((msgpack.ExtType(5, b"abc"), {"ext": 5, "data": "YWJj"}))
    bodies = [msgpack.packb(given, datetime=True) for given, _ in cases] + [msgpack.packb(0.25, use_single_float=True)]
    same(decoded("msgpack", bodies, "--decode", "msgpack"), [shown for _, shown in cases] + [0.25])
    same([msgpack.unpackb(body) for body in encoded("to-msgpack", PLAIN, "--encode", "msgpack")], PLAIN)


def check_cbor():
    cases = [(value, value) for value in [*PLAIN, BIG]] + SPECIAL + TIMES
    cases.append(([cbor2.undefined, cbor2.CBORSimpleValue(99)], [None, {"simple": 99}]))
    cases.append((Decimal("273.15"), {"tag": 4, "value": [-2, 27315]}))
    cases.append((cbor2.CBORTag(55799, [1]), [1]))
    bodies = [cbor2.dumps(given, datetime_as_timestamp=True, indefinite_containers=is_open) for is_open in (False, True) for given, _ in cases]
    same(decoded("cbor", bodies, "--decode", "cbor"), [shown for _, shown in cases] * 2)
    shortest = [cbor2.dumps(value, canonical=True) for value in (PLAIN[4], TIMES[1][0])]
    same(decoded("shortest", shortest, "--decode", "cbor"), [PLAIN[4], TIMES[1][1]])
    same([cbor2.loads(body) for body in encoded("to-cbor", [*PLAIN, BIG], "--encode", "cbor")], [*PLAIN, BIG])


def check_compression():
    values = [*PLAIN, BIG]
    for encoding, compress in [("gzip", gzip.compress), ("deflate", zlib.compress)]:
        bodies = [compress(json.dumps(value, indent=1).encode()) for value in values]
        headers = {"content-encoding": encoding, "Content-Type": "application/json; charset=utf-8"}
        same(decoded(encoding, bodies, "--decode", "auto", headers=headers), values)
    same([cbor2.loads(gzip.decompress(body)) for body in encoded("to-gzip", values, "--encode", "cbor,gzip")], values)


def check_protobuf():
    Path("shop").mkdir()
    Path("shop/money.proto").write_text(MONEY)
    Path("shop/order.proto").write_text(ORDER)
    known = f"-I{resources.files('grpc_tools') / '_proto'}"
    outputs = ["--python_out=.", "--include_imports", "--descriptor_set_out=shop.pb"]
    assert protoc.main(["protoc", "-I.", known, *outputs, "shop/order.proto", "shop/money.proto"]) == 0
    sys.path.insert(0, ".")
    order, money = importlib.import_module("shop.order_pb2").Order, importlib.import_module("shop.money_pb2").Money

    weights = [0.1, 2.2250738585072011e-308, float("inf")]
    full = order(order_id=2**64 - 1, least=-(2**63), code=2**32 - 1, state=order.PAID, weights=weights, ratio=0.1, seal=b"\x00\xff")
    full.account, full.gift = 0, False
    full.prices[-7].CopyFrom(money(cents=-(2**53) - 1, currency="€"))
    full.at.FromNanoseconds(1_786_354_200_123_456_789)
    full.extra.Pack(money(cents=5))
    empty = {"order_id": 0, "least": 0, "code": 0, "state": "NEW", "weights": [], "ratio": 0.0, "seal": "", "prices": {}}
    shown = {
        "order_id": 2**64 - 1,
        "least": -(2**63),
        "code": 2**32 - 1,
        "state": "PAID",
        "weights": [*weights[:2], "Infinity"],
        "ratio": 0.1,
        "seal": "AP8=",
        "prices": {"-7": {"cents": -(2**53) - 1, "currency": "€"}},
        "at": "2026-08-10T09:30:00.123456789Z",
        "account": 0,
        "gift": False,
        "extra": {"@type": "type.googleapis.com/shop.Money", "cents": 5, "currency": ""},
    }
    for name, file in [("source", "shop/order.proto"), ("set", "shop.pb")]:
        flags = ["--proto", file, "--proto-type", "shop.Order"]
        bodies = [it.SerializeToString() for it in (full, order(), order(weights=[float("nan")], state=7))]
        same(decoded(name, bodies, *flags), [shown, empty, {**empty, "weights": ["NaN"], "state": 7}])
        assert [order.FromString(body) for body in encoded(f"to-{name}", [shown, {}], *flags)] == [full, order()]


check_msgpack()
check_cbor()
check_compression()
check_protobuf()
print("done")
