/** Keeping worlds, in order: one is made, renamed, downloaded and uploaded, recovered on a second device, and deleted. */
import { deepStrictEqual } from "node:assert";
import { readFile } from "node:fs/promises";
import type { Browser, Locator, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, it } from "vitest";
import { MAX_UPLOAD_BYTES } from "../../shared/content/limits.ts";
import { describeInBrowser, launchBrowser, mute, openPage } from "../support/browser.ts";
import { gridOf, pngOf } from "../support/maps.ts";
import { commonServerUrl, useCommons } from "./commons.ts";
import { accessibilityFaults, button, PATIENTLY, region } from "./game-page.ts";

const MARKUP = "<img src=x onerror=alert(1)> Playground";

function names(page: Page): Promise<string[]> {
  return region(page, "Your worlds").getByRole("listitem").locator("bdi").allTextContents();
}

function card(page: Page, name: string): Locator {
  return region(page, "Your worlds").getByRole("listitem").filter({ hasText: name });
}

/** Waits to be let into a world, and goes back to the front page. Returns the world's link. */
async function visit(page: Page, enter: () => Promise<unknown>): Promise<string> {
  const [seat] = await Promise.all([page.waitForResponse(/matchmake\/joinById/), enter()]);
  expect(seat.status()).toBe(200);
  const link = page.url();
  await page.goBack();
  return link;
}

async function makeWorld(page: Page, name: string): Promise<string> {
  await page.getByText("Bare, dry grass").click();
  await page.getByRole("textbox", { name: "World name" }).fill(name);
  await page.getByRole("textbox", { name: "Size" }).fill("32");
  return visit(page, () => button(page, "Create world").click());
}

async function pick(page: Page, name: string, buffer: Buffer): Promise<void> {
  const [picker] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Upload a world or preset").click(),
  ]);
  await picker.setFiles({ name, mimeType: "application/octet-stream", buffer });
}

describeInBrowser("your worlds", () => {
  useCommons();
  let url: string;
  let browser: Browser;
  let laptop: Page;
  let phone: Page;
  let firstWorldLink: string;
  let save: Buffer;
  const errorLists: string[][] = [];
  const requested: string[] = [];

  async function openDevice(width: number, prepare?: () => void): Promise<Page> {
    const { page, errors } = await openPage(browser, { viewport: { width, height: 560 } });
    errorLists.push(errors);
    page.on("request", (request) => requested.push(request.url()));
    // Drawing worlds in software would take most of this file's time, so the renderer is left loading.
    await page.route("**/assets/world-*.js", () => {});
    await page.route("**/matchmake/backdrop", (route) => route.fulfill({ status: 404 }));
    await (prepare ? page.addInitScript(prepare) : mute(page));
    await page.goto(url);
    return page;
  }

  beforeAll(async () => {
    // Nothing here needs WebGL, and pages paint faster without an emulated graphics card.
    [browser, url] = await Promise.all([
      launchBrowser(["--disable-gpu", "--disable-software-rasterizer"]),
      commonServerUrl(),
    ]);
    laptop = await openDevice(720);
  });

  afterEach(() => {
    const logged = errorLists.flatMap((errors) => errors.splice(0)).filter((error) => !/status of 4\d\d/.test(error));
    deepStrictEqual(logged, []);
  });

  afterAll(async () => {
    await browser?.close();
  });

  it("lists a world that was made, and remembers it after a reload", async () => {
    await laptop.getByText("None yet.").waitFor();
    expect(await laptop.getByRole("checkbox", { name: "Immigration" }).isChecked()).toBe(true);
    firstWorldLink = await makeWorld(laptop, "First");
    await laptop.reload();
    expect(await region(laptop, "Welcome back").getByRole("link").getAttribute("href")).toBe(firstWorldLink);
    await card(laptop, "First").scrollIntoViewIfNeeded();
    await card(laptop, "First").locator("img:visible").waitFor();
    expect(await card(laptop, "First").innerText()).toMatch(/Day \d+.*0\s+plants.*Private/s);
  });

  it("renames it by keyboard, and markup in the name stays text", async () => {
    await button(laptop, "Rename").press("Enter");
    await laptop.getByRole("dialog").waitFor();
    await laptop.keyboard.insertText(MARKUP);
    await laptop.keyboard.press("Enter");
    await laptop.getByRole("dialog").waitFor({ state: "detached" });
    expect(await names(laptop)).toEqual([MARKUP]);
    expect(await laptop.locator(":focus").getAttribute("aria-label")).toBe("Rename");
    expect(await laptop.getByRole("button", { name: "play" }).count()).toBe(1);
    expect(await accessibilityFaults(laptop)).toEqual([]);
  });

  it("downloads it, and uploads the file as a new world", async () => {
    const link = card(laptop, MARKUP).getByRole("link", { name: "Download" });
    const [download] = await Promise.all([laptop.waitForEvent("download"), link.click()]);
    expect(download.suggestedFilename()).toMatch(/Playground-day-\d+\.wildmere$/i);
    save = await readFile(await download.path());
    expect(await visit(laptop, () => pick(laptop, "Copy-day-0 (1).wildmere", save))).not.toBe(firstWorldLink);
    await expect.poll(async () => (await names(laptop)).toSorted(), PATIENTLY).toEqual([MARKUP, "Copy"]);
  });

  it("downloads the form as a preset, and says what is wrong with an edited one", async () => {
    await laptop.getByText("Bare, dry grass").click();
    await laptop.getByRole("textbox", { name: "Size" }).fill("32");
    const clicked = button(laptop, "Download as a preset").click();
    const [download] = await Promise.all([laptop.waitForEvent("download"), clicked]);
    expect(download.suggestedFilename()).toMatch(/-preset\.json$/);
    const file = await readFile(await download.path(), "utf8");
    expect(JSON.parse(file)).toMatchObject({ name: "blank", rules: { "world.side": 32 } });
    const edited = `\uFEFF${file.replace('"world.side": 32', '"world.side": 3')}`;
    await pick(laptop, "Mine.json", Buffer.from(edited, "utf16le"));
    await laptop.getByRole("alert").getByText("The nearest is 32.").waitFor();
    await button(laptop, "Dismiss").click();
  });

  it("gives the server's reason for refusing a file, and does not send one that is too large", async () => {
    const [answer] = await Promise.all([laptop.waitForResponse(/uploads/), pick(laptop, "Cut", save.subarray(0, 99))]);
    expect(await laptop.getByRole("alert").innerText()).toContain((await answer.json()).error);

    requested.length = 0;
    await laptop.evaluate((bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new ArrayBuffer(bytes)], "Huge.wildmere"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, MAX_UPLOAD_BYTES + 1);
    await laptop.getByRole("alert").getByText("the limit is 64 MB").waitFor();
    expect(requested.filter((each) => each.includes("uploads"))).toEqual([]);
    await button(laptop, "Dismiss").click();
  });

  it("brings them to a device that has a world already, and gives none of its worlds away", async () => {
    await button(laptop, "Other devices").click();
    const link = await laptop.getByRole("textbox", { name: "Recovery link", exact: true }).inputValue();
    const key = link.split("#keys=")[1];
    await laptop.keyboard.press("Escape");
    phone = await openDevice(340);
    await makeWorld(phone, "Pocket");

    await phone.goto(link.slice(0, -20));
    await phone.getByText("This link is broken or cut off").waitFor();
    await phone.goto(link);
    await phone.getByText("Found 2 worlds").waitFor();
    expect((await names(phone)).toSorted()).toEqual([MARKUP, "Copy", "Pocket"]);
    const { entries } = await (await phone.context().newCDPSession(phone)).send("Page.getNavigationHistory");
    expect([...entries.map((entry) => entry.url), ...requested].filter((each) => each.includes(key))).toEqual([]);
    expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
    await button(phone, "Dismiss").click();

    const joined = phone.waitForRequest(/joinById/);
    await visit(phone, () => card(phone, "Copy").getByRole("link", { name: "Copy" }).click());
    expect((await joined).postDataJSON().key).toBe(key);
    await makeWorld(phone, "Later");
    await laptop.reload();
    await expect.poll(async () => (await names(laptop)).toSorted(), PATIENTLY).toEqual([MARKUP, "Copy"]);
  });

  it("deletes a world after asking by name, and forgets an added key", async () => {
    await card(phone, MARKUP).getByRole("button", { name: "Delete" }).click();
    await phone.getByRole("dialog", { name: MARKUP }).getByRole("link", { name: "Download a copy" }).waitFor();
    await button(phone, "Delete world").click();
    await phone.getByRole("dialog").waitFor({ state: "detached" });
    expect(await phone.locator(":focus").innerText()).toBe("Your worlds");
    expect((await fetch(firstWorldLink.replace("/w/", "/api/worlds/"))).status).toBe(404);

    await button(phone, "Other devices").click();
    await button(phone, "Forget").click();
    expect(await accessibilityFaults(phone)).toEqual([]);
    await phone.keyboard.press("Escape");
    await expect.poll(async () => (await names(phone)).toSorted(), PATIENTLY).toEqual(["Later", "Pocket"]);
  });

  it("previews a heightmap, says what is wrong with one, and makes the world that the sliders show", async () => {
    const choose = (buffer: Buffer): Promise<void> =>
      phone
        .getByLabel("Heightmap", { exact: true })
        .setInputFiles({ name: `${MARKUP}.png`, mimeType: "image/png", buffer });
    const map = region(phone, "Your own map");
    await choose(pngOf(gridOf(8, 8, () => 5)));
    await map.getByRole("alert").getByText("The map is flat").waitFor();
    await button(phone, "Create world").click();
    await phone.getByText("The map cannot be used").waitFor();

    await choose(pngOf(gridOf(32, 16, (x) => 9000 + x)));
    await phone.getByRole("slider", { name: "Sea level" }).fill("0.5");
    await phone.getByRole("slider", { name: "Rock line" }).fill("0.4");
    await map.getByText("There is no ground to walk on").waitFor();
    await phone.getByRole("slider", { name: "Rock line" }).fill("0.75");
    await phone.getByRole("textbox", { name: "Size" }).fill("32");
    await expect
      .poll(() => map.getByRole("listitem").allInnerTexts(), PATIENTLY)
      .toEqual(["50% water", "25% walkable", "25% rock, for fliers only", "0% closed to all", "32 × 16 tiles"]);
    expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
    expect(await accessibilityFaults(phone)).toEqual([]);

    const link = await makeWorld(phone, "Ramp");
    expect(await (await fetch(link.replace("/w/", "/api/worlds/"))).json()).toMatchObject({
      name: "Ramp",
      width: 32,
      height: 16,
      rules: { "world.seaLevel": 0.5, "world.walkLevel": 0.75 },
    });
  });

  it("says that a world is loading, and then in plain words that there is no WebGL", async () => {
    await card(laptop, "Copy").getByRole("link", { name: "Copy" }).click();
    await laptop.getByRole("status").getByText("Entering the world").waitFor();
    await laptop.unrouteAll();
    await laptop.reload();
    await laptop.getByRole("alert").getByText("Wildmere needs WebGL").waitFor();
    expect(await accessibilityFaults(laptop)).toEqual([]);
  });

  it("plays with storage blocked and none of what needs HTTPS, and says that worlds will not be remembered", async () => {
    const page = await openDevice(340, () => {
      Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") });
      for (const name of ["subtle", "randomUUID"]) Reflect.deleteProperty(Crypto.prototype, name);
    });
    expect(await page.getByRole("alert").innerText()).toContain("will not be remembered");
    await makeWorld(page, "Fleeting");
    await expect.poll(() => names(page), PATIENTLY).toEqual(["Fleeting"]);
  });
});
