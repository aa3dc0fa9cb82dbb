/** Two people in one world: what one does with the mouse, the other sees in the panels and in the picture. */
import { deepStrictEqual } from "node:assert";
import type { Browser, Page } from "playwright-core";
import { afterEach, beforeAll, expect, it } from "vitest";
import { seatColour } from "../../client/player-colours.ts";
import { describeInBrowser, mute, openPage, type WatchedPage } from "../support/browser.ts";
import { commonBrowser, commonServerUrl, useCommons } from "./commons.ts";
import {
  button,
  countOf,
  createWorld,
  inspect,
  notices,
  PATIENTLY,
  pause,
  playerNames,
  region,
  rename,
  waitForWorld,
} from "./game-page.ts";
import { countChanged, countColoured, countWatery, photograph, type Pixel } from "./pixels.ts";

// Both pages start with the same camera, so a spot on one is the same place on the other. No panel covers these.
const VIEWPORT = { width: 900, height: 560 };
const SPOT = { x: 450, y: 280 };
const STAGE = { x: 370, y: 220, width: 160, height: 110 };
const PARKING_SPOT = { x: 620, y: 120 };
const PARKING = { x: 610, y: 110, width: 200, height: 60 };

const [HOST_COLOUR, GUEST_COLOUR] = [seatColour(0), seatColour(1)];
const MARKUP_NAME = "<img src=x> 1 2 <b>3</b>";
/** Fewer pixels than the smallest thing that a tool adds, or a cursor's label, covers. */
const A_FEW_PIXELS = 60;
const STRAY_PIXELS = 15;

describeInBrowser("two players in one world", () => {
  useCommons();
  let url: string;
  let browser: Browser;
  let pages: WatchedPage[] = [];
  let world: { id: string; hostKey: string };
  let host: Page;
  let guest: Page;

  beforeAll(async () => {
    [browser, url] = await Promise.all([commonBrowser(), commonServerUrl()]);
    pages = await Promise.all([openPage(browser, { viewport: VIEWPORT }), openPage(browser, { viewport: VIEWPORT })]);
    [host, guest] = pages.map(({ page }) => page);
    await Promise.all([host, guest].map(mute));
    world = await createWorld(url, { preset: "blank", seed: 1, rules: { "world.side": 64 } });
    await host.goto(new URL(`w/${world.id}`, url).href);
    await waitForWorld(host);
    await pause(host);
  });

  afterEach(() => {
    const logged = pages.flatMap(({ errors }) => errors.splice(0));
    deepStrictEqual(logged, []);
  });

  async function parkedCursorPixels(watcher: Page, colour: string): Promise<number> {
    return countColoured(await photograph(watcher, PARKING), colour);
  }

  /** The guest uses a tool on the stage, then moves off it. Resolves once the host has seen the cursor come and go. */
  async function guestUses(tool: string, things?: string): Promise<void> {
    await button(guest, tool).click();
    if (things) await guest.getByRole("radio", { name: things }).check();
    await guest.mouse.move(SPOT.x - 8, SPOT.y);
    await expect.poll(async () => countColoured(await stage(), GUEST_COLOUR), PATIENTLY).toBeGreaterThan(A_FEW_PIXELS);
    await guest.mouse.down();
    await guest.mouse.move(SPOT.x + 8, SPOT.y, { steps: 2 });
    await guest.mouse.up();
    await guest.mouse.move(PARKING_SPOT.x, PARKING_SPOT.y);
    await expect.poll(() => parkedCursorPixels(host, GUEST_COLOUR), PATIENTLY).toBeGreaterThan(A_FEW_PIXELS);
    await expect.poll(async () => countColoured(await stage(), GUEST_COLOUR), PATIENTLY).toBeLessThan(STRAY_PIXELS);
  }

  function stage(): Promise<Pixel[]> {
    return photograph(host, STAGE);
  }

  it("lets a friend in by the invite link, with no further click", async () => {
    await button(host, "Invite").click();
    const link = await host.getByRole("textbox", { name: "Link to this world" }).inputValue();
    expect(link).toBe(host.url());
    await host.getByText("--host 0.0.0.0").waitFor();
    await host.keyboard.press("Escape");

    await Promise.all([guest.goto(link), notices(host).getByText("joined").waitFor()]);
    await waitForWorld(guest);
    await button(guest, "Resume").waitFor();
  });

  it("says in the list of people what the other's brush would do", async () => {
    await button(guest, "Raise").click();
    await guest.mouse.move(PARKING_SPOT.x, PARKING_SPOT.y);
    await button(host, "Who is here").click();
    await expect.poll(() => host.getByRole("listitem").filter({ hasText: "raising land" }).count(), PATIENTLY).toBe(1);
    await host.keyboard.press("Escape");
    await button(guest, "Water").click();
  });

  it("shows each the other's cursor and name, and keeps markup in a name as text", async () => {
    expect(await parkedCursorPixels(guest, HOST_COLOUR)).toBeLessThan(A_FEW_PIXELS);
    await rename(host, "Host");
    await host.mouse.move(PARKING_SPOT.x, PARKING_SPOT.y);
    await expect.poll(() => parkedCursorPixels(guest, HOST_COLOUR), PATIENTLY).toBeGreaterThan(A_FEW_PIXELS);
    await guest.getByText("Host · ").waitFor();
    await button(host, "Inspect").click();

    await guest.mouse.move(PARKING_SPOT.x, PARKING_SPOT.y);
    await expect.poll(() => parkedCursorPixels(host, GUEST_COLOUR), PATIENTLY).toBeGreaterThan(A_FEW_PIXELS);

    await rename(guest, MARKUP_NAME);
    await guest.mouse.move(PARKING_SPOT.x, PARKING_SPOT.y);
    await host.getByText(`${MARKUP_NAME} · `).waitFor();
    await expect.poll(() => playerNames(host), PATIENTLY).toEqual([MARKUP_NAME, "Host"]);
    await expect.poll(() => playerNames(guest), PATIENTLY).toEqual(["Host", MARKUP_NAME]);
    expect(await host.locator('img[src="x"], b').count()).toBe(0);
    // The digits and spaces in the name were not taken for shortcuts.
    expect(await button(guest, "Water").getAttribute("aria-pressed")).toBe("true");
    expect(await button(guest, "Resume").count()).toBe(1);
  });

  it.each([
    ["Plant", "plants"],
    ["Rabbit", "rabbits"],
    ["Wolf", "wolves"],
  ])("shows one player the other's %s tool, and Remove for %s", async (tool, things) => {
    const bare = await stage();
    expect(await countOf(host, things)).toBe(0);

    await guestUses(tool);
    await expect.poll(() => countOf(host, things), PATIENTLY).toBeGreaterThan(0);
    await expect.poll(async () => countChanged(bare, await stage()), PATIENTLY).toBeGreaterThan(A_FEW_PIXELS);

    await guest.keyboard.press("]");
    await guestUses("Remove", things);
    await guest.keyboard.press("[");
    await expect.poll(() => countOf(host, things), PATIENTLY).toBe(0);
    await expect.poll(async () => countChanged(bare, await stage()), PATIENTLY).toBeLessThan(STRAY_PIXELS);
  });

  it("shows one player the other's pond, and its draining", async () => {
    expect(countWatery(await stage())).toBe(0);
    await button(guest, "Water").click();
    await guest.getByText("Drag to make a pond").waitFor();

    await guestUses("Water");
    await expect.poll(async () => countWatery(await stage()), PATIENTLY).toBeGreaterThan(20 * A_FEW_PIXELS);
    expect(await inspect(host, SPOT)).toMatch(/^Water/);
    await guest.getByText("Drag to make a pond").waitFor({ state: "hidden" });
    await guest.getByText("Now food. Choose Plant").waitFor();

    await guest.keyboard.press("]");
    await guestUses("Remove", "water");
    await expect.poll(async () => countWatery(await stage()), PATIENTLY).toBe(0);
    expect(await inspect(host, SPOT)).toMatch(/^Ground/);
  });

  it("shows a ping where it was made, and leads to it from the edge of a screen that looks elsewhere", async () => {
    await host.getByRole("img", { name: "The whole world" }).click({ position: { x: 150, y: 42 } });
    await guest.keyboard.down("Alt");
    await guest.mouse.click(SPOT.x, SPOT.y);
    await guest.keyboard.up("Alt");
    await button(host, "Look there").click();
    await host.locator(".ping-pin").getByText(MARKUP_NAME).waitFor();
    const pin = await host.locator(".ping-pin").evaluate((element) => element.getBoundingClientRect());
    expect(Math.hypot(pin.x - SPOT.x, pin.y - SPOT.y)).toBeLessThan(4);
  });

  it("puts everything away for the clean view, and gives the camera back on a pan", async () => {
    await host.keyboard.press("v");
    await region(host, "Clean view").getByText("No animals live").waitFor();
    expect(host.url()).toMatch(/\?view=clean$/);
    expect(await host.locator(".panels, .world-cursor, .ping-pin").count()).toBe(0);
    await host.keyboard.press("d");
    await host.getByText("No animals live").waitFor({ state: "hidden" });
    await host.keyboard.press("Escape");
    expect(await button(host, "Director").getAttribute("aria-pressed")).toBe("false");
  });

  it("keeps a player and their camera through a refresh", async () => {
    await guest.getByRole("img", { name: "The whole world" }).click({ position: { x: 78, y: 60 } });
    const tileOf = async (): Promise<string | undefined> => /tile \d+, \d+/.exec(await inspect(guest, SPOT))?.[0];
    const tile = await tileOf();
    expect(tile).toMatch(/^tile 4\d, 4\d$/);
    await guest.reload();
    await waitForWorld(guest);
    expect(await tileOf()).toBe(tile);
    expect(await playerNames(guest)).toEqual(["Host", MARKUP_NAME]);
    expect(await playerNames(host)).toEqual([MARKUP_NAME, "Host"]);
    await guest.mouse.move(PARKING_SPOT.x, PARKING_SPOT.y);
    await host.getByText(`${MARKUP_NAME} · `).waitFor();
  });

  it("tells both when the world is deleted", async () => {
    const headers = { authorization: `Bearer ${world.hostKey}` };
    await fetch(new URL(`api/worlds/${world.id}`, url), { method: "DELETE", headers });
    for (const page of [host, guest]) expect(await page.getByRole("alert").innerText()).toMatch(/has been deleted/);
  });
});
