/** What Chromium downloads, with an empty cache, from the front page to a valley that is drawn and playable. */
import type { Page } from "playwright-core";
import { button, waitForWorld } from "../e2e/game-page.ts";
import { launchBrowser, openPage } from "../support/browser.ts";
import { startServer } from "../support/server.ts";

const GOAL_BYTES = 1_500_000;
const VIEWPORT = { width: 1280, height: 720 };

/** Bytes by kind. Responses count as they travel, with their headers. */
async function countDownloads(page: Page): Promise<Map<string, number>> {
  const bytes = new Map<string, number>();
  const add = (kind: string, count: number): void => void bytes.set(kind, (bytes.get(kind) ?? 0) + count);
  const kinds = new Map<string, string>();
  const devTools = await page.context().newCDPSession(page);
  devTools.on("Network.responseReceived", ({ requestId, type, response }) => {
    if (!response.mimeType.startsWith("audio/")) kinds.set(requestId, type);
  });
  devTools.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
    const kind = kinds.get(requestId);
    if (kind) add(kind, encodedDataLength);
  });
  devTools.on("Network.webSocketFrameReceived", ({ response: { opcode, payloadData } }) => {
    add("Sockets", Buffer.byteLength(payloadData, opcode === 1 ? "utf8" : "base64"));
  });
  await devTools.send("Network.enable");
  return bytes;
}

const server = await startServer([]);
try {
  await using browser = await launchBrowser();
  const { page, errors } = await openPage(browser, { viewport: VIEWPORT });
  const bytes = await countDownloads(page);
  await page.goto(server.url);
  await page.locator('.backdrop[data-drawn="true"] canvas').waitFor();
  await button(page, "Play").click();
  await waitForWorld(page);
  // The valley has asked for more by now, such as the land in view.
  await page.waitForTimeout(2000);
  if (errors.length > 0) throw new Error(errors.join("\n"));

  const total = [...bytes.values()].reduce((sum, count) => sum + count);
  const rows: [string, number][] = [...[...bytes].toSorted((a, b) => b[1] - a[1]), ["First load", total]];
  for (const [kind, count] of rows) console.log(`${kind.padEnd(12)}${(count / 1000).toFixed(0).padStart(6)} kB`);
  console.log(`The goal of ${GOAL_BYTES / 1000} kB is ${total < GOAL_BYTES ? "met" : "missed"}.`);
  if (total >= GOAL_BYTES) process.exitCode = 1;
} finally {
  await server.stop();
}
