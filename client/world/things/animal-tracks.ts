/** Follows each animal by id from patch to patch, and from chunk to chunk, so that it can glide between them. */
import { State } from "../../../shared/content/states.ts";
import { chunkAt, type WorldSize } from "../../../shared/protocol/chunks.ts";
import { AnimalFlag, type AnimalView } from "../../../shared/protocol/layouts/animals.ts";
import type { Relief } from "../camera/projection.ts";
import { clamp, mix } from "../maths.ts";
import type { Point } from "../world-view.ts";
import type { Figure } from "./figure.ts";
import { altitudeOf, isStooping, loftOf, steer, type Flight } from "./flight.ts";
import { happeningsBetween, type Happening } from "./happenings.ts";

export const VANISH_MS = 320;

/** Further than an animal runs between two patches at ordinary speeds. */
const WALK_IN_TILES = 5;

export interface Track {
  /** As it was sent, but that a sheltering animal is at its door, and a hunting bird higher by `loft`. */
  view: AnimalView;
  /** Where it is shown, in tiles. While it glides across a planet's seam, x is a little off the map. */
  x: number;
  y: number;
  altitude: number;
  /** Null while it is on the ground. */
  flight: Flight | null;
  loft: number;
  fromX: number;
  fromY: number;
  startMs: number;
  glideMs: number;
  addedMs: number;
  diedMs: number;
  bitMs: number;
  calledMs: number;
  removedMs: number;
  /** The last patch that held it. */
  patch: number;
  /** Null until it is first drawn. */
  figure: Figure | null;
}

type Land = WorldSize & Pick<Relief, "heightAt" | "projection">;

export interface Patch {
  chunks: ReadonlyMap<number, { animals: readonly AnimalView[] }>;
  nowMs: number;
  /** How long animals take to reach their new places. 0 after missed frames: they jump, and nothing is reported. */
  glideMs: number;
  /** See LifePace. */
  cast?: number;
  doorOf?: (sheltering: AnimalView) => Point | undefined;
}

export class AnimalTracks {
  readonly tracks = new Map<number, Track>();
  readonly #land: Land;
  readonly #report: (happening: Happening, track: Track) => void;
  #lastChunks = new Set<number>();
  #patch = 0;
  #cast: number | undefined;

  constructor(land: Land, report: (happening: Happening, track: Track) => void) {
    this.#land = land;
    this.#report = report;
  }

  ingest(patch: Patch): void {
    this.#patch++;
    if (patch.cast !== this.#cast) this.#lastChunks.clear();
    this.#cast = patch.cast;
    for (const { animals } of patch.chunks.values()) {
      for (const sent of animals) {
        const door = sent.state === State.shelter ? patch.doorOf?.(sent) : undefined;
        const view = door ? { ...sent, x: door.x, y: door.y } : sent;
        const track = this.tracks.get(view.id);
        if (track) this.#retarget(track, view, patch);
        else this.#begin(view, patch);
      }
    }
    for (const track of this.tracks.values()) {
      if (track.patch === this.#patch || track.removedMs < Infinity) continue;
      if (this.#wasWatched(track.view, patch)) {
        track.removedMs = patch.nowMs;
        if (track.view.state !== State.dead) this.#report("removed", track);
      } else {
        this.tracks.delete(track.view.id);
      }
    }
    this.#lastChunks = new Set(patch.chunks.keys());
  }

  advance(nowMs: number): void {
    for (const track of this.tracks.values()) {
      if (nowMs - track.removedMs > VANISH_MS) this.tracks.delete(track.view.id);
      else glide(track, nowMs, this.#land);
    }
  }

  #begin(view: AnimalView, patch: Patch): void {
    const { x, y } = view;
    const isNew = view.state !== State.dead && this.#wasWatched(view, patch);
    const track: Track = {
      view,
      x,
      y,
      altitude: view.altitude,
      flight: null,
      loft: 0,
      fromX: x,
      fromY: y,
      startMs: patch.nowMs,
      glideMs: 0,
      addedMs: isNew ? patch.nowMs : -Infinity,
      diedMs: -Infinity,
      bitMs: -Infinity,
      calledMs: -Infinity,
      removedMs: Infinity,
      patch: this.#patch,
      figure: null,
    };
    steer(track, view, this.#land);
    this.tracks.set(view.id, track);
    if (isNew) this.#report(view.flags & AnimalFlag.young ? "born" : "added", track);
  }

  #retarget(track: Track, sent: AnimalView, { nowMs, glideMs }: Patch): void {
    const old = track.view;
    if (sent.altitude === 0 || sent.x !== old.x || sent.y !== old.y) track.loft = loftOf(sent, track.loft);
    const view = track.loft > 0 ? { ...sent, altitude: sent.altitude + track.loft } : sent;
    const wasStooping = isStooping(track);
    if (view.x !== old.x || view.y !== old.y || view.altitude !== old.altitude) {
      glide(track, nowMs, this.#land);
      const { projection } = this.#land;
      const isOverPole = projection.isOverPole(track, view);
      if (isOverPole) Object.assign(track, { x: view.x, y: view.y, altitude: view.altitude, flight: null, view });
      steer(track, view, this.#land);
      track.fromX = view.x + projection.shortest(track.x - view.x);
      track.fromY = track.y;
      track.startMs = nowMs;
      track.glideMs = isOverPole ? 0 : glideMs;
    }
    track.view = view;
    track.patch = this.#patch;
    track.removedMs = Infinity;
    if (glideMs === 0) return;
    if (!wasStooping && isStooping(track)) this.#report("dived", track);
    if (view.state === old.state && view.flags === old.flags) return;
    for (const happening of happeningsBetween(old, view)) {
      if (happening === "died") track.diedMs = nowMs;
      if (happening === "bit") track.bitMs = nowMs;
      this.#report(happening, track);
    }
  }

  /** Whether all the ground around was in both patches, so that the animal cannot just have walked in or out. */
  #wasWatched({ x, y }: AnimalView, { chunks, glideMs }: Patch): boolean {
    const size = this.#land;
    const { projection } = size;
    if (projection.isPlanet && Math.min(y, size.height - y) < WALK_IN_TILES) return false;
    for (let corner = 0; corner < 4; corner++) {
      const cornerX = clamp(projection.wrap(x + (corner & 1 ? WALK_IN_TILES : -WALK_IN_TILES)), 0, size.width - 1);
      const cornerY = clamp(y + (corner & 2 ? WALK_IN_TILES : -WALK_IN_TILES), 0, size.height - 1);
      const chunk = chunkAt(size, cornerX, cornerY);
      if (!chunks.has(chunk) || !this.#lastChunks.has(chunk)) return false;
    }
    return glideMs > 0;
  }
}

function glide(track: Track, nowMs: number, land: Land): void {
  const share = track.glideMs > 0 ? clamp((nowMs - track.startMs) / track.glideMs, 0, 1) : 1;
  track.x = mix(track.fromX, track.view.x, share);
  track.y = mix(track.fromY, track.view.y, share);
  track.altitude = altitudeOf(track, share, nowMs, land);
  if (share === 1 && track.altitude === 0) track.flight = null;
}
