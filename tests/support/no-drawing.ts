/** Spares the processor the drawing, where nobody looks at the pixels. All but the draws still reaches WebGL. */
import type { Page } from "playwright-core";

declare global {
  /** Since the page was opened. */
  var quadsDrawn: number;
}

/** Shaders are still compiled, and the game keeps the slow pace that it has without a graphics card. */
export async function skipDrawing(page: Page): Promise<void> {
  // As text, since tsx would add helpers of its own to a function.
  await page.addInitScript(`{
    globalThis.quadsDrawn = 0;
    const gl = WebGLRenderingContext.prototype;
    gl.clear = () => {};
    gl.drawElements = (mode, indexes) => void (quadsDrawn += mode === gl.TRIANGLE_STRIP ? indexes / 6 : 0);
  }`);
}

/** Also hides from the game that it is drawn in software, so that it runs as it would with a graphics card. */
export async function feignGraphicsCard(page: Page): Promise<void> {
  await skipDrawing(page);
  await page.addInitScript(`{
    const gl = WebGLRenderingContext.prototype;
    const { getExtension } = gl;
    gl.getExtension = function (name) {
      return name === "WEBGL_debug_renderer_info" ? null : getExtension.call(this, name);
    };
  }`);
}
