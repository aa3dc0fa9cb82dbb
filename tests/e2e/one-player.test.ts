/** One person's visit, in order: the front page, a world of their own by mouse, keyboard and touch, and a link that leads nowhere. */
import { deepStrictEqual } from "node:assert";
import type { Browser, Locator, Page } from "playwright-core";
import { afterEach, beforeAll, expect, it } from "vitest";
import { describeInBrowser, openPage } from "../support/browser.ts";
import { skipDrawing } from "../support/no-drawing.ts";
import { commonBrowser, commonServerUrl, useCommons } from "./commons.ts";
import {
  accessibilityFaults,
  advice,
  button,
  countOf,
  inspect,
  notices,
  PATIENTLY,
  pause,
  region,
  timeOf,
  waitForWorld,
} from "./game-page.ts";

const VIEWPORT = { width: 900, height: 560 };
const CENTRE = { x: 450, y: 280 };
const PHONE = { width: 390, height: 700 };

describeInBrowser("one player's visit", () => {
  useCommons();
  let url: string;
  let browser: Browser;
  let page: Page;
  let errors: string[] = [];

  beforeAll(async () => {
    [browser, url] = await Promise.all([commonBrowser(), commonServerUrl()]);
    ({ page, errors } = await openPage(browser, { viewport: VIEWPORT, hasTouch: true }));
    await skipDrawing(page);
    // The front page's scenery is a whole valley, which the server would have to make and run.
    await page.route("**/matchmake/backdrop", () => {});
    await page.goto(url);
  });

  afterEach(() => {
    // Chromium logs every 4xx answer, and a refusal is one.
    const logged = errors.splice(0).filter((error) => !/status of 4\d\d/.test(error));
    deepStrictEqual(logged, []);
  });

  function field(name: string): Locator {
    return page.getByRole("textbox", { name, exact: true });
  }

  async function waitUntilPressed(name: string): Promise<void> {
    await page.getByRole("button", { name, exact: true, pressed: true }).waitFor();
  }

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
    expect(await accessibilityFaults(page)).toEqual([]);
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
    await button(page, "Numbers").click();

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

  it("can be played by keyboard alone, and lists its keys", async () => {
    await page.keyboard.press("?");
    await page.getByRole("dialog", { name: "Keyboard shortcuts" }).getByText("Aim with a crosshair").waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    for (const key of ["Escape", "7", "x"]) await page.keyboard.press(key);
    // The crosshair starts over the pond.
    await expect
      .poll(async () => {
        for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
        return countOf(page, "hawks");
      }, PATIENTLY)
      .toBeGreaterThan(0);
    for (const key of ["Escape", "e"]) await page.keyboard.press(key);
    await region(page, "Details")
      .getByText(/male hawk/)
      .waitFor();

    const controls = 'button, a[href], [tabindex="0"]';
    const count = await page.locator(controls).filter({ visible: true }).count();
    await page.evaluate(() => addEventListener("focusin", ({ target }) => target.setAttribute("data-reached", "")));
    for (let step = 0; step < count + 2; step++) await page.keyboard.press("Tab");
    const missed = page.locator(`:is(${controls}):not([data-reached])`).filter({ visible: true });
    expect(await missed.evaluateAll((all) => all.map(({ outerHTML }) => outerHTML))).toEqual([]);
    await page.keyboard.press("Escape");
  });

  it("rewinds to before the hawks, and compares with the world left alone", async () => {
    await button(page, "What if?").click();
    const dialog = page.getByRole("dialog", { name: "What if?" });
    // The key may have been pressed twice, so this is the first.
    await dialog
      .getByRole("button", { name: /added \d+ hawk/ })
      .last()
      .click();
    await button(page, "Rewind to here").click();
    await notices(page).getByText("rewound the world").waitFor();
    await expect.poll(() => countOf(page, "hawks"), PATIENTLY).toBe(0);

    await button(page, "What if?").click();
    await button(page, "Go back to it").waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await button(page, "Compare").last().click();
    await dialog
      .getByRole("status")
      .getByText(/^With your hawks?, |no clear effect of your hawk/)
      .waitFor();
    const runs = dialog.getByRole("figure", { name: /^Hawks/ }).locator(".run");
    expect(await runs.count()).toBe(8);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.keyboard.press("Escape");
  });

  it("keeps every control on a phone's screen, and can be played by touch", async () => {
    await page.setViewportSize(PHONE);
    await button(page, "More").tap();
    await button(page, "Fire").waitFor();
    const boxes = await page
      .getByRole("button")
      .evaluateAll((controls) => controls.map((control) => control.getBoundingClientRect()));
    expect(boxes.length).toBeGreaterThan(35);
    const isOn = ({ left, right, bottom }: DOMRect): boolean =>
      left >= 0 && right <= PHONE.width && bottom <= PHONE.height;
    expect(boxes.filter((box) => !isOn(box))).toEqual([]);
    expect(await accessibilityFaults(page)).toEqual([]);

    await button(page, "More").tap();
    await button(page, "Water").tap();
    await page.touchscreen.tap(110, 300);
    await button(page, "Inspect").tap();
    await page.touchscreen.tap(110, 300);
    await region(page, "Details").getByRole("heading", { name: "Water" }).waitFor();
  });

  it("draws every pixel of a dense screen, or fewer in performance mode", async () => {
    const tools = await page.context().newCDPSession(page);
    await tools.send("Emulation.setDeviceMetricsOverride", { ...PHONE, deviceScaleFactor: 2, mobile: false });
    await button(page, "Settings").press("Enter");
    for (const [name, ratio] of [
      ["Best", 2],
      ["Performance", 1],
    ] as const) {
      await page.getByRole("radio", { name }).press("Space");
      const widthOf = (): Promise<string | null> => page.locator(".world-canvas canvas").getAttribute("width");
      await expect.poll(widthOf, PATIENTLY).toBe(String(PHONE.width * ratio));
    }
    await tools.detach();
  });

  it("says why a link leads nowhere, and offers the way home", async () => {
    await page.goto(new URL("w/nosuchworld", url).href);
    expect(await page.getByRole("alert").innerText()).toMatch(/could not be opened\s+\w+/);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByRole("link", { name: "Front page" }).click();
    await button(page, "Play").waitFor();
  });
});
