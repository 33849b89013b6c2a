// An application on the JavaScript client. It must behave the same against either broker at NATS_URL.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";

import { jetstream, jetstreamManager } from "@nats-io/jetstream";
import { Kvm } from "@nats-io/kv";
import { Objm } from "@nats-io/obj";
import { Svcm } from "@nats-io/services";
import { connect } from "@nats-io/transport-node";

const client = await connect({ servers: process.env.NATS_URL });
const js = jetstream(client);
const manager = await jetstreamManager(client);

async function take(count, source, read) {
  const taken = [];
  for await (const item of source) {
    if (taken.push(read(item)) === count) break;
  }
  return taken;
}

async function remembersItsReader() {
  await manager.streams.add({ name: "hello", subjects: ["hello"] });
  for (let number = 0; number < 10; number++) await js.publish("hello", `${number}`);
  await manager.consumers.add("hello", { durable_name: "hello", ack_policy: "explicit" });
  const readTen = async () => {
    const reader = await js.consumers.get("hello", "hello");
    const seen = [];
    for (let message; seen.length < 10 && (message = await reader.next({ expires: 1500 })); ) {
      // Confirmed, or on nats-server the next pull could overtake the nak.
      if (seen.push(message.string()) % 3 === 0) await client.request(message.reply, "-NAK", { timeout: 10_000 });
      else await message.ackAck();
    }
    return seen.join(" ");
  };
  assert.equal(await readTen(), "0 1 2 2 3 4 4 5 6 6");
  assert.equal(await readTen(), "7 8 9 9");
}

async function pushesInOrder() {
  await manager.streams.add({ name: "big", subjects: ["big.*"], allow_direct: true });
  const numbers = [...Array(60).keys()];
  await Promise.all(numbers.map((number) => js.publish(`big.${number % 2}`, Buffer.alloc(100_000, number))));
  const ordered = await js.consumers.get("big");
  assert.deepEqual(await take(60, await ordered.consume({ max_bytes: 500_000 }), (message) => message.data[0]), numbers);

  const flow = { flow_control: true, idle_heartbeat: 1e9 };
  await manager.consumers.add("big", { durable_name: "push", deliver_subject: "to.me", ack_policy: "all", ...flow });
  const push = await js.consumers.getPushConsumer("big", "push");
  assert.deepEqual(await take(60, await push.consume(), (message) => message.data[0]), numbers);

  const newest = await manager.direct.getLastMessagesFor("big", { multi_last: ["big.*"] });
  assert.deepEqual(await take(2, newest, (message) => message.seq), [59, 60]);
  assert.equal((await manager.consumers.pause("big", "push", new Date(Date.now() + 60_000))).paused, true);
}

async function keepsKeys() {
  const bucket = await new Kvm(client).create("settings", { history: 3, markerTTL: 60_000 });
  const revision = await bucket.create("colour", "red");
  const changes = take(2, await bucket.watch({ key: "colour" }), (entry) => entry.string());
  await bucket.update("colour", "blue", revision);
  await assert.rejects(bucket.update("colour", "green", revision), /wrong last sequence: 2/);
  assert.deepEqual(await changes, ["red", "blue"]);
  const expiry = take(2, await bucket.watch({ key: "brief" }), (entry) => entry.operation);
  await bucket.create("brief", "soon gone", "1m");
  await bucket.delete("colour");
  assert.deepEqual(await take(9, await bucket.keys(), (key) => key), ["brief"]);
  await bucket.purge("brief");
  assert.deepEqual(await expiry, ["PUT", "PURGE"]);
}

async function keepsObjects() {
  const bucket = await new Objm(client).create("files");
  const content = randomBytes(3_000_000);
  await bucket.putBlob({ name: "blob" }, content);
  assert.ok(content.equals(await bucket.getBlob("blob")));
  assert.deepEqual((await bucket.list()).map((info) => info.size), [content.length]);
  await bucket.delete("blob");
  assert.equal(await bucket.getBlob("blob"), null);
}

async function servesRequests() {
  const services = new Svcm(client);
  const service = await services.add({ name: "shout", version: "1.0.0" });
  service.addEndpoint("shout", (_error, request) => request.respond(request.string().toUpperCase()));
  assert.equal((await client.request("shout", "hi", { timeout: 10_000 })).string(), "HI");
  assert.deepEqual(await take(1, await services.client().ping(), (found) => found.name), ["shout"]);
  await service.stop();
  await assert.rejects(client.request("shout"), /no responders/);
}

for (const scenario of [remembersItsReader, pushesInOrder, keepsKeys, keepsObjects, servesRequests]) {
  await scenario();
}
await client.close();
console.log("done");
