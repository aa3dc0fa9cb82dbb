/** What hangs over a player's spell from the moment that it is cast: a dark cloud, or a sun and rising dust. */
import { HALF_TILE_WIDTH_PX, project } from "../camera/projection.ts";
import type { Frame } from "../frame.ts";
import { clamp, hash, mix, smoothstep, TAU } from "../maths.ts";
import { variantOf } from "../sprites/art.ts";
import { IN_FRONT } from "../sprites/draw-list.ts";
import type { Point } from "../world-view.ts";

const FADING_TICKS = 30;
/** On the screen. A mark stays small, so that it does not hide what the spell does. */
const WIDEST_CLOUD_PX = 130;
const RAIN_CLOUD = 0xa3b1cb;
const DUST = 0xffe2a8;
const DUST_PUFFS = 10;
const DUST_MS = 2800;

export function drawSpellMarks(frame: Frame): void {
  const { weather, terrain, camera, art, list } = frame;
  for (const spell of weather.spells) {
    const { x, y } = project(terrain, spell.x, spell.y);
    const radiusPx = spell.radius * Math.SQRT2 * HALF_TILE_WIDTH_PX;
    if (!camera.shows(x, y, radiusPx + 200 / camera.zoom)) continue;
    const alpha = smoothstep(0, FADING_TICKS, spell.endTick - weather.tick);
    const widthPx = clamp(2 * radiusPx * camera.zoom, 30, WIDEST_CLOUD_PX) / camera.zoom;
    const aloftY = y - mix(40, 150, smoothstep(0.1, 1, camera.zoom)) / camera.zoom;
    if (spell.kind === "rain") {
      const sprite = variantOf(art.scenery.cloud, hash(spell.x, spell.y, 44));
      list.aloft.add(sprite, x, aloftY, IN_FRONT, widthPx / sprite.width, 0.88 * alpha).tinted(RAIN_CLOUD);
    } else {
      const sprite = art.badge("fx/sun");
      list.aloft.add(sprite, x, aloftY, IN_FRONT, (0.45 * widthPx) / sprite.width, 0.92 * alpha);
      if (!frame.calm) drawDust(frame, { x, y }, radiusPx * 0.7, alpha);
    }
  }
}

function drawDust({ art, list, nowMs }: Frame, { x, y }: Point, radiusPx: number, alpha: number): void {
  for (let puff = 0; puff < DUST_PUFFS; puff++) {
    const lives = nowMs / DUST_MS + puff / DUST_PUFFS;
    const age = lives % 1;
    const angle = TAU * hash(puff, Math.floor(lives) + x, 47);
    const distance = radiusPx * Math.sqrt(hash(puff, Math.floor(lives) + y, 48));
    const across = Math.cos(angle) * distance + 26 * age;
    const down = (Math.sin(angle) * distance) / 2 - 22 * age;
    const opacity = alpha * 2.2 * age * (1 - age);
    list.aloft.add(art.badge("fx/puff"), x + across, y + down, IN_FRONT, mix(0.6, 1.8, age), opacity).tinted(DUST);
  }
}
