/** Pans with WASD or the arrows, slowly with Shift, and zooms with + and -. */
import type { CameraRig } from "../camera/camera-rig.ts";

/** By position on the keyboard, so that the four letters sit together on any layout. */
const PAN_KEYS: Readonly<Record<string, readonly [number, number] | undefined>> = {
  KeyW: [0, -1],
  KeyA: [-1, 0],
  KeyS: [0, 1],
  KeyD: [1, 0],
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};
const ZOOM_KEYS: Readonly<Record<string, number | undefined>> = { "+": 1.3, "=": 1.3, "-": 1 / 1.3, _: 1 / 1.3 };
const PAN_PX_PER_MS = 0.8;
const SLOW_SHARE = 0.25;
/** A tap that falls between two frames still moves the view by this much. */
const TAP_PX = 12;

const TAKES_EVERY_KEY =
  "textarea, select, [contenteditable], dialog[open], [aria-modal=true], " +
  "input:not([type=range], [type=radio], [type=checkbox], [type=button])";
const TAKES_ARROWS = "input, [popover], [role=slider], [role=radio], [role=tab], [role=menu], [role=listbox]";

export class KeyInput {
  readonly #rig: CameraRig;
  readonly #held = new Map<string, readonly [number, number]>();
  #share = 1;

  constructor(rig: CameraRig, signal: AbortSignal) {
    this.#rig = rig;
    window.addEventListener("keydown", (event) => this.#press(event), { signal });
    window.addEventListener("keyup", (event) => this.#release(event), { signal });
    window.addEventListener("blur", () => this.#held.clear(), { signal });
  }

  update(elapsedMs: number): void {
    const stepPx = PAN_PX_PER_MS * elapsedMs * this.#share;
    for (const [x, y] of this.#held.values()) this.#rig.panBy(x * stepPx, y * stepPx);
  }

  #release({ code, shiftKey }: KeyboardEvent): void {
    this.#held.delete(code);
    this.#share = shiftKey ? SLOW_SHARE : 1;
  }

  #press(event: KeyboardEvent): void {
    this.#share = event.shiftKey ? SLOW_SHARE : 1;
    if (event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) {
      this.#held.clear();
      return;
    }
    if (event.defaultPrevented) return;
    const direction = PAN_KEYS[event.code];
    const zoom = ZOOM_KEYS[event.key];
    if (direction && !event.repeat) {
      this.#held.set(event.code, direction);
      this.#rig.panBy(direction[0] * TAP_PX * this.#share, direction[1] * TAP_PX * this.#share);
    }
    if (zoom) this.#rig.zoomSmoothly(zoom);
    if (direction || zoom) event.preventDefault();
  }
}

export function belongsToControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  return target.closest(code.startsWith("Arrow") ? `${TAKES_EVERY_KEY}, ${TAKES_ARROWS}` : TAKES_EVERY_KEY) !== null;
}
