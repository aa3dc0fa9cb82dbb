/** This player's hand in the world: it paints with the brush, selects, pings, and tells the others where it is. */
import type { Selection } from "../../../shared/protocol/inspection.ts";
import type { Brush } from "../../../shared/protocol/presence.ts";
import { playSound } from "../../audio/sounds.ts";
import { brushOutlines } from "../overlays/outlines.ts";
import type { Picture } from "../picture.ts";
import type { Point, WorldViewOptions } from "../world-view.ts";
import { Crosshair } from "./crosshair.ts";
import { KeyInput } from "./key-input.ts";
import { PointerInput, type Tool } from "./pointer-input.ts";
import { RemovalTally } from "./removal-tally.ts";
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
  readonly #crosshair: Crosshair;
  readonly #tally = new RemovalTally();
  #screen: Point | null = null;
  #sentCursor = "";

  constructor(options: WorldViewOptions, canvas: HTMLCanvasElement, picture: Picture, signal: AbortSignal) {
    this.#options = options;
    this.#canvas = canvas;
    this.#picture = picture;
    this.#stroke = new Stroke(picture.frame.terrain);
    this.#pointer = new PointerInput(canvas, picture.rig, this, signal);
    this.#keys = new KeyInput(picture.rig, signal);
    this.#crosshair = new Crosshair(canvas, this, signal);
    document.addEventListener("visibilitychange", () => this.#stroke.cancel(), { signal });
    const stopActs = options.link.on("act", (act) => act.isMine && this.#tally.noteAnswer(act));
    signal.addEventListener("abort", stopActs);
  }

  get paints(): boolean {
    return this.#brush !== null;
  }

  get #isClean(): boolean {
    return this.#options.extras?.clean.peek() ?? false;
  }

  get #brush(): Brush | null {
    return this.#isClean ? null : this.#options.brush.peek();
  }

  hover(point: Point | null): void {
    this.#screen = point;
    if (point) this.#stroke.moveTo(this.#picture.frame.camera.groundAt(point));
  }

  beginStroke(point: Point): void {
    const brush = this.#brush;
    this.#picture.rig.takeOver();
    this.#tally.beginStroke();
    if (brush) this.#stroke.begin(brush, this.#picture.frame.camera.groundAt(point));
    this.#sendDue();
  }

  endStroke(): void {
    this.#stroke.lift();
  }

  ping(point: Point): void {
    const { frame, rig } = this.#picture;
    const place = frame.camera.groundAt(point);
    if (this.#isClean || !frame.terrain.contains(place)) return;
    rig.takeOver();
    this.#options.link.ping(place.x, place.y);
  }

  click(point: Point, reachPx?: number): void {
    if (this.#isClean) return;
    if (this.#options.extras?.pinging.peek()) return this.ping(point);
    const selection = this.#thingAt(point, reachPx) ?? this.#groundAt(point);
    this.#options.selection.value = selection;
    if (selection) playSound("select");
  }

  /** Before the frame is composed. */
  update(elapsedMs: number): void {
    this.#keys.update(elapsedMs);
    this.#crosshair.isOffered = !this.#isClean;
    // The ground can move under a pointer that is still.
    this.hover(this.#crosshair.point ?? this.#screen);
    // A role can be lost in the middle of a stroke.
    if (this.#options.link.access.peek().denials.act !== null) this.#stroke.cancel();
    this.#sendDue();
    const sought = this.#stroke.isOver ? this.#tally.takeFruitless() : null;
    if (sought) this.#options.extras?.onNothingRemoved(sought);
  }

  /** After it. */
  draw(): void {
    const { camera, terrain, list } = this.#picture.frame;
    const brush = this.#brush;
    const ground = this.#screen && !this.#isClean ? camera.groundAt(this.#screen) : null;
    const cursor = ground && terrain.contains(ground) ? { ...ground, brush } : null;
    if (cursor && brush) list.topOutlines.push(...brushOutlines(terrain, cursor, brush));

    const sent = JSON.stringify(cursor);
    if (sent !== this.#sentCursor) this.#options.link.moveCursor(cursor);
    this.#sentCursor = sent;
    this.#canvas.style.cursor = this.#pointerShape();
  }

  #pointerShape(): string {
    if (this.#pointer.isPanning) return "grabbing";
    if (this.#isClean) return "default";
    if (this.paints || this.#options.extras?.pinging.peek()) return "crosshair";
    return this.#screen && this.#thingAt(this.#screen) ? "pointer" : "default";
  }

  #sendDue(): void {
    for (const act of this.#stroke.takeDue(performance.now())) {
      this.#options.link.act(this.#options.extras?.completeAct(act) ?? act);
      this.#tally.noteSent(act);
      this.#picture.showAct(act, true);
    }
  }

  #thingAt(screen: Point, reachPx = ANIMAL_SLACK_PX): Selection | null {
    const { animals, plants, flora, frame } = this.#picture;
    const point = frame.camera.pictureAt(screen);
    const animal = animals.pick(frame, point, reachPx / frame.camera.zoom);
    if (animal !== null) return { type: "animal", id: animal };
    const slackPx = PLANT_SLACK_PX / frame.camera.zoom;
    const plant = plants.pick(frame, point, slackPx) ?? flora.pick(frame, point, slackPx);
    return plant === null ? null : { type: "plant", id: plant };
  }

  #groundAt(screen: Point): Selection | null {
    const { frame, scenery } = this.#picture;
    const { camera, terrain } = frame;
    const place = scenery.pick(frame, camera.pictureAt(screen)) ?? camera.groundAt(screen);
    return terrain.contains(place) ? { type: "ground", ...place } : null;
  }
}
