/** The canvas and the Phaser game behind it: start-up, size, pace and tear-down. */
import Phaser from "phaser";
import { FrameRest } from "./frame-rest.ts";

const NO_WEBGL =
  "Wildmere needs WebGL to draw the world, and this browser has none. " +
  "Turn on hardware acceleration in its settings, or try another browser.";

const BACKDROP_FPS = 24;
/** A little over 30, so that every second turn of a 60 Hz loop is due. */
const SPARING_FPS = 32;
/** Without a graphics card every frame is paid for in processor time, which the page and the server also need. */
const SOFTWARE_FPS = 20;
const SOFTWARE_BACKDROP_FPS = 5;
/** A dialog hides most of the world, and should answer quickly. */
const SOFTWARE_BEHIND_DIALOG_MS = 800;

/** Finding out takes a WebGL context of its own. */
let isKnownSoftware: boolean | undefined;

export interface Stage {
  /** Holds the canvas, and anything laid over it. */
  element: HTMLElement;
  canvas: HTMLCanvasElement;
  scene: Phaser.Scene;
  renderer: Phaser.Renderer.WebGL.WebGLRenderer;
  /** Whether the processor is standing in for a graphics card. The drawing buffer is then preserved. */
  isSoftware: boolean;
  /** Whether this turn of the loop should make a frame. */
  startsFrame(nowMs: number, isSparing: boolean): boolean;
  /** Matches the canvas to its element at this pixel ratio, and says what size that is. */
  fit(pixelRatio: number): { widthPx: number; heightPx: number };
  destroy(): void;
}

export async function openStage(parent: HTMLElement, backdrop: boolean): Promise<Stage> {
  const canvas = document.createElement("canvas");
  const isSoftware = (isKnownSoftware ??= drawsInSoftware());
  const gl = canvas.getContext("webgl", { alpha: false, antialias: false, preserveDrawingBuffer: isSoftware });
  if (!gl) throw new Error(NO_WEBGL);

  canvas.role = "img";
  canvas.ariaLabel = "The world, seen from above";
  canvas.ariaBusy = "true";
  const element = parent.appendChild(document.createElement("div"));
  element.style.cssText = "position: relative; width: 100%; height: 100%; overflow: hidden";
  const scene = new Phaser.Scene();
  const game = new Phaser.Game({
    ...gameConfig(gl),
    parent: element,
    canvas,
    scene,
  });
  await new Promise((resolve) => game.events.once(Phaser.Core.Events.READY, resolve));
  let size = { width: element.clientWidth, height: element.clientHeight };
  const observer = new ResizeObserver(([{ contentRect }]) => {
    size = contentRect;
  });
  observer.observe(element);
  const softwareFps = backdrop ? SOFTWARE_BACKDROP_FPS : SOFTWARE_FPS;
  const rest = new FrameRest(1000 / (isSoftware ? softwareFps : backdrop ? BACKDROP_FPS : SPARING_FPS));

  return {
    element,
    canvas,
    scene,
    renderer: game.renderer as Phaser.Renderer.WebGL.WebGLRenderer,
    isSoftware,
    startsFrame(nowMs, isSparing) {
      if (isSoftware && document.querySelector("dialog[open]"))
        return rest.startsFrame(nowMs, SOFTWARE_BEHIND_DIALOG_MS);
      return !(isSoftware || backdrop || isSparing) || rest.startsFrame(nowMs);
    },
    fit(pixelRatio) {
      const width = Math.max(1, Math.round(size.width * pixelRatio));
      const height = Math.max(1, Math.round(size.height * pixelRatio));
      if (canvas.width !== width || canvas.height !== height) {
        game.scale.resize(width, height);
        canvas.style.cssText += "position: absolute; inset: 0; width: 100%; height: 100%; margin: 0";
      }
      return { widthPx: width / pixelRatio, heightPx: height / pixelRatio };
    },
    destroy() {
      observer.disconnect();
      element.remove();
      // Phaser finishes on its next step, which a hidden tab would never take.
      game.destroy(true);
      queueMicrotask(() => {
        game.step(0, 0);
        gl.getExtension("WEBGL_lose_context")?.loseContext();
      });
    },
  };
}

function drawsInSoftware(): boolean {
  const gl = document.createElement("canvas").getContext("webgl");
  if (!gl) return false;
  const info = gl.getExtension("WEBGL_debug_renderer_info");
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name);
}

function gameConfig(gl: WebGLRenderingContext): Phaser.Types.Core.GameConfig {
  return {
    type: Phaser.WEBGL,
    // Phaser takes a WebGL context here, though it declares a 2D one.
    context: gl as unknown as CanvasRenderingContext2D,
    banner: false,
    autoFocus: false,
    audio: { noAudio: true },
    input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
    fps: { smoothStep: false },
    scale: { mode: Phaser.Scale.NONE, width: 2, height: 2, expandParent: false },
    render: { antialiasGL: false, stencil: false, clearBeforeRender: false },
  };
}
