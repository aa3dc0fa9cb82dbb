/** Worlds that last, against the real server: a visitor's stay through a restart, and a host with an unruly guest. */
import { deepStrictEqual } from "node:assert";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, it } from "vitest";
import { describeInBrowser, mute, openPage, type WatchedPage } from "../support/browser.ts";
import { skipDrawing } from "../support/no-drawing.ts";
import { launch, linkOf, tempFolder, type Launched } from "../support/server.ts";
import { commonBrowser, useCommons } from "./commons.ts";
import { accessibilityFaults, button, createWorld, notices, pause, region, rename, waitForWorld } from "./game-page.ts";

const VIEWPORT = { width: 640, height: 440 };
/** No panel covers this. */
const SPOT = { x: 380, y: 200 };
const MARKUP = "<img src=x> <b>Wolf</b>";
/** Chromium logs each request that is refused, or that finds no server. */
const FAILED_REQUEST = /Failed to load resource|WebSocket connection/;

describeInBrowser("worlds that last", () => {
  useCommons();
  let data: ReturnType<typeof tempFolder>;
  let server: Launched;
  let url: string;
  let browser: Browser;
  const pages: WatchedPage[] = [];

  async function serve(port: string): Promise<void> {
    server = launch(["serve", "--port", port, "--data", data.folder, "--no-public-worlds"]);
    url = await linkOf(server);
  }

  async function stopServer(): Promise<void> {
    server.child.kill("SIGTERM");
    await server.finished;
  }

  async function visit(address: string): Promise<Page> {
    const watched = await openPage(browser, { viewport: VIEWPORT });
    pages.push(watched);
    await mute(watched.page);
    await skipDrawing(watched.page);
    // The valley behind the front page would take much of this file's time.
    await watched.page.route("**/matchmake/backdrop", (route) => route.fulfill({ status: 404 }));
    await watched.page.goto(address);
    return watched.page;
  }

  beforeAll(async () => {
    data = tempFolder();
    [browser] = await Promise.all([commonBrowser(), serve("0")]);
  });

  afterEach(async () => {
    const finished = pages.splice(0);
    await Promise.all(finished.map(({ page }) => page.close()));
    deepStrictEqual(
      finished.flatMap(({ errors }) => errors).filter((error) => !FAILED_REQUEST.test(error)),
      [],
    );
  });

  afterAll(async () => {
    await stopServer();
    data.remove();
  });

  it("lets a spectator step in and act, and brings them back after a restart with no reload", async () => {
    // The server's own public worlds have random land, where the click might fall in a lake.
    const rules = { "world.side": 48, "start.plants": 20 };
    await createWorld(url, { preset: "blank", name: "The Common", visibility: "public", seed: 1, rules });
    const page = await visit(url);
    await region(page, "Public worlds").getByRole("link", { name: "The Common" }).click();
    await button(page, "Step in").click();
    await rename(page, "Ada");
    await button(page, "Chronicle").click();
    const deeds = page.getByRole("group", { name: "Chronicle entries" }).getByText(/^Ada dug/);
    await button(page, "Water").click();
    await page.getByRole("slider", { name: "Brush size" }).fill("1");
    await page.mouse.click(SPOT.x, SPOT.y);
    const deed = await deeds.innerText();
    const [address, loadedAt] = [page.url(), await page.evaluate("performance.timeOrigin")];

    await stopServer();
    await notices(page).getByText("Reconnecting").waitFor();
    await page.context().setOffline(true);
    await notices(page).getByText("You are offline").waitFor();
    await page.context().setOffline(false);
    await notices(page).getByText("Reconnecting").waitFor();
    await serve(new URL(url).port);
    await notices(page).getByText("Reconnecting").waitFor({ state: "hidden" });

    expect([page.url(), await page.evaluate("performance.timeOrigin")]).toEqual([address, loadedAt]);
    expect(await deeds.allInnerTexts()).toEqual([deed]);
    await page.getByRole("meter", { name: "Budget" }).waitFor();
    await button(page, "Who is here").click();
    expect(await page.getByRole("list", { name: "Visitors" }).innerText()).toContain("Ada");
  });

  it("lets a host chat with a guest, demote them and kick them, while markup stays text", async () => {
    const host = await visit(url);
    await host.getByRole("radio", { name: "Blank land" }).check();
    await host.getByRole("textbox", { name: "Size", exact: true }).fill("48");
    await button(host, "Create world").click();
    await waitForWorld(host);
    await pause(host);
    const guest = await visit(host.url());

    // Water is in hand, and the click that closes the card must save the name and dig nothing.
    await button(guest, "Change your name").click();
    await guest.getByRole("textbox", { name: "Your name" }).fill(MARKUP);
    await guest.mouse.click(SPOT.x - 200, SPOT.y + 40);
    await guest.getByRole("dialog").waitFor({ state: "hidden" });
    await guest.keyboard.press("Enter");
    await guest.keyboard.type("1 v <i>hi</i>\n");
    await button(host, "Chat 1 unread").click();
    expect(await host.getByRole("log", { name: "Chat lines" }).innerText()).toBe(`${MARKUP}: 1 v <i>hi</i>`);
    expect(await button(guest, "Water").getAttribute("aria-pressed")).toBe("true");
    await button(host, "Chronicle").click();
    expect(await host.getByRole("group", { name: "Chronicle entries" }).innerText()).not.toMatch(/dug/);

    await button(host, "Who is here").click();
    await button(host, "Manage").click();
    expect(await host.getByRole("button", { name: "Wolf" }).count()).toBe(1);
    expect(await host.locator('img[src="x"], b, i').count()).toBe(0);
    await button(host, "Make spectator").click();
    await notices(guest).getByText("You are now a spectator").waitFor();
    expect(await guest.getByRole("textbox", { name: "Message" }).count()).toBe(0);

    await button(host, "Kick and lock").click();
    expect(await guest.getByRole("alert").innerText()).toMatch(/^You were kicked/);
    expect(await host.getByRole("list", { name: "Kicked" }).innerText()).toContain(MARKUP);
    await guest.close();
    expect(await accessibilityFaults(host)).toEqual([]);
    await host.keyboard.press("Escape");
    await button(host, "World and rules").click();
    await host.getByRole("checkbox", { name: "Locked", checked: true }).waitFor();
    expect(await accessibilityFaults(host)).toEqual([]);
  });
});
