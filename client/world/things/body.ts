/** Draws one animal: on the ground, in the water, at its door or in the air. */
import type { Pose } from "../../../assets/catalogue.ts";
import { State } from "../../../shared/content/states.ts";
import { chunkAt } from "../../../shared/protocol/chunks.ts";
import { RISE_PER_TILE_PX } from "../camera/projection.ts";
import type { Frame } from "../frame.ts";
import { clamp, mix, mixColours, popScale, smoothstep } from "../maths.ts";
import { ABOVE_HERBS_TILES, bodyScaleOf, earsOf, isDyed, POSE_FRAME_MS, poseOf } from "./animal-look.ts";
import { VANISH_MS, type Track } from "./animal-tracks.ts";
import { drawBird } from "./bird.ts";
import type { Figure } from "./figure.ts";
import { poseBody, UPRIGHT } from "./gesture.ts";
import { homeScaleAt, lodgingOf } from "./homes.ts";
import { drawDust, drawSnores } from "./traces.ts";
import { drawRipples, sunkShare } from "./wading.ts";

const POP_MS = 360;
const CALL_MS = 1400;
const CORPSE_FADE_MS = 5000;
const CORPSE_TINT = 0xa9a39c;
const TUMBLE_RADIANS_PER_TILE = 1.2;
/** How far down a hole the longest ears are gone. */
const HOLE_PX = 38;
/** The near lip of a hole is this far below its anchor. */
const LIP_PX = 2.5;

const scratch = { ...UPRIGHT };

export function drawBody(frame: Frame, track: Track, figure: Figure, zoomScale: number): void {
  const { art, nowMs } = frame;
  const { view } = track;
  face(frame, track, figure);
  const pose = poseNow(track, figure, nowMs);
  const vanished = clamp((nowMs - track.removedMs) / VANISH_MS, 0, 1);
  const decay = pose === "dead" ? clamp((nowMs - track.diedMs) / CORPSE_FADE_MS, 0, 1) : 0;
  const presence = popScale((nowMs - track.addedMs) / POP_MS) * (pose === "dead" ? 1 : 1 - vanished * vanished);
  const alpha = frame.detail[chunkAt(frame.terrain, view.x, view.y)] * mix(1, 0.6, decay) * (1 - vanished);
  figure.scale = bodyScaleOf(view) * zoomScale * presence;
  const wings = art.wings[view.kind];
  if (wings && (track.altitude > 0 || pose === "run") && pose !== "dead") {
    figure.y += lodgingOf(view.kind).seats[figure.seat][1] * figure.settled * homeScaleAt(frame.camera.zoom);
    return drawBird(frame, track, figure, wings, figure.clockMs, alpha);
  }

  const loop = art.animals[view.kind][pose][figure.facesAway ? 1 : 0][earsOf(view)];
  figure.sprite = loop[Math.floor(figure.clockMs / POSE_FRAME_MS[pose]) % loop.length];
  figure.isCentred = false;
  if (figure.settled > 0) drawAtHome(frame, track, figure, alpha);
  else drawInTheOpen(frame, track, figure, alpha);
  frame.list.standing
    .tinted(decay > 0 ? mixColours(figure.coat, CORPSE_TINT, decay * 0.6) : figure.coat)
    .dyedIf(isDyed(view.kind))
    .mirroredIf(figure.facesLeft);
}

/** The dead zones stop an animal from flickering between two ways of facing. */
function face({ terrain: { projection } }: Frame, { view }: Track, figure: Figure): void {
  const rightward = projection.across(view.headingX, view.headingY);
  const downward = projection.depth(view.headingX, view.headingY);
  if (Math.abs(rightward) > 0.2) figure.facesLeft = rightward < 0;
  if (Math.abs(downward + 0.55) > 0.2) figure.facesAway = downward < -0.55;
}

function poseNow({ view, calledMs }: Track, figure: Figure, nowMs: number): Pose {
  if (view.state === State.shelter) return figure.settled < 0.5 ? "walk" : lodgingOf(view.kind).pose;
  const pose = poseOf(view, figure.clockMs - figure.stateSinceMs);
  return nowMs - calledMs < CALL_MS && (pose === "rest" || pose === "lie") ? "call" : pose;
}

function drawInTheOpen(frame: Frame, track: Track, figure: Figure, alpha: number): void {
  const { art, list } = frame;
  const { sprite, scale, clockMs } = figure;
  const depth = frame.terrain.projection.depth(track.x, track.y);
  const resting = art.animals[track.view.kind].rest[0][0][0];
  const widthPx = resting.width * scale * 0.9;
  const groundY = figure.y + track.altitude * RISE_PER_TILE_PX;
  const sunkPx = track.altitude > 0 ? 0 : sunkShare(frame, track) * -resting.top;
  if (sunkPx > 0) drawRipples(frame, figure, depth, widthPx, clockMs, alpha);
  else {
    list.addShadow(art.shadow, figure.x + widthPx * 0.08, groundY, depth, widthPx, alpha * 1.2);
    drawDust(frame, track, figure, depth, alpha);
  }

  const { forwardPx, upPx, tilt, longer, taller } = frame.calm
    ? UPRIGHT
    : poseBody(scratch, track, frame.nowMs, clockMs);
  const side = figure.facesLeft ? -1 : 1;
  const x = figure.x + side * forwardPx * scale;
  const y = figure.y + (sunkPx - upPx) * scale;
  list.standing
    .add(sprite, x, y, depth + ABOVE_HERBS_TILES, scale, alpha)
    .widened(scale * longer)
    .stretched(taller)
    .turned(side * tilt + track.altitude * TUMBLE_RADIANS_PER_TILE)
    .cut(sunkPx > 0 ? clamp((sprite.top + sprite.height + sunkPx) / sprite.height, 0, 1) : 0);
}

/** It drops down a hole, and fades into the dark of any other door. */
function drawAtHome(frame: Frame, track: Track, figure: Figure, alpha: number): void {
  const { seats, isHole } = lodgingOf(track.view.kind);
  const [right, down] = seats[figure.seat];
  const homeScale = homeScaleAt(frame.camera.zoom);
  const settled = smoothstep(0, 1, figure.settled);
  const { sprite, scale, hidden } = figure;
  const depth = frame.terrain.projection.depth(track.x, track.y) + ABOVE_HERBS_TILES + figure.seat * 0.2;
  figure.x += right * settled * homeScale * (figure.facesLeft && figure.seat === 0 ? -1 : 1);
  if (isHole) {
    const sunkPx = mix(down * settled, HOLE_PX, hidden);
    frame.list.standing
      .add(sprite, figure.x, figure.y + sunkPx * scale, depth, scale, alpha)
      .cut(clamp((sprite.top + sprite.height + sunkPx - LIP_PX) / sprite.height, 0, 1));
    return;
  }
  figure.y += down * settled * homeScale;
  if (settled === 1 && hidden === 0 && figure.seat === 0) drawSnores(frame, figure, depth + 1, alpha);
  frame.list.standing.add(sprite, figure.x, figure.y, depth, scale * mix(1, 0.7, hidden), alpha * (1 - hidden));
}
