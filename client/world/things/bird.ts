/** Draws a bird in the air: its body above, its shadow below, and the streaks of a dive. */
import type { AirPose } from "../../../assets/catalogue.ts";
import { HALF_TILE_HEIGHT_PX, HALF_TILE_WIDTH_PX, RISE_PER_TILE_PX } from "../camera/projection.ts";
import type { Frame } from "../frame.ts";
import { clamp, easeShare, hash, TAU } from "../maths.ts";
import type { Sprite } from "../sprites/art.ts";
import { airHeadingOf, airPoseOf, shadowAt, WINGBEAT_FRAME_MS } from "./air-look.ts";
import { ABOVE_HERBS_TILES, AIR_LIFT_PX, isDyed } from "./animal-look.ts";
import type { Track } from "./animal-tracks.ts";
import { pitchOf } from "./flight.ts";
import type { Figure } from "./figure.ts";

const TURN_EASE_MS = 110;
const STREAKS = 5;
const STREAK_MS = 170;
/** A bird counts as up to this much nearer than it is, which puts it over the crowns of the trees. */
const TREETOP_TILES = 4;

export function drawBird(
  frame: Frame,
  track: Track,
  figure: Figure,
  wings: Record<AirPose, Sprite[][]>,
  clockMs: number,
  alpha: number,
): void {
  const { view, altitude, flight } = track;
  const ease = easeShare(frame.elapsedMs, TURN_EASE_MS);
  const swerve = Math.atan2(view.headingY, view.headingX) - figure.bearing;
  figure.bearing += (swerve - TAU * Math.round(swerve / TAU)) * ease;
  figure.pitch += ((flight ? pitchOf(flight) : 0) - figure.pitch) * ease;
  const [aheadX, aheadY] = [Math.cos(figure.bearing), Math.sin(figure.bearing)];
  const { projection } = frame.terrain;
  const [rightward, downward] = [projection.across(aheadX, aheadY), projection.depth(aheadX, aheadY)];
  const isLeftward = rightward < 0;
  const heading = airHeadingOf(Math.atan2(downward, rightward));
  const pose = airPoseOf(track, clockMs);

  const groundY = figure.y + altitude * RISE_PER_TILE_PX;
  const shadow = wings[pose === "stoop" ? "stoopShadow" : "shadow"][heading][0];
  drawAirShadow(frame, track, shadow, groundY, figure.scale, alpha, isLeftward);

  const loop = wings[pose][heading];
  figure.sprite = loop[Math.floor(clockMs / WINGBEAT_FRAME_MS) % loop.length];
  figure.y -= AIR_LIFT_PX * figure.scale;
  figure.isCentred = true;
  const depth = projection.depth(track.x, track.y) + clamp(altitude, ABOVE_HERBS_TILES, TREETOP_TILES);
  let turn = (clamp(figure.pitch, -0.6, 0.6) * -rightward) / 2;
  if (pose === "glide" && !frame.calm) turn += Math.sin(clockMs / 520) * 0.07;
  if (pose === "stoop") {
    const down = downward * HALF_TILE_HEIGHT_PX - Math.tan(figure.pitch) * RISE_PER_TILE_PX;
    const path = Math.atan2(down, rightward * HALF_TILE_WIDTH_PX);
    turn = isLeftward ? path - Math.PI : path;
    if (!frame.calm) drawStreaks(frame, figure, path, depth, clockMs, alpha);
  }
  frame.list.standing
    .add(figure.sprite, figure.x, figure.y, depth, figure.scale, alpha)
    .tinted(figure.coat)
    .dyedIf(isDyed(view.kind))
    .mirroredIf(isLeftward)
    .turned(turn);
}

function drawAirShadow(
  { list, art, terrain: { projection } }: Frame,
  { x, y, altitude }: Track,
  shadow: Sprite,
  rowPx: number,
  bodyScale: number,
  alpha: number,
  isLeftward: boolean,
): void {
  const { scale, sharp, soft } = shadowAt(altitude);
  const [columnPx, depth] = [projection.pictureX(x, y), projection.depth(x, y)];
  list.addShadow(art.shadow, columnPx, rowPx, depth, 40 * scale * bodyScale, alpha * soft);
  list
    .addShadow(shadow, columnPx, rowPx, depth, shadow.width * scale * bodyScale, alpha * sharp)
    .mirroredIf(isLeftward);
}

function drawStreaks(
  { list, art }: Frame,
  { x, y, id, scale }: Figure,
  path: number,
  depth: number,
  clockMs: number,
  alpha: number,
): void {
  const [cos, sin] = [Math.cos(path), Math.sin(path)];
  for (let streak = 0; streak < STREAKS; streak++) {
    const age = (clockMs / STREAK_MS + hash(id, streak, 33)) % 1;
    const behind = (30 + age * 56) * scale;
    const aside = (streak - (STREAKS - 1) / 2) * 4.4 * scale;
    list.standing
      .add(
        art.badge("fx/streak"),
        x - cos * behind - sin * aside,
        y - sin * behind + cos * aside,
        depth - 0.1,
        scale,
        alpha * (1 - age * age) * 0.9,
      )
      .widened(scale * 1.8)
      .turned(path);
  }
}
