/** What Chromium downloads, with an empty cache, from the front page to a valley that is drawn and playable. */
import { sum } from "d3-array";
import type { Page } from "playwright-core";
import { button, waitForWorld } from "../e2e/game-page.ts";
import { launchBrowser, openPage } from "../support/browser.ts";
import { startServer } from "../support/server.ts";

const GOAL_BYTES = 1_500_000;
const VIEWPORT = { width: 1280, height: 720 };
/** A socket's largest messages hold its world's overview and the land in view. The others are patches. */
const OPENING_MESSAGES = 4;
/** The land in view is asked for in the first frame, and has come well before this many more messages have. */
const SETTLING_MESSAGES = 30;

interface Downloads {
  /** As they travel, with their headers. */
  responses: { kind: string; path: string; bytes: number }[];
  /** The size of each message, by socket. */
  sockets: Map<string, number[]>;
}

async function noteDownloads(page: Page): Promise<Downloads> {
  const downloads: Downloads = { responses: [], sockets: new Map() };
  const started = new Map<string, { kind: string; path: string }>();
  const devTools = await page.context().newCDPSession(page);
  devTools.on("Network.responseReceived", ({ requestId, type, response: { url, mimeType } }) => {
    if (!mimeType.startsWith("audio/")) started.set(requestId, { kind: type, path: new URL(url).pathname });
  });
  devTools.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
    const response = started.get(requestId);
    if (response) downloads.responses.push({ ...response, bytes: encodedDataLength });
  });
  devTools.on("Network.webSocketCreated", ({ requestId }) => downloads.sockets.set(requestId, []));
  devTools.on("Network.webSocketFrameReceived", ({ requestId, response: { opcode, payloadData } }) => {
    downloads.sockets.get(requestId)?.push(Buffer.byteLength(payloadData, opcode === 1 ? "utf8" : "base64"));
  });
  await devTools.send("Network.enable");
  return downloads;
}

/** Patches, and lists and thumbnails that are fetched again, grow with the time spent, and are told apart. */
function sortDownloads({ responses, sockets }: Downloads): { once: Map<string, number>; liveBytes: number } {
  const once = new Map<string, number>();
  const add = (kind: string, bytes: number): void => void once.set(kind, (once.get(kind) ?? 0) + bytes);
  for (const [index, { kind, path, bytes }] of responses.entries()) {
    if (!path.startsWith("/api/")) add(kind, bytes);
    else if (responses.findIndex((other) => other.path === path) === index) add("Lists, thumbnails", bytes);
  }
  for (const sizes of sockets.values()) add("Worlds", sum(sizes.toSorted((a, b) => b - a).slice(0, OPENING_MESSAGES)));
  const allBytes = sum(responses, ({ bytes }) => bytes) + sum([...sockets.values()].flat());
  return { once, liveBytes: allBytes - sum(once.values()) };
}

async function visit(url: string): Promise<Downloads & { seconds: number }> {
  await using browser = await launchBrowser();
  const { page, errors } = await openPage(browser, { viewport: VIEWPORT });
  const downloads = await noteDownloads(page);
  const startedMs = performance.now();
  await page.goto(url);
  await page.locator('.backdrop[data-drawn="true"] canvas').waitFor();
  const [socket] = await Promise.all([page.waitForEvent("websocket"), button(page, "Play").dispatchEvent("click")]);
  await waitForWorld(page);
  let messages = 0;
  await socket.waitForEvent("framereceived", () => ++messages >= SETTLING_MESSAGES);
  if (errors.length > 0) throw new Error(errors.join("\n"));
  return { ...structuredClone(downloads), seconds: (performance.now() - startedMs) / 1000 };
}

const server = await startServer([]);
const downloads = await visit(server.url).finally(() => server.stop());
const { once, liveBytes } = sortDownloads(downloads);
const total = sum(once.values());
const print = (name: string, bytes: number, note = ""): void =>
  console.log(`${name.padEnd(18)}${(bytes / 1000).toFixed(0).padStart(6)} kB${note}`);

for (const [kind, bytes] of [...once].toSorted((a, b) => b[1] - a[1])) print(kind, bytes);
print("First load", total, `: the goal of ${GOAL_BYTES / 1000} kB is ${total < GOAL_BYTES ? "met" : "missed"}`);
print("Live traffic", liveBytes, ` besides, in ${downloads.seconds.toFixed(0)} s`);
if (total >= GOAL_BYTES) process.exitCode = 1;
