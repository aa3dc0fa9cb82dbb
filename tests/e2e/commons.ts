/** The Chromium and the server that browser files take turns with, since each takes seconds to start. */
import type { Browser } from "playwright-core";
import { afterAll } from "vitest";
import { launchBrowser } from "../support/browser.ts";
import { startServer } from "../support/server.ts";

let browser: Promise<Browser> | undefined;
let server: ReturnType<typeof startServer> | undefined;
let users = 0;

export function commonBrowser(): Promise<Browser> {
  return (browser ??= launchBrowser());
}

export async function commonServerUrl(): Promise<string> {
  return (await (server ??= startServer())).url;
}

/** Call it in each suite that uses either. Its pages are closed after it, and both are stopped after the last suite. */
export function useCommons(): void {
  users++;
  afterAll(async () => {
    for (const context of (await browser)?.contexts() ?? []) await context.close();
    if (--users > 0) return;
    await (await browser)?.close();
    await (await server)?.stop();
    browser = server = undefined;
  });
}
