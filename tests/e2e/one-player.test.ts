/** One person's visit, in order: the front page, a valley, a world of their own, and a link that leads nowhere. */
import { deepStrictEqual } from "node:assert";
import type { Browser, Locator, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, it } from "vitest";
import { describeInBrowser, launchBrowser, openPage } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import {
  accessibilityFaults,
  advice,
  button,
  countOf,
  inspect,
  PATIENTLY,
  pause,
  region,
  timeOf,
  waitForWorld,
} from "./game-page.ts";

const VIEWPORT = { width: 900, height: 560 };
const CENTRE = { x: 450, y: 280 };
const BACKDROP = "**/matchmake/backdrop";

describeInBrowser("one player's visit", () => {
  let server: Awaited<ReturnType<typeof startServer>>;
  let browser: Browser;
  let page: Page;
  let errors: string[] = [];

  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser(), startServer()]);
    ({ page, errors } = await openPage(browser, { viewport: VIEWPORT }));
    // The front page's scenery is a whole valley, drawn in software, so only the last test has it.
    await page.route(BACKDROP, () => {});
    await page.goto(server.url);
  });

  afterEach(() => {
    // Chromium logs every 4xx answer, and a refusal is one.
    const logged = errors.splice(0).filter((error) => !/status of 4\d\d/.test(error));
    deepStrictEqual(logged, []);
  });

  afterAll(async () => {
    await browser?.close();
    await server?.stop();
  });

  function field(name: string): Locator {
    return page.getByRole("textbox", { name, exact: true });
  }

  async function waitUntilPressed(name: string): Promise<void> {
    await page.getByRole("button", { name, exact: true, pressed: true }).waitFor();
  }

  it("goes from Play straight into a living valley", async () => {
    await button(page, "Play").click();
    await waitForWorld(page);
    expect(page.url()).toMatch(/\/w\/[\w-]+$/);
    for (const things of ["plants", "rabbits", "wolves"]) expect(await countOf(page, things)).toBeGreaterThan(0);
    const start = await timeOf(page);
    await expect.poll(() => timeOf(page), PATIENTLY).not.toBe(start);
    expect(errors).toEqual([]);
  });

  it("leads from the tree of life to a plant's card, and to sowing copies of it", async () => {
    await pause(page);
    await button(page, "Tree of life").click();
    const tree = page.getByRole("dialog", { name: "Tree of life" });
    await tree.getByRole("listbox").press("End");
    const name = await tree.getByRole("option").last().locator("strong, em").innerText();
    await tree.getByRole("heading", { name, exact: true }).waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);

    await button(page, "Go there").click();
    await region(page, "Details").getByRole("heading", { name }).waitFor();
    await button(page, "Sow copies").click();
    await page.getByRole("group", { name: "What to sow" }).getByText(name).waitFor();
  });

  it("shows an overlay's legend and a place's climate chart, and goes back", async () => {
    await button(page, "Overlays").click();
    await page.getByRole("radio", { name: "Biome" }).check();
    await region(page, "Overlay").getByText("Tundra").waitFor();

    // An animal or a plant may be in the way.
    await button(page, "Inspect").click();
    const card = region(page, "Details");
    let tries = 0;
    await expect
      .poll(async () => {
        await page.mouse.click(CENTRE.x - 25 * (tries % 5), CENTRE.y - 25 * Math.floor(tries++ / 5));
        return card.innerText();
      }, PATIENTLY)
      .toMatch(/45°\sN · [\d,]+ mm a year/);
    await card.getByRole("img", { name: /^Climate chart\. Days reach \d+/ }).waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.goBack();
    await button(page, "Play").waitFor();
  });

  it("shows the server's refusal in the form, and loses nothing typed", async () => {
    await page.getByRole("radio", { name: "Blank land" }).check();
    await field("World name").fill("<i>Test</i> field");
    await field("Size").fill("48");
    await field("Seed").fill("7");
    await field("Rabbits").fill("20000");
    await field("Wolves").fill("20000");
    await page.getByRole("checkbox", { name: "Evolution" }).uncheck();
    await button(page, "Create world").click();

    expect(await page.getByRole("alert").innerText()).toMatch(/30,?000/);
    expect(await field("World name").inputValue()).toBe("<i>Test</i> field");
    expect(await field("Wolves").inputValue()).toBe("20000");
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  it("makes the world that the form asks for", async () => {
    await field("Rabbits").fill("0");
    await field("Wolves").fill("");
    await field("Plants").fill("3");
    await button(page, "Create world").click();
    await waitForWorld(page);

    expect(await page.getByRole("heading", { level: 1 }).innerText()).toBe("<i>Test</i> field");
    expect([await countOf(page, "plants"), await countOf(page, "rabbits")]).toEqual([3, 0]);
    await button(page, "Settings").click();
    await page.getByText("seed 7, 48 × 48 tiles. Evolution off").waitFor();
    for (const [name, fileName] of [
      ["Download this world", /-day-\d+\.wildmere$/],
      ["Download its rules", /-preset\.json$/],
      ["Download overview", /-overview-day-0-to-\d+\.csv$/],
      ["Download individuals", /-individuals-day-0-to-\d+\.csv$/],
      ["Download deaths", /-deaths-day-0-to-\d+\.csv$/],
    ] as const) {
      const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
      expect([await download.failure(), download.suggestedFilename()]).toEqual([null, expect.stringMatching(fileName)]);
    }
    await page.keyboard.press("Escape");
  });

  it("has one button for each tool's name, and a key for each", async () => {
    const names = ["Inspect", "Plant", "Water", "Rabbit", "Wolf", "Fox", "Hawk", "Remove"];
    for (const [index, name] of names.entries()) {
      await page.keyboard.press(String(index + 1));
      await waitUntilPressed(name);
    }
    await page.getByRole("radio", { name: "hawks", checked: true }).waitFor();
    for (const name of names) expect(await page.getByRole("button", { name }).count()).toBe(1);
    await page.keyboard.press("Escape");
    await waitUntilPressed("Inspect");
  });

  it("changes speed, pauses and steps", async () => {
    for (const speed of ["4x", "16x", "Fastest"]) {
      await button(page, speed).click();
      await waitUntilPressed(speed);
    }
    await page.getByText(/^at [\d.,]+x$/).waitFor();
    await page.keyboard.press("Space");
    await button(page, "Resume").waitFor();

    const minuteOf = async (): Promise<number> => Number((await timeOf(page)).slice(-2));
    const before = await minuteOf();
    await button(page, "Step").click();
    await expect.poll(minuteOf, PATIENTLY).toBe((before + 12) % 60);
    await button(page, "1x").click();
    await pause(page);
  });

  it("tells about an animal, and when it is gone", async () => {
    await button(page, "Rabbit").click();
    await page.getByRole("slider", { name: "Brush size" }).fill("0");
    await page.mouse.click(CENTRE.x, CENTRE.y);
    await expect.poll(() => countOf(page, "rabbits"), PATIENTLY).toBe(1);
    await page.getByText("you: +1 rabbit").waitFor();
    await advice(page).getByText("These rabbits have nothing to drink").waitFor();

    // It lands anywhere within the brush, so look about for it.
    let spot = CENTRE;
    let tries = 0;
    await expect
      .poll(() => {
        spot = { x: CENTRE.x + [0, -16, 16][tries % 3], y: CENTRE.y + [-6, -16, 4][Math.floor(tries++ / 3) % 3] };
        return inspect(page, spot);
      }, PATIENTLY)
      .toMatch(/male rabbit · .+ · generation\s1/);

    await page.mouse.click(spot.x, spot.y);
    await button(page, "Follow").click();
    await waitUntilPressed("Follow");
    const card = region(page, "Details");
    expect(await card.getByRole("meter").count()).toBe(4);
    expect(await card.getByRole("img", { name: /^Bits [01]{8}$/ }).count()).toBe(4);
    const name = await card.getByRole("heading", { level: 2 }).innerText();
    await button(page, "Traits").click();
    await button(page, "Remove").click();
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.getByRole("slider", { name: "Brush size" }).fill("4");
    await page.mouse.click(CENTRE.x, CENTRE.y);
    await card.getByText("Taken out of the world by you.").waitFor();
    expect(await card.getByRole("heading").innerText()).toBe(name);
    await page.mouse.click(CENTRE.x, CENTRE.y);
    await advice(page).getByText("no living rabbits under the brush").waitFor();
  });

  it("gives the reason when an act is refused", async () => {
    await button(page, "Water").click();
    await page.mouse.click(CENTRE.x, CENTRE.y);
    await button(page, "Wolf").click();
    await page.getByRole("slider", { name: "Brush size" }).fill("0");
    await page.mouse.click(CENTRE.x, CENTRE.y);
    await expect.poll(() => advice(page).innerText(), PATIENTLY).toMatch(/ground/);
  });

  it("keeps every control on a phone's screen", async () => {
    await page.setViewportSize({ width: 390, height: 700 });
    const boxes = await page
      .getByRole("button")
      .evaluateAll((controls) => controls.map((control) => control.getBoundingClientRect()));
    expect(boxes.length).toBeGreaterThan(15);
    expect(boxes.filter(({ left, right, bottom }) => !(left >= 0 && right <= 390 && bottom <= 700))).toEqual([]);
  });

  it("says why a link leads nowhere, and offers the way home", async () => {
    await page.goto(new URL("w/nosuchworld", server.url).href);
    expect(await page.getByRole("alert").innerText()).toMatch(/could not be opened\s+\w+/);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.unroute(BACKDROP);
    await page.getByRole("link", { name: "Front page" }).click();
    await button(page, "Play").waitFor();
  });

  it("draws a living valley behind the front page", async () => {
    await page.locator('.backdrop[data-drawn="true"] canvas').waitFor();
    expect(errors.filter((error) => !/status of 404/.test(error))).toEqual([]);
  });
});
