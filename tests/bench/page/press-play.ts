/** Times the way from a click on Play to a living valley, by the page's own clock. */
import type { Page } from "playwright-core";
import { button } from "../../e2e/game-page.ts";

/** Seconds since the click. */
export interface Milestones {
  /** The server has made and stored the world. */
  made: number;
  /** The page has joined it, and has started WebGL. */
  joined: number;
  /** The panels are up, and the animals and plants in view are in the canvas's pixels. */
  living: number;
}

export async function pressPlay(page: Page): Promise<Milestones> {
  return button(page, "Play").evaluate(async (play: HTMLElement) => {
    const startMs = performance.now();
    const seconds: number[] = [];
    play.click();
    for (const selector of [
      ".world-page",
      ".world-page canvas",
      '.world-page:has(.panels) canvas[aria-busy="false"]',
    ]) {
      while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 10));
      seconds.push((performance.now() - startMs) / 1000);
    }
    // Reading a pixel waits for all that has been sent to be drawn.
    const gl = document.querySelector<HTMLCanvasElement>(".world-canvas canvas")!.getContext("webgl")!;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return { made: seconds[0], joined: seconds[1], living: (performance.now() - startMs) / 1000 };
  });
}
