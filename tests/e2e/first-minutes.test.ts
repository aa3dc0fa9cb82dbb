/** A newcomer's first five minutes, led by the hints alone, with no error in the console and no request to another host. */
import { deepStrictEqual } from "node:assert";
import type { Browser, Locator, Page } from "playwright-core";
import { afterEach, beforeAll, expect, it, onTestFinished } from "vitest";
import { openWorldLink } from "../../client/net/link.ts";
import { describeInBrowser, openPage, type WatchedPage } from "../support/browser.ts";
import { skipDrawing } from "../support/no-drawing.ts";
import { commonBrowser, commonServerUrl, useCommons } from "./commons.ts";
import {
  accessibilityFaults,
  advice,
  button,
  countOf,
  notices,
  PATIENTLY,
  pause,
  region,
  timeOf,
  waitForWorld,
  type Spot,
} from "./game-page.ts";

const VIEWPORT = { width: 900, height: 560 };
/** The scenery is drawn in software, so the less of it the quicker. */
const FRONT_VIEWPORT = { width: 400, height: 320 };

/** Spots that no panel covers, one after another: the valley is random, and any one may be in a lake. */
function* spots(): Generator<Spot, never> {
  for (let turn = 0; ; turn++) yield { x: 330 + ((turn * 97) % 220), y: 130 + ((turn * 61) % 170) };
}

describeInBrowser("the first five minutes", () => {
  useCommons();
  let url: string;
  let browser: Browser;
  let watched: WatchedPage;
  let page: Page;
  let card: Locator;
  const spot = spots();

  beforeAll(async () => {
    [browser, url] = await Promise.all([commonBrowser(), commonServerUrl()]);
    watched = await openPage(browser, { viewport: FRONT_VIEWPORT });
    page = watched.page;
    await skipDrawing(page);
    card = region(page, "Details");
    await page.goto(url);
  });

  afterEach(() => {
    deepStrictEqual(watched.errors.splice(0), []);
    deepStrictEqual([...watched.hosts], [new URL(url).host]);
  });

  function hint(text: string | RegExp): Locator {
    return advice(page).getByText(text);
  }

  /** Does something until the chart marks it as the player's latest act. */
  async function actUntil(mark: RegExp, act: (at: Spot) => Promise<void>): Promise<void> {
    await expect
      .poll(async () => {
        await act(spot.next().value);
        return region(page, "Populations").innerText();
      }, PATIENTLY)
      .toMatch(mark);
  }

  it("goes from a living front page straight into a living valley, and digs a pond", async () => {
    await page.locator('.backdrop[data-drawn="true"] canvas').waitFor();
    await button(page, "Play").click();
    await page.setViewportSize(VIEWPORT);
    await hint("Drag to make a pond").waitFor();
    expect(page.url()).toMatch(/\/w\/[\w-]+$/);
    const start = await timeOf(page);
    for (const things of ["plants", "rabbits", "wolves", "foxes", "hawks"])
      expect(await countOf(page, things)).toBeGreaterThan(0);

    await actUntil(/you: \+water/, async ({ x, y }) => {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + 30, y + 10);
      await page.mouse.up();
    });
    await hint("Choose Inspect to meet one").waitFor();
    await expect.poll(() => timeOf(page), PATIENTLY).not.toBe(start);
  });

  it("meets a rabbit, follows it, and sees its family", async () => {
    await pause(page);
    await button(page, "Inspect").click();
    await button(page, "Show me").click();
    const name = await card.getByRole("heading", { level: 2 }).innerText();
    expect(await card.innerText()).toMatch(/male rabbit · .+\s+[A-Z][a-z]+.*[.!]/);
    // With none in view, "Show me" has already set off after one.
    if ((await button(page, "Follow").getAttribute("aria-pressed")) === "false") {
      await hint(`Choose Follow to stay with ${name}`).waitFor();
      await button(page, "Follow").click();
    }
    await button(page, "Family").click();
    await page
      .getByRole("dialog", { name: `${name}'s family` })
      .getByText("Alive,")
      .waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.keyboard.press("Escape");
    await card.getByRole("button", { name: "Close" }).click();
  });

  it("drops in wolves, and learns from a corpse how it died", async () => {
    await hint("Choose Wolf").waitFor();
    await button(page, "Wolf").click();
    await actUntil(/you: \+\d+ wol/, ({ x, y }) => page.mouse.click(x, y));
    await button(page, "4x").click();
    // A corpse may be eaten up before it is reached.
    await expect
      .poll(async () => {
        await advice(page).evaluate((log) => {
          if (log.textContent.includes("Something has died")) log.querySelector("button")?.click();
        });
        return (await card.allInnerTexts()).join();
      }, PATIENTLY)
      .toMatch(/Killed by|Starved|Died/);
    await hint("Fast-forward to see it").waitFor();
    await pause(page);
  });

  it("leads from the tree of life to a plant's card, and to sowing copies of it", async () => {
    await button(page, "Tree of life").click();
    const tree = page.getByRole("dialog", { name: "Tree of life" });
    await tree.getByRole("listbox").press("End");
    const name = await tree.getByRole("option").last().locator("strong, em").innerText();
    await tree.getByRole("heading", { name, exact: true }).waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);

    await button(page, "Go there").click();
    await card.getByRole("heading", { name }).waitFor();
    await button(page, "Sow copies").click();
    await page.getByRole("group", { name: "What to sow" }).getByText(name).waitFor();
  });

  it("shows where the rabbits are, an overlay's legend and a place's climate chart", async () => {
    await button(page, "Overlays").click();
    await region(page, "Overlay").getByText("Where the rabbits are").waitFor();
    await page.getByRole("radio", { name: "Biome" }).check();
    await region(page, "Overlay").getByText("Tundra").waitFor();

    await button(page, "Inspect").click();
    await expect
      .poll(async () => {
        const { x, y } = spot.next().value;
        await page.mouse.click(x + 30, y);
        return card.innerText();
      }, PATIENTLY)
      .toMatch(/\d+°\sN · [\d,]+ mm a year/);
    await card.getByRole("img", { name: /^Climate chart\. Days reach \d+/ }).waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  it("finds the valley waiting on the front page", async () => {
    const address = page.url();
    // The scenery has been seen once, and is dear to draw in software.
    await page.route("**/matchmake/backdrop", () => {});
    await page.goBack();
    expect(await region(page, "Welcome back").getByRole("link").getAttribute("href")).toBe(address);
  });

  // The valley takes minutes to evolve, so this is a small meadow, from a seed in which it is known to be quick.
  it("fast-forwards, is told that the rabbits have become faster, and is shown it", async () => {
    await page.getByRole("radio", { name: "Small meadow" }).check();
    await page.getByRole("textbox", { name: "Seed", exact: true }).fill("2");
    await button(page, "Create world").click();
    await waitForWorld(page);
    await button(page, "Fastest").click();
    const notice = notices(page).locator(".notice", { hasText: /Rabbits are \d+% faster/ });
    await notice.waitFor();
    await page.keyboard.press("Space");
    const [words, overflowPx] = await notice.evaluate((box) => [
      box.querySelector("strong")?.textContent,
      box.scrollWidth - box.clientWidth,
    ]);
    expect([words, overflowPx]).toEqual([expect.stringMatching(/^\d+% faster$/), 0]);
    await notice.getByRole("button", { name: "Show" }).click();
    await page
      .getByRole("dialog", { name: "History" })
      .getByText(/Rabbits are \d+% faster than on day/)
      .waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  it("learns the cause of a dip", async () => {
    const history = page.getByRole("dialog", { name: "History" });
    await history.getByRole("radio", { name: "Numbers" }).check();
    await button(page, "Whole span").click();
    await history.getByRole("application").press("ArrowRight");
    await region(page, "What happened")
      .getByText(/Rabbits fell from .+ Of those lost, /)
      .waitFor();
    expect(await page.getByRole("list", { name: "Births and deaths" }).innerText()).toMatch(/Killed by wolves\s+−\d+/);
    for (const name of ["Deaths", "Cycles", "Food web"]) {
      await history.getByRole("radio", { name, exact: true }).check();
      expect(await accessibilityFaults(page)).toEqual([]);
    }
    await page.keyboard.press("Escape");
  });

  it("is led to What if?", async () => {
    await hint("Did you cause that?").waitFor();
    await button(page, "What if?").click();
    await page.getByRole("dialog", { name: "What if?" }).getByText("Nothing so far").waitFor();
    expect(await hint("Did you cause that?").count()).toBe(0);
    await page.keyboard.press("Escape");
  });

  it("sends the link, and sees a friend's cursor arrive", async () => {
    await hint("Invite a friend").waitFor();
    await button(page, "Invite").click();
    const link = new URL(await page.getByRole("textbox", { name: "Link to this world" }).inputValue());
    const friend = await openWorldLink(new URL("/", link), link.pathname.replace("/w/", ""), { name: "Friend" });
    onTestFinished(() => friend.leave());
    friend.moveCursor({ x: friend.info.width / 2, y: friend.info.height / 2, brush: null });
    await page.locator(".world-cursor", { hasText: "Friend" }).waitFor({ state: "attached" });
    expect(await advice(page).innerText()).toBe("");
  });

  it("keeps in memory none of the three worlds that it has left", async () => {
    await page.goBack();
    await button(page, "Play").waitFor();
    const tools = await page.context().newCDPSession(page);
    async function countLiving(className: string): Promise<number> {
      const { result } = await tools.send("Runtime.evaluate", { expression: `${className}.prototype` });
      // The query's own collection can spare a context that nothing holds, however often it is repeated.
      await tools.send("HeapProfiler.collectGarbage");
      const { objects } = await tools.send("Runtime.queryObjects", { prototypeObjectId: result.objectId! });
      await tools.send("Runtime.releaseObject", { objectId: objects.objectId! });
      return Number(/\d+/.exec(objects.description!));
    }
    // A session holds its view, and a view its context, so a leak of either shows here.
    await expect.poll(() => countLiving("WebGLRenderingContext"), PATIENTLY).toBe(0);
  });
});
