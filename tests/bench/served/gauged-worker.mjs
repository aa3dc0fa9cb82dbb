/** A world's thread, which also says what it has used. */
import "../../../dist/server/host/world-worker.js";
import { gaugeThread } from "./gauge.mjs";

const channel = new BroadcastChannel("usage");
channel.onmessage = ({ data }) => "isCollecting" in data && channel.postMessage(gaugeThread(data.isCollecting));
