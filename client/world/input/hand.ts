/** This player's hand in the world: it paints with the brush, selects, and tells the others where it is. */
import type { Selection } from "../../../shared/protocol/inspection.ts";
import { playSound } from "../../audio/sounds.ts";
import { brushOutline } from "../overlays/outlines.ts";
import type { Picture } from "../picture.ts";
import type { Point, WorldViewOptions } from "../world-view.ts";
import { KeyInput } from "./key-input.ts";
import { PointerInput, type Tool } from "./pointer-input.ts";
import { Stroke } from "./stroke.ts";

/** How far from a sprite a click may land, in CSS pixels. Animals get more, because they move. */
const ANIMAL_SLACK_PX = 12;
const PLANT_SLACK_PX = 4;

export class Hand implements Tool {
  readonly #options: WorldViewOptions;
  readonly #canvas: HTMLCanvasElement;
  readonly #picture: Picture;
  readonly #stroke: Stroke;
  readonly #pointer: PointerInput;
  readonly #keys: KeyInput;
  #screen: Point | null = null;
  #sentCursor = "";

  constructor(options: WorldViewOptions, canvas: HTMLCanvasElement, picture: Picture, signal: AbortSignal) {
    this.#options = options;
    this.#canvas = canvas;
    this.#picture = picture;
    this.#stroke = new Stroke(options.link.info);
    this.#pointer = new PointerInput(canvas, picture.rig, this, signal);
    this.#keys = new KeyInput(picture.rig, signal);
    document.addEventListener("visibilitychange", () => this.#stroke.cancel(), { signal });
  }

  get paints(): boolean {
    return this.#options.brush.peek() !== null;
  }

  hover(point: Point | null): void {
    this.#screen = point;
    if (point) this.#stroke.moveTo(this.#picture.frame.camera.groundAt(point));
  }

  beginStroke(point: Point): void {
    const brush = this.#options.brush.peek();
    if (brush) this.#stroke.begin(brush, this.#picture.frame.camera.groundAt(point));
    this.#sendDue();
  }

  endStroke(): void {
    this.#stroke.lift();
  }

  click(point: Point): void {
    const selection = this.#thingAt(point) ?? this.#groundAt(point);
    this.#options.selection.value = selection;
    if (selection) playSound("select");
  }

  /** Before the frame is composed. */
  update(elapsedMs: number): void {
    this.#keys.update(elapsedMs);
    // The ground can move under a pointer that is still.
    this.hover(this.#screen);
    this.#sendDue();
  }

  /** After it. */
  draw(): void {
    const { camera, terrain, list } = this.#picture.frame;
    const brush = this.#options.brush.peek();
    const ground = this.#screen && camera.groundAt(this.#screen);
    const cursor = ground && terrain.contains(ground) ? { ...ground, brush } : null;
    if (cursor && brush) list.topOutlines.push(brushOutline(terrain, cursor, brush));

    const sent = JSON.stringify(cursor);
    if (sent !== this.#sentCursor) this.#options.link.moveCursor(cursor);
    this.#sentCursor = sent;
    this.#canvas.style.cursor = this.#pointerShape();
  }

  #pointerShape(): string {
    if (this.#pointer.isPanning) return "grabbing";
    if (this.paints) return "crosshair";
    return this.#screen && this.#thingAt(this.#screen) ? "pointer" : "default";
  }

  #sendDue(): void {
    for (const act of this.#stroke.takeDue(performance.now())) {
      this.#options.link.act(act);
      this.#picture.showAct(act, true);
    }
  }

  #thingAt(screen: Point): Selection | null {
    const { animals, plants, frame } = this.#picture;
    const point = frame.camera.pictureAt(screen);
    const animal = animals.pick(point, ANIMAL_SLACK_PX / frame.camera.zoom);
    if (animal !== null) return { type: "animal", id: animal };
    const plant = plants.pick(point, PLANT_SLACK_PX / frame.camera.zoom);
    return plant === null ? null : { type: "plant", id: plant };
  }

  #groundAt(screen: Point): Selection | null {
    const { frame, scenery } = this.#picture;
    const { camera, terrain } = frame;
    const place = scenery.pick(frame, camera.pictureAt(screen)) ?? camera.groundAt(screen);
    return terrain.contains(place) ? { type: "ground", ...place } : null;
  }
}
