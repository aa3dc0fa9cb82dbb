/** One evolving plant in the picture. It is assembled once, dressed now and then, and eases from one state to the next. */
import type { PlantFigure } from "../../../shared/protocol/flora/look.ts";
import { HALF_TILE_WIDTH_PX, type Projection } from "../camera/projection.ts";
import { windAt, type Frame } from "../frame.ts";
import { mix, smoothstep } from "../maths.ts";
import type { Focus } from "../things/scenery-layer.ts";
import type { Point } from "../world-view.ts";
import { assemble } from "./assemble.ts";
import { Role, ROLES, type Build } from "./build.ts";
import { Dress, dressPlant, shadeDress, sizeOf, SUMMER, type Season } from "./dress.ts";
import { FINE_ZOOM } from "./ornaments.ts";
import { Outfit, Stance } from "./outfit.ts";
import type { Viewing } from "./viewing.ts";

const BETWEEN_DRESSINGS_MS = 400;
/** One that has been out of sight for longer is shown at once as it now is. */
const UNSEEN_MS = 1000;
const SETTLED = 0.004;
const SWAYING_ZOOM = 0.3;
/** To a clump's far edge, as a share of the way to its middle. */
const CLUMP_REACH = 1.5;
const THINNED = 0.4;
const SPROUT = { width: 10, height: 8, base: 0 };

const season: Season = { ...SUMMER };
const stance = new Stance();

export class Specimen {
  /** Its foot in the picture. */
  readonly x: number;
  y = 0;
  readonly depth: number;
  /** As it was last drawn. */
  scale = 0;
  readonly build: Build;
  isInTheWay = false;

  readonly #mapX: number;
  readonly #mapY: number;
  readonly #outfit = new Outfit();
  readonly #random: number;
  readonly #shade: number;
  readonly #dress = new Dress();
  readonly #shares = this.#dress.shares.slice();
  #figure: PlantFigure;
  #opacity = 1;
  #size = 0.5;
  #fullSize = 0.5;
  #isSettled = false;
  #dressedMs = -Infinity;
  #weatherRevision = -1;
  #drawnMs = -Infinity;

  /** `random` is from 0 up to 1. */
  constructor({ art, terrain }: Frame, { x, y }: Point, figure: PlantFigure, random: number) {
    this.x = terrain.projection.pictureX(x, y);
    this.depth = terrain.projection.depth(x, y);
    this.build = assemble(art.plants, figure.look, random);
    // A herb's outer clumps would float.
    this.build.parts = this.build.parts.filter((part) => {
      if (part.nearer === 0) return true;
      const aside = terrain.projection.placeAt((part.x * CLUMP_REACH) / HALF_TILE_WIDTH_PX, part.nearer * CLUMP_REACH);
      return terrain.waterDepth[terrain.tileAt(Math.floor(x + aside.x), Math.floor(y + aside.y))] === 0;
    });
    this.#mapX = x;
    this.#mapY = y;
    this.#random = random;
    this.#figure = figure;
    const { x: right, y: down } = terrain.projection.placeAt(3, 1);
    const sunward = terrain.heightAt(x + right, y + down) - terrain.heightAt(x - right, y - down);
    this.#shade = 0.6 * smoothstep(0.2, -2, sunward) + 0.3 * ((random * 97) % 1);
  }

  /** From 0 to 1: how much its crown hides. */
  get foliage(): number {
    return this.#shares[Role.leaf];
  }

  /** False if it is off the screen. `size` and `alpha` are for whatever is not the plant's own doing. */
  draw(frame: Frame, viewing: Viewing, figure: PlantFigure, size: number, alpha: number): boolean {
    const { terrain, camera, list } = frame;
    const { build, x, depth } = this;
    const mapX = this.#mapX;
    const mapY = this.#mapY;
    const y = (this.y = terrain.projection.pictureY(mapX, mapY, terrain.heightAt(mapX, mapY)));
    if (!camera.shows(x, y - (build.height * size) / 2, (build.height * 0.7 + 24) * size)) return false;
    this.#update(frame, figure, viewing.easing);

    this.scale = size * this.#size;
    if (build.hasShadow && viewing.showsShadows && this.#shares[Role.sprout] === 0) {
      const widthPx = build.width * this.scale;
      const shade = alpha * mix(0.26, 0.66, this.foliage);
      list.addShadow(frame.art.shadow, x + widthPx * 0.18, y + widthPx * 0.03, depth + 1, widthPx * 1.2, shade);
    }
    const { focus } = viewing;
    const wind =
      camera.zoom > (build.hasShadow ? SWAYING_ZOOM : FINE_ZOOM) ? windAt(frame, mapX, mapY, this.#random * 40) : 0;
    stance.x = x;
    stance.y = y;
    stance.depth = depth;
    stance.scale = size;
    stance.lean = build.lean + build.sway * wind;
    // It thins quickly and fills out slowly, so that a passing herd makes one fade and not many.
    this.#opacity = approach(
      this.#opacity,
      this.isInTheWay ? THINNED : 1,
      viewing.easing * (this.isInTheWay ? 1 : 0.5),
    );
    const overFocus = focus && depth > focus.depth ? this.#opacityOver(focus, camera.projection) : 1;
    stance.alpha = alpha * Math.min(this.#opacity, overFocus);
    stance.zoom = camera.zoom;
    this.#outfit.draw(list.standing, stance);
    return true;
  }

  /** How far the point is from the middle of its crown or stem: under 1 is on the plant. */
  reachTo(point: Point, slackPx: number, projection: Projection): number {
    const isSprout = this.#shares[Role.sprout] > 0.5;
    const { width, height, base } = isSprout ? SPROUT : this.build;
    const scale = isSprout ? 1 : this.scale;
    const up = this.y - point.y;
    const across = projection.shortestPx(point.x - this.x) - up * this.build.lean;
    const within = (halfWidth: number, from: number, to: number): number =>
      Math.hypot(
        across / (halfWidth * scale + slackPx),
        (2 * up - (from + to) * scale) / ((to - from) * scale + 2 * slackPx),
      );
    return Math.min(within(width * 0.48, base - 3, height), within(4, -3, base + 6));
  }

  #opacityOver(focus: Focus, projection: Projection): number {
    const halfHeightPx = (this.build.height * this.scale) / 2;
    const across = projection.shortestPx(focus.x - this.x) / ((this.build.width * this.scale) / 2 + 14);
    const down = (focus.y - 6 - (this.y - halfHeightPx)) / (halfHeightPx + 10);
    return mix(0.2, 1, smoothstep(0.8, 1.5, Math.sqrt(across * across + down * down)));
  }

  #update({ nowMs, weather }: Frame, figure: PlantFigure, easing: number): void {
    const wasUnseen = nowMs - this.#drawnMs > UNSEEN_MS;
    const isOutOfSeason =
      this.#weatherRevision !== weather.grid.revision &&
      nowMs - this.#dressedMs > BETWEEN_DRESSINGS_MS * (1 + this.#random);
    if (isOutOfSeason || (figure !== this.#figure && !isSameState(figure, this.#figure))) {
      dressPlant(this.#dress, figure, this.#seasonIn(weather), this.#random);
      shadeDress(this.#dress, this.#shade);
      this.#fullSize = sizeOf(figure.grown, this.build.height);
      this.#dressedMs = nowMs;
      this.#weatherRevision = weather.grid.revision;
      this.#isSettled = false;
    }
    this.#figure = figure;
    this.#drawnMs = nowMs;
    if (this.#isSettled) return;
    const share = wasUnseen ? 1 : easing;
    this.#size = approach(this.#size, this.#fullSize, share / (wasUnseen ? 1 : 2));
    this.#isSettled = this.#size === this.#fullSize;
    for (let role = 0; role < ROLES; role++) {
      this.#shares[role] = approach(this.#shares[role], this.#dress.shares[role], share);
      this.#isSettled &&= this.#shares[role] === this.#dress.shares[role];
    }
    this.#outfit.pack(this.build.parts, this.#dress, this.#shares, this.#size);
  }

  #seasonIn({ hasClimate, grid }: Frame["weather"]): Season {
    if (!hasClimate || grid.revision === 0) return SUMMER;
    const cell = grid.cellAt(this.#mapX, this.#mapY);
    season.snow = grid.shown.snow[cell];
    season.autumn = grid.shown.autumn[cell];
    season.spring = grid.shown.spring[cell];
    return season;
  }
}

function approach(from: number, to: number, share: number): number {
  return Math.abs(to - from) < SETTLED || share === 1 ? to : mix(from, to, share);
}

function isSameState(one: PlantFigure, other: PlantFigure): boolean {
  return (
    one.phase === other.phase &&
    one.grown === other.grown &&
    one.leaves === other.leaves &&
    one.isAiling === other.isAiling &&
    one.isBurnt === other.isBurnt
  );
}
