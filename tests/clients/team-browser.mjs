// Serves team-page.mjs on PAGE_PORT, opens it in a headless Chromium, and prints what the page prints.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";

import { build } from "esbuild";

const entryPoints = [join(import.meta.dirname, "team-page.mjs")];
const bundle = await build({ entryPoints, bundle: true, format: "esm", write: false });
const pages = {
  "/": ["text/html", '<!doctype html><script type="module" src="/page.js"></script>'],
  "/page.js": ["text/javascript", bundle.outputFiles[0].text],
  "/server": ["text/plain", process.env.NATS_WEBSOCKET_URL],
};
const site = createServer(async (request, response) => {
  if (request.url === "/print") console.log(await text(request));
  if (request.url === "/done") browser.kill();
  const [type, body] = pages[request.url] ?? ["text/plain", ""];
  response.writeHead(200, { "Content-Type": type }).end(body);
});
await once(site.listen(process.env.PAGE_PORT, "127.0.0.1"), "listening");

const home = await mkdtemp(join(tmpdir(), "natsy-browser-"));
const flags = [
  "--headless",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  "--no-proxy-server",
  `--user-data-dir=${home}`,
  // Chromium will not start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];
const options = { stdio: "ignore", timeout: 55_000, env: { PATH: process.env.PATH, HOME: home } };
const browser = spawn("chromium", [...flags, `http://127.0.0.1:${process.env.PAGE_PORT}/`], options);
await once(browser, "exit");
site.close().closeAllConnections();
await rm(home, { recursive: true, force: true, maxRetries: 10 });
