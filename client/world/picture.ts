/** The picture of the world: takes in what the link knows, and lists what each frame should draw. */
import { SPECIES_KEYS } from "../../shared/content/species.ts";
import { TICKS_PER_SECOND } from "../../shared/content/time.ts";
import type { Act } from "../../shared/protocol/acts.ts";
import { chunkCount } from "../../shared/protocol/chunks.ts";
import { seaHeightOf } from "../../shared/protocol/maps/bands.ts";
import { CameraRig } from "./camera/camera-rig.ts";
import { Camera } from "./camera/camera.ts";
import { project } from "./camera/projection.ts";
import { chunksToRequest, visibleChunks } from "./camera/visible-chunks.ts";
import { Crew } from "./director/crew.ts";
import { Daylight } from "./effects/daylight.ts";
import { Feedback } from "./effects/feedback.ts";
import { Soundscape } from "./effects/soundscape.ts";
import { BurnMap } from "./fire/burn-map.ts";
import { FireLayer } from "./fire/fire-layer.ts";
import { FloraLayer } from "./flora/flora-layer.ts";
import type { Frame } from "./frame.ts";
import { GroundPaint, lookOf } from "./ground/ground-paint.ts";
import { TerrainFeed } from "./ground/terrain-feed.ts";
import { Terrain } from "./ground/terrain.ts";
import type { OverlayKey } from "./overlay-scales.ts";
import { drawHome } from "./overlays/home-marks.ts";
import { Measure } from "./overlays/measure.ts";
import { drawRoute } from "./overlays/route-marks.ts";
import { drawSpotlight, selectedPlace, SelectionMarks } from "./overlays/selection-marks.ts";
import { drawWindArrows } from "./overlays/wind-arrows.ts";
import type { Art } from "./sprites/art.ts";
import { DrawList } from "./sprites/draw-list.ts";
import { SlowThings } from "./sprites/slow-things.ts";
import { AnimalLayer } from "./things/animal-layer.ts";
import { AnimalTracks, type Track } from "./things/animal-tracks.ts";
import { DotLayer } from "./things/dot-layer.ts";
import { Homes } from "./things/homes.ts";
import { PatchPace } from "./things/patch-pace.ts";
import { PlantLayer } from "./things/plant-layer.ts";
import { SceneryLayer } from "./things/scenery-layer.ts";
import { Sky } from "./things/sky.ts";
import { Clouds } from "./weather/clouds.ts";
import { Falling } from "./weather/falling.ts";
import { drawSpellMarks } from "./weather/spell-marks.ts";
import { Weather } from "./weather/weather.ts";
import type { WorldViewOptions } from "./world-view.ts";

/** After a longer gap between frames, as in a hidden tab, the picture jumps to the present and plays no effects. */
const STALL_MS = 900;
const LONGEST_FRAME_MS = 250;
const DETAIL_FADE_MS = 250;
const LEAST_PAINT_BUDGET_MS = 3;

export class Picture {
  readonly frame: Frame;
  readonly rig: CameraRig;
  readonly paint: GroundPaint;
  readonly scenery: SceneryLayer;
  readonly daylight = new Daylight();
  readonly animals = new AnimalLayer();
  readonly plants = new PlantLayer();
  readonly flora: FloraLayer;
  readonly measure: Measure;
  overlay: OverlayKey | null = null;
  /** Whether the last frame had the land, and every chunk that it wanted. */
  hasAllAskedFor = false;
  /** Until the first frame is drawn, nothing fades in or waits its turn to be painted. */
  isUnseen = true;

  readonly #options: WorldViewOptions;
  readonly #feed: TerrainFeed;
  readonly #tracks: AnimalTracks;
  readonly #homes: Homes;
  readonly #feedback: Feedback;
  readonly #clouds: Clouds;
  readonly #falling = new Falling();
  readonly #fire: FireLayer;
  readonly #soundscape: Soundscape | null;
  readonly #slowThings = new SlowThings();
  readonly #dots = new DotLayer();
  readonly #sky = new Sky();
  readonly #marks = new SelectionMarks();
  readonly #pace = new PatchPace(1000 / TICKS_PER_SECOND);
  #crew: Crew | null = null;
  #hasNewPatch = true;
  #hasJumped = false;
  #tick = -1;
  #skyTiles = 0;
  /** Worked out again after a patch, or for another favourite. */
  #seating: { favourite: Track | undefined; seats: Map<Track, number> } | null = null;

  constructor(options: WorldViewOptions, art: Art, signal: AbortSignal) {
    const { link } = options;
    const terrain = new Terrain(link.info, link.rules.peek()["world.shape"]);
    const camera = new Camera(terrain);
    const timing = { nowMs: -Infinity, elapsedMs: 0, calm: false, paused: false, unhurried: true, darkness: 0 };
    const detail = new Float32Array(chunkCount(terrain));
    this.frame = {
      ...timing,
      isFrozen: false,
      isSparse: false,
      camera,
      terrain,
      weather: new Weather(terrain),
      burns: new BurnMap(terrain),
      chunks: [],
      detail,
      art,
      list: new DrawList(),
    };
    this.rig = new CameraRig(camera, options.following, options.extras?.directing);
    this.paint = new GroundPaint(terrain, lookOf(link.rules.peek()));
    this.flora = new FloraLayer(link.rules.peek()["flora.spacing"]);
    this.measure = new Measure(terrain);
    this.#clouds = new Clouds(terrain);
    this.#fire = new FireLayer(link.info.seed, options.backdrop);
    this.#soundscape = options.backdrop ? null : new Soundscape(link, this.paint, signal);
    this.#options = options;
    this.#feed = new TerrainFeed(terrain);
    this.scenery = new SceneryLayer(this.paint);
    this.#homes = new Homes(terrain);
    this.#feedback = new Feedback(options.backdrop);
    this.#tracks = new AnimalTracks(terrain, (what, track) => this.#feedback.showHappening(this.frame, what, track));

    const stopPatches = link.on("patch", () => {
      this.#hasNewPatch = true;
      this.#crew?.look(performance.now());
    });
    const stopActs = link.on("act", (act) => {
      if (!act.isMine && performance.now() - this.frame.nowMs < STALL_MS) this.showAct(act, false);
    });
    const stopEvents = link.on("event", (event) => this.#crew?.hear(event));
    const stopBranches = link.on("branch", () => this.#jump());
    for (const stop of [stopPatches, stopActs, stopEvents, stopBranches]) signal.addEventListener("abort", stop);
  }

  /** After a rewind nothing follows from what was shown: nobody has been born or has died, and an id may be another's. */
  #jump(): void {
    this.#hasNewPatch = this.#hasJumped = true;
    this.#tracks.tracks.clear();
    this.#crew = null;
    this.frame.burns.jump();
    this.paint.growth.hurry();
  }

  showAct(act: Act, isMine: boolean): void {
    this.#feedback.showAct(this.frame, act, isMine);
  }

  /** Moves the clock on and takes in the latest patch. Earlier ones that no frame saw are simply gone. */
  advance(nowMs: number): void {
    const { frame } = this;
    const { link, calm } = this.#options;
    const clock = link.clock.peek();
    const gapMs = nowMs - frame.nowMs;
    frame.nowMs = nowMs;
    frame.elapsedMs = Math.min(gapMs, LONGEST_FRAME_MS);
    frame.calm = calm.peek() || frame.isFrozen;
    frame.paused = clock.paused;
    frame.unhurried = clock.paused || clock.speed === 1 || clock.speed === 4;
    this.daylight.update(clock, frame.calm || this.measure.key !== null, gapMs, link.climate.peek());

    if (this.#hasNewPatch) {
      const continuous = gapMs < STALL_MS && !this.#hasJumped;
      if (clock.tick !== this.#tick) this.#pace.notePatch(nowMs);
      this.#tick = clock.tick;
      this.#hasNewPatch = this.#hasJumped = false;
      frame.terrain.seaHeight = seaHeightOf(link.rules.peek());
      this.#feed.update(link.overview.ground, link.chunks);
      this.#homes.update(link.homes.peek());
      this.#feedback.selection = this.#options.selection.peek();
      const { waitMs, cast } = link.lifePace;
      const glideMs = continuous ? this.#pace.glideMsFor(waitMs) : 0;
      this.#tracks.ingest({ chunks: link.chunks, nowMs, glideMs, cast, doorOf: (view) => this.#homes.doorOf(view) });
      this.#skyTiles = this.#sky.tilesFor(link.overview.animals, this.#tracks.tracks.values());
      this.#seating = null;
      (link.rules.peek().flora === "evolving" ? this.flora : this.plants).ingest(frame, link.chunks, continuous);
    }
    this.#tracks.advance(nowMs);
    this.paint.growth.update(link.overview.vegetation, nowMs);
    const catchUpMs = this.isUnseen ? Infinity : gapMs;
    this.paint.repaint(Math.max(LEAST_PAINT_BUDGET_MS, catchUpMs / 5));
    frame.weather.update(link, frame, this.paint.revision);
    frame.burns.update(link.burns.peek(), frame);
    this.measure.update(this.overlay, link.climate.peek(), frame, this.paint.revision);
    for (let chunk = 0; chunk < frame.detail.length; chunk++) {
      frame.detail[chunk] = link.chunks.has(chunk) ? Math.min(1, frame.detail[chunk] + catchUpMs / DETAIL_FADE_MS) : 0;
    }
    this.#direct();
  }

  #direct(): void {
    const { link, extras } = this.#options;
    const { camera, nowMs, calm } = this.frame;
    if (!extras) return;
    this.#crew = extras.directing.peek() ? (this.#crew ?? new Crew(link, camera, nowMs)) : null;
    this.#crew?.film(nowMs, calm);
    extras.caption.value = this.#crew?.story?.shot.caption ?? "";
  }

  /** Moves the camera and fills the draw list. */
  compose(): void {
    const { frame } = this;
    const { camera, terrain } = frame;
    const { link } = this.#options;
    const { tracks } = this.#tracks;
    const selection = this.#options.selection.peek();
    const inspection = link.inspection.peek();
    const track = selection?.type === "animal" ? tracks.get(selection.id) : undefined;

    this.rig.update(
      frame.elapsedMs,
      selection?.type === "animal" ? (track ?? selectedPlace(selection, inspection)) : null,
    );
    const visible = visibleChunks(camera, terrain);
    const skyTiles = this.#skyTiles;
    const needed = chunksToRequest(visible, camera.zoom, skyTiles > 0 ? visibleChunks(camera, terrain, skyTiles) : []);
    link.viewChunks(this.#crew?.widen(needed) ?? needed);
    frame.chunks = visible.filter((chunk) => this.paint.revisions[chunk] > 0);
    this.hasAllAskedFor = frame.chunks.length > 0 && needed.every((chunk) => frame.detail[chunk] > 0);

    frame.weather.look(camera, frame.elapsedMs);
    this.daylight.aim(camera, frame.calm || this.measure.key ? 0 : frame.weather.inView.cloud);
    frame.darkness = this.daylight.darkness;
    this.#soundscape?.update(frame);

    const subject = this.#crew?.story?.shot.subject;
    const star = subject === undefined ? undefined : tracks.get(subject);
    const shown = track ?? star;
    const focus = shown
      ? { ...project(terrain, shown.x, shown.y, shown.altitude), depth: terrain.projection.depth(shown.x, shown.y) }
      : null;
    const plantId = selection?.type === "plant" ? selection.id : null;
    this.#slowThings.startList(frame, () => {
      // Woods, and the crowds of a far view, would hide an overlay.
      if (this.measure.key) return this.flora.clear();
      this.scenery.draw(frame, focus);
      this.flora.draw(frame, link.overview.vegetation, focus, plantId);
    });
    this.plants.draw(frame);
    this.#homes.draw(frame, this.flora.canopy);
    if (!this.#seating || this.#seating.favourite !== shown)
      this.#seating = { favourite: shown, seats: this.#homes.seat(tracks.values(), shown) };
    this.animals.draw(frame, tracks.values(), this.#seating.seats, this.flora.canopy);
    if (!this.measure.key) this.#dots.draw(frame, link.overview, this.#meanCoats());
    this.#marks.draw(frame, selection, inspection, track, plantId === null ? undefined : this.flora.widthOf(plantId));
    if (track && inspection?.type === "animal" && inspection.id === track.view.id) {
      const door = inspection.home ? this.#homes.doorOf({ ...inspection.home, kind: track.view.kind }) : undefined;
      drawHome(frame, inspection, tracks, door);
      drawRoute(frame, inspection, track, tracks.get(inspection.regard?.id ?? 0));
    }
    if (star) drawSpotlight(frame, star);
    this.#fire.draw(frame);
    this.#drawAir();
    this.#feedback.draw(frame);
    this.#feedback.offerCalls(frame, tracks.values(), link.rules.peek().wildlife === "on");
  }

  #meanCoats(): (number | null)[] {
    const { rules, history } = this.#options.link;
    const census = rules.peek().wildlife === "on" ? history.peek().at(-1) : undefined;
    return SPECIES_KEYS.map((key) => census?.species[key].coat ?? null);
  }

  #drawAir(): void {
    if (this.measure.key === "wind") drawWindArrows(this.frame);
    if (this.measure.key) return;
    this.#falling.draw(this.frame);
    this.#clouds.draw(this.frame);
    drawSpellMarks(this.frame);
  }
}
