/** The world view in a real browser: what is drawn is where clicks land, and it survives a hidden tab and a lost context. */
import type { Browser, Page } from "playwright-core";
import sharp from "sharp";
import { afterAll, afterEach, beforeAll, expect, it } from "vitest";
import type { Point } from "../../client/world/world-view.ts";
import type {} from "../client/world/page/main.ts";
import type {} from "../client/world/page/probes.ts";
import { serveViewPage, type ViewPage } from "../client/world/view-page.ts";
import { describeInBrowser, mute, openPage, PATIENCE_MS, type WatchedPage } from "../support/browser.ts";
import { commonBrowser, useCommons } from "./commons.ts";

const VIEWPORT = { width: 480, height: 360 };
const PATIENTLY = { timeout: PATIENCE_MS };

describeInBrowser("the world view", () => {
  useCommons();
  let served: ViewPage;
  let browser: Browser;
  let watched: WatchedPage;

  beforeAll(async () => {
    [served, browser] = await Promise.all([serveViewPage(), commonBrowser()]);
  });
  afterEach(async () => {
    await watched.page.close();
    if (watched.errors.length > 0) throw new Error(watched.errors.join("\n"));
  });
  afterAll(async () => {
    await served.close();
  });

  async function openBench(deviceScaleFactor: number): Promise<Page> {
    watched = await openPage(browser, { viewport: VIEWPORT, deviceScaleFactor, hasTouch: true });
    await mute(watched.page);
    await watched.page.goto(served.url);
    return watched.page;
  }

  async function openHills(deviceScaleFactor: number): Promise<Page> {
    await openBench(deviceScaleFactor);
    await watched.page.evaluate(() => openWorld("blank", { "world.relief": 16 }));
    return watched.page;
  }

  it("puts water under the pointer at every zoom, at pixel ratio 2 and at the 1 that a slow machine drops to", async () => {
    const page = await openHills(2);
    async function clickAt(place: Point, zoomFactor: number, beforeClick?: (pointer: Point) => Promise<void>) {
      await page.evaluate(({ x, y, by }) => [bench.view.zoomBy(by), bench.view.lookAt(x + 1, y + 3)], {
        ...place,
        by: zoomFactor,
      });
      await page.waitForFunction(() => bench.link.viewed.every((chunk) => bench.link.chunks.has(chunk)));
      await nextFrames(page);
      const pointer = await screenOf(page, place);
      await beforeClick?.(pointer);
      await page.mouse.click(pointer.x, pointer.y);
      const act = await page.evaluate(() => bench.link.acts.at(-1)!);
      expect(Math.hypot(act.x - place.x, act.y - place.y)).toBeLessThan(0.05);
    }
    await page.evaluate(() => {
      setFrameMs(30);
      bench.brush.value = { power: "add", target: "water", radius: 3 };
    });

    for (const [step, factor] of [0.4, 2.5, 3].entries()) {
      const place = { x: 40 + step * 22, y: 70 };
      await clickAt(place, factor, async (pointer) => expect(isBlue(await colourAt(page, pointer))).toBe(false));
      await expect.poll(async () => isBlue(await colourAt(page, await screenOf(page, place))), PATIENTLY).toBe(true);
    }
    expect(await page.locator("#world canvas").getAttribute("width")).toBe(String(VIEWPORT.width * 2));

    await page.evaluate(() => setFrameMs(400));
    await page.locator(`#world canvas[width="${VIEWPORT.width}"]`).waitFor();
    for (const [step, factor] of [1, 1 / 3, 0.4].entries()) await clickAt({ x: 84 - step * 22, y: 50 }, factor);
  });

  it("selects an animal by its body or else the ground, and pans, pinches and resizes", async () => {
    const page = await openHills(1);
    await page.evaluate(() => bench.link.act({ power: "add", target: "wolf", x: 62, y: 64, radius: 0.5, count: 1 }));
    await page.waitForFunction(() => [...bench.link.chunks.values()].some(({ animals }) => animals.length > 0));
    await nextFrames(page);
    const wolf = await screenOf(page, { x: 62, y: 64 });
    await page.mouse.click(wolf.x, wolf.y - 16);
    expect(await page.evaluate(() => bench.selection.value?.type)).toBe("animal");
    await page.mouse.click(wolf.x - 120, wolf.y);
    expect(await page.evaluate(() => bench.selection.value?.type)).toBe("ground");

    await page.mouse.down();
    await page.mouse.move(wolf.x - 80, wolf.y);
    await page.mouse.up();
    expect((await screenOf(page, { x: 62, y: 64 })).x).toBeCloseTo(wolf.x + 40, 0);

    const touch = await page.context().newCDPSession(page);
    const fingers = (gap: number): Point[] => [-gap, gap].map((offset) => ({ x: 200 + offset, y: 120 }));
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(80) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.waitForFunction(() => Math.round(bench.view.toScreen(1, 0).x - bench.view.toScreen(0, 0).x) === 32);

    await page.setViewportSize({ width: 600, height: 300 });
    await expect.poll(() => page.locator("#world canvas").getAttribute("width"), PATIENTLY).toBe("600");
    await expect.poll(async () => (await colourAt(page, { x: 590, y: 10 }))[1], PATIENTLY).toBeGreaterThan(60);
  });

  it("shows what changed while it was hidden or its context was lost, and leaves nothing when destroyed", async () => {
    const page = await openHills(1);
    await page.evaluate(() => setFrameMs(30));
    await nextFrames(page);
    const [seen, missed] = await page.evaluate(() => {
      const dig = (x: number): number => {
        bench.link.hear({ power: "add", target: "water", x, y: 69, radius: 2 });
        return effectsShown;
      };
      const whileSeen = dig(52);
      passMinuteUnseen();
      bench.link.hear({ power: "add", target: "rabbit", x: 66, y: 70, radius: 1, count: 20 });
      dig(59);
      bench.link.run(1);
      return [whileSeen, effectsShown - whileSeen];
    });
    await nextFrames(page);
    expect([seen > 0, missed, await page.evaluate(() => effectsShown)]).toEqual([true, 0, seen]);
    expect(isBlue(await colourAt(page, await screenOf(page, { x: 59, y: 69 })))).toBe(true);

    const control = await page.evaluateHandle(() =>
      document
        .querySelector<HTMLCanvasElement>("#world canvas")
        ?.getContext("webgl")
        ?.getExtension("WEBGL_lose_context"),
    );
    await page.evaluate(() => bench.link.act({ power: "add", target: "fire", x: 69, y: 59, radius: 2 }));
    await page.evaluate(() => bench.link.act({ power: "remove", target: "fire", x: 69, y: 59, radius: 3 }));
    await nextFrames(page);
    await control.evaluate((extension) => extension?.loseContext());
    await page.evaluate(() => bench.link.act({ power: "add", target: "water", x: 64, y: 64, radius: 4 }));
    await nextFrames(page);
    await control.evaluate((extension) => extension?.restoreContext());
    const pond = await screenOf(page, { x: 64, y: 64 });
    await expect.poll(async () => isBlue(await colourAt(page, pond)), PATIENTLY).toBe(true);
    const scorch = await screenOf(page, { x: 69, y: 59 });
    await expect.poll(async () => (await colourAt(page, scorch))[1], PATIENTLY).toBeLessThan(90);

    await page.evaluate(() => bench.view.destroy());
    expect(await page.evaluate(() => [document.querySelector("#world")?.innerHTML, bench.link.listenerCount])).toEqual([
      "",
      0,
    ]);
    await page.evaluate(() => openWorld("valley", { "world.side": 96, "start.rabbit": 0, "start.wolf": 0 }));
    await page.evaluate(() => bench.view.lookAt(30, 42));
    await expect.poll(async () => isBlue(await colourAt(page, { x: 240, y: 180 })), PATIENTLY).toBe(true);
  });

  it("selects a tree or a plant by its leaves, and not the ground behind it", async () => {
    const page = await openBench(1);
    await page.evaluate(() =>
      openWorld("blank", { "world.side": 32, "world.trees": 10, flora: "evolving", "start.plants": 1 }),
    );
    await page.waitForFunction(() => bench.link.chunks.has(0));
    const tile = await page.evaluate(() => bench.link.chunks.get(0)!.ground.cover.findIndex((cover) => cover > 0));
    const tree = { x: (tile % 32) + 0.5, y: Math.floor(tile / 32) + 0.5 };
    await page.evaluate(({ x, y }) => bench.view.lookAt(x, y), tree);
    await nextFrames(page);
    const foot = await screenOf(page, tree);
    await page.mouse.click(foot.x, foot.y - 40);
    const selected = (await page.evaluate(() => bench.selection.value)) as Point;
    expect(Math.floor(selected.y) * 32 + Math.floor(selected.x)).toBe(tile);

    // An evolving plant is grey in the atlas, and stands here on bare earth.
    const plant = await page.evaluate(() => bench.link.chunks.get(0)!.plants[0]);
    await page.evaluate(({ x, y }) => [bench.view.zoomBy(3), bench.view.lookAt(x, y)], plant);
    await nextFrames(page);
    const stem = await screenOf(page, plant);
    const leaves = { x: stem.x, y: stem.y - 10 };
    const greenness = ([red, green]: Buffer): number => green - red;
    await expect.poll(async () => greenness(await colourAt(page, leaves)), PATIENTLY).toBeGreaterThan(30);
    await page.mouse.click(leaves.x, leaves.y);
    expect(await page.evaluate(() => bench.selection.value)).toEqual({ type: "plant", id: plant.id });
  });
});

function screenOf(page: Page, place: Point): Promise<Point> {
  return page.evaluate(({ x, y }) => bench.view.toScreen(x, y), place);
}

/** Waits until the view has run twice: it asks for its chunks in every frame. */
function nextFrames(page: Page): Promise<void> {
  return page.evaluate(async () => {
    const until = bench.link.viewCalls + 2;
    while (bench.link.viewCalls < until) await new Promise(requestAnimationFrame);
  });
}

async function colourAt(page: Page, { x, y }: Point): Promise<Buffer> {
  const image = await page.screenshot({ clip: { x: Math.round(x), y: Math.round(y), width: 1, height: 1 } });
  return sharp(image).raw().toBuffer();
}

function isBlue([red, , blue]: Buffer): boolean {
  return blue > red + 20;
}
