/** Draws the tracked animals, with their shadows and cues. */
import { State } from "../../../shared/content/states.ts";
import { AnimalFlag } from "../../../shared/protocol/layouts/animals.ts";
import { RISE_PER_TILE_PX } from "../camera/projection.ts";
import type { Canopy } from "../flora/canopy.ts";
import type { Frame } from "../frame.ts";
import { clamp, popScale, smoothstep } from "../maths.ts";
import { IN_FRONT } from "../sprites/draw-list.ts";
import type { Point } from "../world-view.ts";
import { cueOf, farScale } from "./animal-look.ts";
import type { Track } from "./animal-tracks.ts";
import { drawBody } from "./body.ts";
import { newFigure, type Figure } from "./figure.ts";
import { showThroughLeaves } from "./glimpses.ts";
import { hitTest } from "./hit-test.ts";

const USUAL_SPEED = 1.2;
const DOORWAY_MS = 260;
const CUE_MS = 1500;
const CUE_SCALE = 1.3;
const CUE_ZOOM = 0.8;
/** With more than this on screen, new cues wait for the old ones to go. */
const MAX_CUES = 14;

export class AnimalLayer {
  readonly #drawn: Figure[] = [];
  #cueCount = 0;

  /** A sheltering animal that has no seat is out of sight. */
  draw(frame: Frame, tracks: Iterable<Track>, seats: ReadonlyMap<Track, number>, canopy: Canopy): void {
    const { camera, terrain } = frame;
    const zoomScale = farScale(camera.zoom);
    const showsCues = !frame.calm && frame.unhurried && camera.zoom > CUE_ZOOM;
    this.#drawn.length = 0;

    let cueCount = 0;
    for (const track of tracks) {
      const x = terrain.projection.pictureX(track.x, track.y);
      if (!camera.showsColumn(x, 60 * zoomScale)) continue;
      const y = terrain.projection.pictureY(track.x, track.y, terrain.heightAt(track.x, track.y) + track.altitude);
      const shadowY = y + track.altitude * RISE_PER_TILE_PX;
      if (!camera.shows(x, clamp(camera.y, y, shadowY), 60 * zoomScale)) continue;
      const figure = this.#figureOf(frame, track, track.view.state === State.shelter ? seats.get(track) : undefined);
      if (figure.hidden === 1) continue;
      figure.x = x;
      figure.y = y;
      drawBody(frame, track, figure, zoomScale);
      if (track.removedMs < Infinity) continue;
      figure.stamp = frame.list.standing.count - 1;
      this.#drawn.push(figure);
      if (showsCues && this.#drawCue(frame, track, figure)) cueCount++;
    }
    this.#cueCount = cueCount;
    showThroughLeaves(frame, this.#drawn, canopy);
  }

  pick({ terrain }: Frame, picture: Point, slackPx: number): number | null {
    return hitTest(this.#drawn, picture, slackPx, terrain.projection);
  }

  #figureOf({ art, paused, isFrozen, elapsedMs }: Frame, track: Track, seat: number | undefined): Figure {
    const { view } = track;
    const figure = (track.figure ??= newFigure(view, art.shadow, seat));
    // Faster genes make for a quicker stride.
    if (!paused && !isFrozen)
      figure.clockMs += elapsedMs * (view.flags & AnimalFlag.moving ? view.speed / USUAL_SPEED : 1);
    if (figure.state !== view.state) figure.stateSinceMs = figure.clockMs;
    figure.state = view.state;
    const isHome = view.state === State.shelter;
    const step = elapsedMs / DOORWAY_MS;
    figure.settled = clamp(figure.settled + (isHome ? step : -step), 0, 1);
    figure.hidden = clamp(figure.hidden + (isHome && seat === undefined ? step : -step), 0, 1);
    figure.seat = seat ?? figure.seat;
    return figure;
  }

  /** A cue shows for a moment when its cause begins, not for as long as it lasts. Returns whether one was drawn. */
  #drawCue({ art, list, nowMs, camera }: Frame, { view }: Track, figure: Figure): boolean {
    const cue = view.state === State.dead ? "cue/death" : cueOf(view);
    if (cue !== figure.latestCue) {
      figure.latestCue = cue;
      const isGrave = cue === "cue/death" || cue === "cue/attack" || cue === "cue/howl";
      if (cue && (isGrave || (this.#cueCount < MAX_CUES && nowMs - figure.cueMs > CUE_MS * 2))) {
        figure.shownCue = cue;
        figure.cueMs = nowMs;
        this.#cueCount++;
      }
    }
    const age = (nowMs - figure.cueMs) / CUE_MS;
    if (!figure.shownCue || age >= 1) return false;

    const badge = art.badge(figure.shownCue);
    const scale = (CUE_SCALE * popScale(age * 6)) / Math.max(1, camera.zoom) ** 0.4;
    const y = figure.y + art.animals[view.kind].rest[0][1][0].top * figure.scale - badge.height * 0.5 * scale - age * 4;
    const alpha = smoothstep(1, 0.8, age) * smoothstep(CUE_ZOOM, CUE_ZOOM + 0.15, camera.zoom);
    list.floating.add(badge, figure.x, y, IN_FRONT, scale, alpha);
    return true;
  }
}
