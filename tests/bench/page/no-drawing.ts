/** Stands in for a graphics card, on which drawing costs the processor nothing. */
import type { Page } from "playwright-core";

declare global {
  /** Since the page was opened. */
  var quadsDrawn: number;
}

/** Everything but the draws themselves still reaches WebGL, and the game is not told that it is drawn in software. */
export async function skipDrawing(page: Page): Promise<void> {
  // As text, since tsx would add helpers of its own to a function.
  await page.addInitScript(`{
    globalThis.quadsDrawn = 0;
    const gl = WebGLRenderingContext.prototype;
    const { getExtension } = gl;
    gl.clear = () => {};
    gl.drawElements = (mode, indexes) => void (quadsDrawn += mode === gl.TRIANGLE_STRIP ? indexes / 6 : 0);
    gl.getExtension = function (name) {
      return name === "WEBGL_debug_renderer_info" ? null : getExtension.call(this, name);
    };
  }`);
}
