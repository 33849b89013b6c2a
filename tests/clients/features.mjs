// What the JavaScript client has of API levels 2 to 5. It must behave the same against either broker at NATS_URL.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";

import { jetstream, jetstreamManager } from "@nats-io/jetstream";
import { startFastIngest } from "@nats-io/jetstream/internal";
import { connect, headers } from "@nats-io/transport-node";

const client = await connect({ servers: process.env.NATS_URL });
const js = jetstream(client, { timeout: 10_000 });
const manager = await jetstreamManager(client, { timeout: 10_000 });

const count = async (stream) => (await manager.streams.info(stream)).state.messages;

async function until(check) {
  for (const deadline = Date.now() + 30_000; !(await check()); await setTimeout(50)) {
    assert.ok(Date.now() < deadline, `never true: ${check}`);
  }
}

async function counts() {
  await manager.streams.add({ name: "hits", allow_msg_counter: true });
  const increment = headers();
  increment.set("Nats-Incr", `+${2n ** 64n}`);
  await js.publish("hits", "", { headers: increment });
  assert.equal((await js.publish("hits", "", { headers: increment })).val, `${2n ** 65n}`);
  await assert.rejects(js.publish("hits", "text"), /increment is missing/);
}

async function commitsAtomically() {
  await manager.streams.add({ name: "ledger", subjects: ["ledger.*"], allow_atomic: true });
  const batch = await js.startBatch("ledger.a", "debit");
  batch.add("ledger.b", "fee");
  await batch.add("ledger.c", "tax", { ack: true });
  assert.equal(await count("ledger"), 0);
  const ack = await batch.commit("ledger.d", "credit");
  assert.deepEqual([ack.seq, ack.batch, ack.count], [4, batch.id, 4]);

  const stale = await js.startBatch("ledger.a", "debit", { expect: { lastSequence: 3 } });
  await assert.rejects(stale.commit("ledger.b", "credit"));
  assert.equal(await count("ledger"), 4);
}

async function ingestsFast() {
  await manager.streams.add({ name: "feed", allow_batched: true });
  const batch = await startFastIngest(client, "feed", "0", { allowGaps: false, ackInterval: 50 });
  for (let number = 1; number < 2000; number++) await batch.add("feed", `${number}`);
  assert.equal((await batch.ping()).ackSeq, 2000);
  const ack = await batch.end();
  assert.deepEqual([ack.seq, ack.count, await count("feed")], [2000, 2000, 2000]);
}

async function schedules() {
  await manager.streams.add({ name: "later", subjects: ["later.*"], allow_msg_schedules: true });
  const at = (delay) => ({ schedule: { specification: new Date(Date.now() + delay), target: "later.due" } });
  await js.publish("later.never", "cancelled", at(3_600_000));
  await js.publish("later.log", "", { cancelSchedule: { scheduleSubject: "later.never" } });
  await js.publish("later.soon", "wake up", at(500));
  const reader = await js.consumers.get("later", { filter_subjects: "later.due" });
  assert.equal((await reader.next({ expires: 20_000 })).string(), "wake up");
  await until(async () => (await count("later")) === 2);
}

async function prioritizes() {
  await manager.streams.add({ name: "tasks", persist_mode: "async" });
  const groups = { priority_policy: "prioritized", priority_groups: ["g"] };
  await manager.consumers.add("tasks", { durable_name: "c", ack_policy: "explicit", ...groups });
  const next = async (priority) => (await js.consumers.get("tasks", "c")).next({ group: "g", priority });
  const pulls = [7, 2].map(next);
  await until(async () => (await manager.consumers.info("tasks", "c")).num_waiting === 2);
  for (const body of ["first", "second"]) await js.publish("tasks", body);
  assert.deepEqual((await Promise.all(pulls)).map((message) => message.string()), ["second", "first"]);
  assert.equal((await manager.consumers.reset("tasks", "c", 2)).num_pending, 1);
}

async function mirrorsAWorkQueue() {
  await manager.streams.add({ name: "outbox", retention: "workqueue" });
  const consumer = { name: "relay", deliver_subject: "relay" };
  await manager.consumers.add("outbox", { ...consumer, durable_name: "relay", ack_policy: "flow_control" });
  await manager.streams.add({ name: "sent", mirror: { name: "outbox", consumer } });
  await js.publish("outbox", "letter");
  await until(async () => (await count("outbox")) === 0 && (await count("sent")) === 1);
}

assert.equal((await manager.getAccountInfo()).api.level, 5);
for (const scenario of [counts, commitsAtomically, ingestsFast, schedules, prioritizes, mirrorsAWorkQueue]) {
  await scenario();
}
await client.close();
console.log("done");
