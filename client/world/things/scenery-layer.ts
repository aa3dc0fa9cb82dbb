/** Trees, boulders and decoration. */
import type { Projection } from "../camera/projection.ts";
import { windAt, type Frame } from "../frame.ts";
import type { GroundPaint } from "../ground/ground-paint.ts";
import { clamp, mix, smoothstep } from "../maths.ts";
import { IN_FRONT } from "../sprites/draw-list.ts";
import { leafColour } from "../sprites/leaf-colour.ts";
import { dressCover, presenceOf, STRAW, witheringAt } from "../weather/foliage.ts";
import type { Point } from "../world-view.ts";
import { findSprings, layOutCover, layOutDecoration, type Prop } from "./scenery-layout.ts";
import { drawSpring } from "./springs.ts";

/** Further out than this, fewer and larger trees stand for a wood. */
const THINNING_ZOOM = 0.24;
const DECORATION_ZOOM = 0.4;
const FIREFLY = 0xf4ff9a;
const SINGED = 0x7c5a3a;
const FADE_MS = 450;
const CULL_MARGIN_PX = 100;

interface ChunkScenery {
  revision: number;
  cover: Prop[];
  springs: Prop[];
  decoration: Prop[] | null;
  /** What the last change brought and took away, to fade from one to the other. */
  changedMs: number;
  arriving: Set<number>;
  leaving: Prop[];
}

/** A point of the picture that trees must not hide, and its depth. */
export interface Focus extends Point {
  depth: number;
}

export class SceneryLayer {
  readonly #paint: GroundPaint;
  readonly #chunks = new Map<number, ChunkScenery>();

  constructor(paint: GroundPaint) {
    this.#paint = paint;
  }

  draw(frame: Frame, focus: Focus | null): void {
    const { camera, terrain, art } = frame;
    const growth = Math.max(1, (THINNING_ZOOM / camera.zoom) ** 0.6);
    const keptShare = 1.1 / growth ** 1.7;
    const decorationAlpha = smoothstep(DECORATION_ZOOM, DECORATION_ZOOM + 0.2, camera.zoom);

    for (const chunk of frame.chunks) {
      const scenery = this.#sceneryOf(frame, chunk);
      const faded = clamp((frame.nowMs - scenery.changedMs) / FADE_MS, 0, 1);
      const drawAll = (props: readonly Prop[], alphaOf: (prop: Prop) => number): void => {
        for (const prop of props) {
          if (prop.rank >= keptShare) break;
          if (!camera.shows(prop.x, prop.y, CULL_MARGIN_PX * growth)) continue;
          const alpha = alphaOf(prop) * Math.min(1, (1 - prop.rank / keptShare) * 11);
          drawCover(frame, prop, growth, alpha, focus);
        }
      };
      drawAll(scenery.cover, (prop) => (faded < 1 && scenery.arriving.has(prop.key) ? faded : 1));
      if (faded < 1) drawAll(scenery.leaving, () => 1 - faded);
      for (const spring of scenery.springs) drawSpring(frame, spring);

      const alpha = decorationAlpha * frame.detail[chunk];
      if (alpha === 0) {
        scenery.decoration = null;
        continue;
      }
      scenery.decoration ??= layOutDecoration({ terrain, paint: this.#paint, art }, chunk);
      for (const prop of scenery.decoration) if (camera.shows(prop.x, prop.y, 30)) drawDecoration(frame, prop, alpha);
    }
  }

  /** The place on the map of the foremost tree or boulder that is drawn over this point of the picture. */
  pick({ chunks, camera }: Frame, point: Point): Point | null {
    const hits = chunks.flatMap(
      (chunk) => this.#chunks.get(chunk)?.cover.filter((prop) => covers(prop, point, camera.projection)) ?? [],
    );
    const foremost = hits.toSorted((one, other) => other.y - one.y).at(0);
    return foremost ? { x: foremost.mapX, y: foremost.mapY } : null;
  }

  #sceneryOf({ terrain, art, nowMs }: Frame, chunk: number): ChunkScenery {
    const revision = this.#paint.revisions[chunk];
    const old = this.#chunks.get(chunk);
    if (old?.revision === revision) return old;

    const cover = layOutCover({ terrain, paint: this.#paint, art }, chunk);
    const before = new Set((old?.cover ?? cover).map(({ key }) => key));
    const after = new Set(cover.map(({ key }) => key));
    const arriving = new Set([...after].filter((key) => !before.has(key)));
    const leaving = old?.cover.filter(({ key }) => !after.has(key)) ?? [];
    const fade = old && arriving.size + leaving.length === 0 ? old : { changedMs: nowMs, arriving, leaving };
    const springs = findSprings({ terrain, paint: this.#paint, art }, chunk);
    const scenery = { ...fade, revision, cover, springs, decoration: null };
    this.#chunks.set(chunk, scenery);
    return scenery;
  }
}

/** Its crown is taken to be an oval, a little narrower than its frame. */
function covers({ x, y, sprite, scale }: Prop, point: Point, projection: Projection): boolean {
  const halfHeightPx = (-sprite.top * scale) / 2;
  return (
    Math.hypot(projection.shortestPx(point.x - x) / (0.42 * sprite.width * scale), (point.y - y) / halfHeightPx + 1) <=
    1
  );
}

function drawCover(frame: Frame, prop: Prop, growth: number, alpha: number, focus: Focus | null): void {
  const { sprite, over, overShare, leaves: inSeason, size, shadow } = dressCover(frame, prop);
  const singe = smoothstep(0.15, 0.7, frame.burns.scorchAt(prop.mapX, prop.mapY));
  const leaves = singe > 0 ? leafColour(SINGED, singe * 0.9) : inSeason;
  const scale = prop.scale * growth * size;
  const widthPx = sprite.width * scale;
  const { depth } = prop;
  frame.list.addShadow(
    frame.art.shadow,
    prop.x + widthPx * 0.2,
    prop.y + widthPx * 0.03,
    depth + 1,
    widthPx * 1.15,
    alpha * 0.72 * shadow,
  );
  const opacity = focus && depth > focus.depth ? opacityOver(prop, scale, focus, frame.camera.projection) : 1;
  const lean = frame.camera.zoom > THINNING_ZOOM ? prop.sway * windAt(frame, prop.mapX, prop.mapY, prop.rank * 40) : 0;
  const { standing } = frame.list;
  standing.add(sprite, prop.x, prop.y, depth, scale, alpha * opacity * Math.min(1, 3 - 3 * overShare));
  standing.tinted(prop.tint).leaning(lean).leaved(leaves);
  if (!over) return;
  standing.add(over, prop.x, prop.y, depth, scale, alpha * opacity * overShare);
  standing.tinted(prop.tint).leaning(lean).leaved(leaves);
}

function opacityOver({ x, y, sprite }: Prop, scale: number, focus: Focus, projection: Projection): number {
  const halfHeightPx = (-sprite.top * scale) / 2;
  const across = projection.shortestPx(focus.x - x) / ((sprite.width * scale) / 2 + 14);
  const down = (focus.y - 6 - (y - halfHeightPx)) / (halfHeightPx + 10);
  return mix(0.2, 1, smoothstep(0.8, 1.5, Math.sqrt(across * across + down * down)));
}

function drawDecoration(frame: Frame, prop: Prop, fullAlpha: number): void {
  const { list } = frame;
  const alpha = fullAlpha * presenceOf(frame, prop) * smoothstep(0.6, 0.2, frame.burns.scorchAt(prop.mapX, prop.mapY));
  if (alpha === 0) return;
  const wind = windAt(frame, prop.mapX, prop.mapY, prop.rank * 40);
  const isAfloat = prop.scenery === "lily";
  const pool = isAfloat ? list.flat : list.standing;
  const stamp = pool.add(prop.sprite, prop.x + (isAfloat ? wind : 0), prop.y, prop.depth, prop.scale, alpha);
  stamp.tinted(prop.tint).leaning(prop.sway * wind);
  const withering = isAfloat || prop.scenery === "pebble" ? 0 : witheringAt(frame, prop.mapX, prop.mapY);
  if (withering > 0) stamp.leaved(leafColour(STRAW, withering));
  const hasFirefly = withering < 0.3 && prop.scenery !== "pebble" && prop.rank < (prop.scenery === "reed" ? 0.5 : 0.06);
  if (hasFirefly && frame.darkness > 0.3 && !frame.calm) drawFirefly(frame, prop, alpha);
}

function drawFirefly({ art, list, nowMs, darkness }: Frame, { x, y, rank }: Prop, alpha: number): void {
  const phase = nowMs * 0.0011 + rank * 900;
  const glow = smoothstep(0.3, 0.8, darkness) * (0.7 + 0.3 * Math.sin(phase * 1.9));
  const aloftY = y - 20 + Math.sin(phase * 1.37) * 6;
  list.floating
    .add(art.badge("fx/sparkle"), x + Math.sin(phase) * 12, aloftY, IN_FRONT, 0.7, alpha * glow)
    .tinted(FIREFLY);
}
