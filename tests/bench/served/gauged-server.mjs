/** The built server on loopback. It tells its parent its port and, when asked, what it and its one world have used. */
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { builtPage } from "../../../dist/server/http/page.js";
import { startGameServer } from "../../../dist/server/server.js";
import { gaugeThread } from "./gauge.mjs";

const server = await startGameServer({
  port: 0,
  host: "127.0.0.1",
  dataFolder: process.argv[2],
  limits: JSON.parse(process.argv[3]),
  publicWorlds: false,
  page: () => builtPage(fileURLToPath(new URL("../../server/fixtures/page", import.meta.url))),
  workerEntry: new URL("gauged-worker.mjs", import.meta.url),
});
const channel = new BroadcastChannel("usage");

async function tellUsage({ isCollecting }) {
  channel.postMessage({ isCollecting });
  const [{ data }] = await once(channel, "message");
  const { user, system } = process.cpuUsage();
  const main = gaugeThread(isCollecting);
  process.send({ ...data, main, cpuMs: (user + system) / 1000, residentBytes: process.memoryUsage.rss() });
}

process.on("message", (request) => void tellUsage(request));
process.once("disconnect", () => void server.stop().then(() => process.exit(0)));
process.send(server.address.port);
