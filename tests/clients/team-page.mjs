// Runs in a browser: two users of a server with a team's configuration, over WebSocket.
import { jetstream, jetstreamManager } from "@nats-io/jetstream";
import { wsconnect } from "@nats-io/nats-core";

const servers = await (await fetch("/server")).text();
const connect = (user, pass) => wsconnect({ servers, user, pass, reconnect: false });
const print = (line) => fetch("/print", { method: "POST", body: line });
const next = async (iterable) => (await iterable[Symbol.asyncIterator]().next()).value;

async function fromTheTeamsOrigin() {
  await print(`wrong password: ${await connect("admin", "wrong").catch((error) => error.name)}`);
  const [admin, shop] = [await connect("admin", "hashed"), await connect("shop", "shop")];
  const manager = await jetstreamManager(admin);
  await manager.streams.add({ name: "ORDERS", subjects: ["orders.created"] });
  await manager.consumers.add("ORDERS", { durable_name: "packer", ack_policy: "explicit" });

  const listener = shop.subscribe("orders.created");
  const receipt = await jetstream(shop).publish("legacy.created", "first");
  await print(`stored: ${receipt.stream} ${receipt.seq}`);
  const heard = await next(listener);
  await print(`heard: ${heard.subject} ${heard.string()}`);

  const fetched = await (await jetstream(shop).consumers.get("ORDERS", "packer")).next();
  await print(`fetched: ${fetched.subject} ${fetched.string()}`);
  await print(`acknowledged: ${await fetched.ackAck()}`);

  shop.subscribe("orders.echo", { callback: (_, request) => request.respond(request.data) });
  await shop.flush();
  const response = await admin.request("orders.echo", new Uint8Array(500_000), { timeout: 30_000 });
  await print(`response: ${response.data.length} bytes`);

  const printDenial = (error) => print(`denied: ${error.operation} ${error.subject}`);
  await printDenial(await shop.request("orders.refunds").catch((error) => error.cause));
  await printDenial(await next(shop.subscribe("payroll")).catch((error) => error));
}

try {
  if (location.hostname === "127.0.0.1") {
    await fromTheTeamsOrigin();
    location.hostname = "localhost";
  } else {
    await print(`another origin: ${await connect("shop", "shop").then(() => "admitted", () => "refused")}`);
    await fetch("/done");
  }
} catch (error) {
  await print(`failed: ${error.stack}`);
  await fetch("/done");
}
