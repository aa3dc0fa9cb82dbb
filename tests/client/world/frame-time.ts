/** Measures a frame's script time in a crowd of thousands, or in a preset as it opens: npx tsx <this file> [PRESET ZOOM] */
import { chromium } from "playwright-core";
import type {} from "./page/main.ts";
import { serveViewPage } from "./view-page.ts";

const WARM_UP_MS = 8000;
const MEASURED_MS = 12_000;
const CROWD = { flora: "fixed", "start.rabbit": 12_500, "start.wolf": 200, "start.plants": 7000 } as const;

const [preset, zoom = "0.6"] = process.argv.slice(2);
const scene = { preset: preset ?? "valley", rules: preset ? {} : CROWD, zoom: Number(zoom) };

interface TraceEvent {
  name: string;
  /** Microseconds that the thread itself ran, which other work on the machine hardly changes. */
  tdur?: number;
}

const served = await serveViewPage();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH ?? "/usr/bin/chromium" });
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(served.url);
  await page.evaluate(async (shown) => {
    // Stands in for a graphics card: drawing costs nothing, and the renderer's name does not say "software".
    const gl = WebGLRenderingContext.prototype;
    const getExtension = Reflect.get(gl, "getExtension") as (name: string) => unknown;
    Object.assign(gl, {
      clear(): void {},
      drawElements(): void {},
      getExtension(name: string): unknown {
        return name === "WEBGL_debug_renderer_info" ? null : getExtension.call(this, name);
      },
    });
    await openWorld(shown.preset, shown.rules);
    bench.view.zoomBy(shown.zoom);
    bench.link.controlTime({ type: "resume" });
    setInterval(() => bench.link.run(1), 100);
  }, scene);
  await page.waitForTimeout(WARM_UP_MS);
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.waitForTimeout(MEASURED_MS);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };

  const timesMs = traceEvents
    .filter(({ name }) => name === "FireAnimationFrame")
    .map(({ tdur = 0 }) => tdur / 1000)
    .toSorted((a, b) => a - b);
  const things = await page.evaluate(
    () =>
      [...bench.link.chunks.values()]
        .flatMap(({ animals, plants }) => [...animals, ...plants])
        .map(({ x, y }) => bench.view.toScreen(x, y))
        .filter(({ x, y }) => x >= 0 && y >= 0 && x < innerWidth && y < innerHeight).length,
  );
  const at = (share: number): string => timesMs[Math.floor(timesMs.length * share)].toFixed(1);
  console.log(`${things} animals and plants on screen, besides scenery, over ${timesMs.length} frames.`);
  console.log(`Script per frame: ${at(0.5)} ms median, ${at(0.1)} ms at the 10th centile, ${at(0.9)} ms at the 90th.`);
} finally {
  await browser.close();
  await served.close();
}
