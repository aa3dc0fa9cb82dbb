/** Counts what a page downloads, sound aside. */
import { sum } from "d3-array";
import type { Page } from "playwright-core";

/** A socket's largest messages hold its world's overview and the land in view. The others are patches. */
const OPENING_MESSAGES = 4;

export interface Downloads {
  /** As they travel, with their headers. */
  responses: { kind: string; path: string; bytes: number }[];
  /** The size of each message, by socket. */
  sockets: Map<string, number[]>;
}

export async function noteDownloads(page: Page): Promise<Downloads> {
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
export function sortDownloads({ responses, sockets }: Downloads): { once: Map<string, number>; liveBytes: number } {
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
