/** A world's thread, which also says what it has used. */
import { parentPort } from "node:worker_threads";
import "../../../dist/server/host/world-worker.js";
import { gaugeThread } from "./gauge.mjs";

let checkpoints = 0;
parentPort.on("message", ({ name }) => name === "snapshot" && checkpoints++);

const channel = new BroadcastChannel("usage");
channel.onmessage = ({ data }) =>
  "isCollecting" in data && channel.postMessage({ world: gaugeThread(data.isCollecting), checkpoints });
