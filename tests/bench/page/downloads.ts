/** Counts what a page downloads, sound aside. */
import type { Page } from "playwright-core";

/** Bytes by kind. Responses count as they travel, with their headers, and a socket's messages count whole. */
export type Downloads = Map<string, number>;

export async function noteDownloads(page: Page): Promise<Downloads> {
  const downloads: Downloads = new Map();
  const add = (kind: string, bytes: number): void => void downloads.set(kind, (downloads.get(kind) ?? 0) + bytes);
  const kinds = new Map<string, string>();
  const devTools = await page.context().newCDPSession(page);
  devTools.on("Network.responseReceived", ({ requestId, type, response: { url, mimeType } }) => {
    if (!mimeType.startsWith("audio/")) kinds.set(requestId, url.includes("/api/") ? "Lists, thumbnails" : type);
  });
  devTools.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
    const kind = kinds.get(requestId);
    if (kind) add(kind, encodedDataLength);
  });
  devTools.on("Network.webSocketFrameReceived", ({ response: { opcode, payloadData } }) => {
    add("Sockets", Buffer.byteLength(payloadData, opcode === 1 ? "utf8" : "base64"));
  });
  await devTools.send("Network.enable");
  return downloads;
}
