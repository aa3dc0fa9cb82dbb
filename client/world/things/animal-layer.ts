/** Draws the tracked animals, with their shadows and cues. */
import { State } from "../../../shared/content/states.ts";
import { chunkAt } from "../../../shared/protocol/chunks.ts";
import { RISE_PER_TILE_PX } from "../camera/projection.ts";
import type { Frame } from "../frame.ts";
import { clamp, mix, mixColours, popScale, smoothstep } from "../maths.ts";
import { IN_FRONT } from "../sprites/draw-list.ts";
import type { Point } from "../world-view.ts";
import { bodyScaleOf, cueOf, earsOf, farScale, isDyed, POSE_FRAME_MS, poseOf } from "./animal-look.ts";
import { VANISH_MS, type Track } from "./animal-tracks.ts";
import { drawBird } from "./bird.ts";
import { newFigure, type Figure } from "./figure.ts";
import { hitTest } from "./hit-test.ts";
import { drawRipples, sunkShare } from "./wading.ts";

const POP_MS = 360;
const CORPSE_FADE_MS = 5000;
const CORPSE_TINT = 0xa9a39c;
const TUMBLE_RADIANS_PER_TILE = 1.2;
const CUE_MS = 1500;
const CUE_ZOOM = 0.8;
/** With more than this on screen, new cues wait for the old ones to go. */
const MAX_CUES = 14;

export class AnimalLayer {
  readonly #figures = new WeakMap<Track, Figure>();
  readonly #drawn: Figure[] = [];
  /** Stands still while the world is paused, which freezes every stride. */
  #strideMs = 0;
  #cueCount = 0;

  draw(frame: Frame, tracks: Iterable<Track>): void {
    const { camera, terrain } = frame;
    const zoomScale = farScale(camera.zoom);
    const showsCues = !frame.calm && frame.unhurried && camera.zoom > CUE_ZOOM;
    if (!frame.paused && !frame.isFrozen) this.#strideMs += frame.elapsedMs;
    this.#drawn.length = 0;

    let cueCount = 0;
    for (const track of tracks) {
      const x = terrain.projection.pictureX(track.x, track.y);
      const y = terrain.projection.pictureY(track.x, track.y, terrain.heightAt(track.x, track.y) + track.altitude);
      const shadowY = y + track.altitude * RISE_PER_TILE_PX;
      if (!camera.shows(x, clamp(camera.y, y, shadowY), 60 * zoomScale)) continue;
      const figure = this.#figureOf(frame, track);
      figure.x = x;
      figure.y = y;
      this.#drawBody(frame, track, figure, zoomScale);
      if (track.removedMs < Infinity) continue;
      this.#drawn.push(figure);
      if (showsCues && this.#drawCue(frame, track, figure)) cueCount++;
    }
    this.#cueCount = cueCount;
  }

  pick({ terrain }: Frame, picture: Point, slackPx: number): number | null {
    return hitTest(this.#drawn, picture, slackPx, terrain.projection);
  }

  #figureOf({ art }: Frame, track: Track): Figure {
    let figure = this.#figures.get(track);
    if (!figure) {
      figure = newFigure(track.view, art.shadow);
      this.#figures.set(track, figure);
    }
    return figure;
  }

  #drawBody(frame: Frame, track: Track, figure: Figure, zoomScale: number): void {
    const { art, list, nowMs } = frame;
    const { projection } = frame.terrain;
    const { view } = track;
    // The dead zones stop an animal from flickering between two ways of facing.
    const rightward = projection.across(view.headingX, view.headingY);
    const downward = projection.depth(view.headingX, view.headingY);
    if (Math.abs(rightward) > 0.2) figure.facesLeft = rightward < 0;
    if (Math.abs(downward + 0.55) > 0.2) figure.facesAway = downward < -0.55;

    const pose = poseOf(view);
    const poses = art.animals[view.kind];
    const loop = poses[pose][figure.facesAway ? 1 : 0][earsOf(view)];
    const vanished = clamp((nowMs - track.removedMs) / VANISH_MS, 0, 1);
    const decay = pose === "dead" ? clamp((nowMs - track.diedMs) / CORPSE_FADE_MS, 0, 1) : 0;
    const presence = popScale((nowMs - track.addedMs) / POP_MS) * (pose === "dead" ? 1 : 1 - vanished * vanished);
    const alpha = frame.detail[chunkAt(frame.terrain, view.x, view.y)] * mix(1, 0.6, decay) * (1 - vanished);
    const clockMs = this.#strideMs + figure.phaseMs;
    figure.scale = bodyScaleOf(view) * zoomScale * presence;
    const wings = art.wings[view.kind];
    if (wings && (track.altitude > 0 || pose === "run") && pose !== "dead")
      return drawBird(frame, track, figure, wings, clockMs, alpha);

    const sprite = (figure.sprite = loop[Math.floor(clockMs / POSE_FRAME_MS[pose]) % loop.length]);
    figure.isCentred = false;
    const depth = projection.depth(track.x, track.y);
    const resting = poses.rest[0][0][0];
    const widthPx = resting.width * figure.scale * 0.9;
    const groundY = figure.y + track.altitude * RISE_PER_TILE_PX;
    const sunkPx = track.altitude > 0 ? 0 : sunkShare(frame, track) * -resting.top;
    if (sunkPx > 0) drawRipples(frame, figure, depth, widthPx, clockMs, alpha);
    else list.addShadow(art.shadow, figure.x + widthPx * 0.08, groundY, depth, widthPx, alpha);
    list.standing
      .add(sprite, figure.x, figure.y + sunkPx * figure.scale, depth, figure.scale, alpha)
      .tinted(decay > 0 ? mixColours(figure.coat, CORPSE_TINT, decay * 0.6) : figure.coat)
      .dyedIf(isDyed(view.kind))
      .mirroredIf(figure.facesLeft)
      .turned(pose === "dead" ? track.altitude * TUMBLE_RADIANS_PER_TILE : 0)
      .cut(sunkPx > 0 ? clamp((sprite.top + sprite.height + sunkPx) / sprite.height, 0, 1) : 0);
  }

  /** A cue shows for a moment when its cause begins, not for as long as it lasts. Returns whether one was drawn. */
  #drawCue({ art, list, nowMs, camera }: Frame, { view }: Track, figure: Figure): boolean {
    const cue = view.state === State.dead ? "cue/death" : cueOf(view);
    if (cue !== figure.latestCue) {
      figure.latestCue = cue;
      const isGrave = cue === "cue/death" || cue === "cue/attack";
      if (cue && (isGrave || (this.#cueCount < MAX_CUES && nowMs - figure.cueMs > CUE_MS * 2))) {
        figure.shownCue = cue;
        figure.cueMs = nowMs;
        this.#cueCount++;
      }
    }
    const age = (nowMs - figure.cueMs) / CUE_MS;
    if (!figure.shownCue || age >= 1) return false;

    const badge = art.badge(figure.shownCue);
    const scale = popScale(age * 6) / Math.max(1, camera.zoom) ** 0.4;
    const y = figure.y + art.animals[view.kind].rest[0][1][0].top * figure.scale - badge.height * 0.5 * scale - age * 4;
    const alpha = smoothstep(1, 0.8, age) * smoothstep(CUE_ZOOM, CUE_ZOOM + 0.15, camera.zoom);
    list.floating.add(badge, figure.x, y, IN_FRONT, scale, alpha);
    return true;
  }
}
