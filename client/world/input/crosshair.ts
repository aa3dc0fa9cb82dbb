/** The keyboard's pointer: a crosshair in the middle of the view, which aims the tool for as long as it has the focus. */
import type { Point } from "../world-view.ts";
import { belongsToControl } from "./key-input.ts";
import type { Tool } from "./pointer-input.ts";
import "./crosshair.css";

/** Nobody can steer onto a running rabbit, so the nearest animal within the ring is taken. */
const REACH_PX = 26;

export class Crosshair {
  readonly #element = document.createElement("div");
  readonly #canvas: HTMLCanvasElement;
  readonly #tool: Tool;

  constructor(canvas: HTMLCanvasElement, tool: Tool, signal: AbortSignal) {
    const element = this.#element;
    this.#canvas = canvas;
    this.#tool = tool;
    element.className = "crosshair";
    element.tabIndex = 0;
    element.role = "application";
    element.ariaLabel = "Aim at the world. The arrows move, and Enter uses the tool.";
    element.style.setProperty("--reach", `${REACH_PX}px`);
    element.appendChild(document.createElement("span")).textContent = "Arrows aim · Enter uses the tool";
    canvas.after(element);

    window.addEventListener("keydown", (event) => this.#press(event), { signal });
    element.addEventListener("keyup", (event) => usesTool(event) && tool.endStroke(), { signal });
    element.addEventListener("blur", () => this.#leave(), { signal });
    for (const type of ["pointerdown", "pointermove"]) {
      canvas.addEventListener(type, () => element.blur(), { signal, capture: true });
    }
  }

  /** Null unless it is aiming. */
  get point(): Point | null {
    if (document.activeElement !== this.#element) return null;
    return { x: this.#canvas.clientWidth / 2, y: this.#canvas.clientHeight / 2 };
  }

  set isOffered(isOffered: boolean) {
    if (this.#element.hidden === isOffered) this.#element.hidden = !isOffered;
  }

  #press(event: KeyboardEvent): void {
    if (!usesTool(event) || event.repeat || event.ctrlKey || event.metaKey || belongsToControl(event)) return;
    const { point } = this;
    // The first press only aims, so that the brush's outline is seen before it is used.
    if (!point && event.key !== "Enter") this.#element.focus({ preventScroll: true });
    if (!point) return;
    event.preventDefault();
    this.#element.dataset.used = "true";
    if (event.altKey) this.#tool.ping(point);
    else if (this.#tool.paints) this.#tool.beginStroke(point);
    else this.#tool.click(point, REACH_PX);
  }

  #leave(): void {
    this.#tool.endStroke();
    this.#tool.hover(null);
  }
}

function usesTool({ key }: KeyboardEvent): boolean {
  return key === "Enter" || key.toLowerCase() === "x";
}
