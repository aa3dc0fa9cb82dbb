/** Fixed plants. They grow and shrink smoothly as they ripen and are eaten. */
import type { Scenery } from "../../../assets/catalogue.ts";
import type { PlantView } from "../../../shared/protocol/layouts/plants.ts";
import type { ChunkView } from "../../net/world-link.ts";
import { windAt, type Frame } from "../frame.ts";
import { easeShare, hash, mix, popScale } from "../maths.ts";
import { variantOf } from "../sprites/art.ts";
import type { Point } from "../world-view.ts";
import { farScale } from "./animal-look.ts";
import { hitTest, type Drawn } from "./hit-test.ts";
import { PlantRoster, type Enrolled } from "./plant-roster.ts";

const STAGE_SCENERY: readonly Scenery[] = ["plantSeed", "plantGrowing", "plantMature"];
/** Most plants in a grazed world are seeds, which at their true size are lost among the grass. */
const STAGE_SCALE = [2.1, 1.35, 1.1];
const POP_MS = 380;
const WILT_MS = 220;

interface Plant extends Drawn, Enrolled {
  random: number;
  fullness: number;
  addedMs: number;
}

export class PlantLayer {
  readonly #roster = new PlantRoster<Plant>(WILT_MS);
  readonly #drawn: Plant[] = [];

  ingest(frame: Frame, chunks: ReadonlyMap<number, ChunkView>, continuous: boolean): void {
    this.#roster.ingest(chunks, frame.nowMs, continuous, (view, addedMs) => newPlant(frame, view, addedMs));
  }

  draw(frame: Frame): void {
    const { camera, terrain, art, list, nowMs } = frame;
    const ripening = easeShare(frame.elapsedMs, 180);
    const zoomScale = Math.sqrt(farScale(camera.zoom));
    this.#drawn.length = 0;
    for (const chunk of frame.chunks) {
      const alpha = frame.detail[chunk];
      for (const plant of this.#roster.in(chunk)) {
        const { x, y, stage, fullness } = plant.view;
        const wilted = Math.max(0, (nowMs - plant.removedMs) / WILT_MS);
        plant.y = terrain.projection.pictureY(x, y, terrain.heightAt(x, y));
        if (wilted >= 1 || !camera.shows(plant.x, plant.y, 40)) continue;

        plant.fullness = mix(plant.fullness, fullness, ripening);
        plant.sprite = variantOf(art.scenery[STAGE_SCENERY[stage]], plant.random);
        plant.scale =
          STAGE_SCALE[stage] *
          mix(0.8, 1.1, plant.fullness) *
          popScale((nowMs - plant.addedMs) / POP_MS) *
          (1 - wilted) *
          zoomScale;
        const depth = terrain.projection.depth(x, y);
        list.addShadow(art.shadow, plant.x + 2, plant.y, depth, plant.sprite.width * plant.scale, alpha * 0.55);
        const lean = 0.05 * stage * windAt(frame, x, y, plant.random * 40);
        list.standing.add(plant.sprite, plant.x, plant.y, depth, plant.scale, alpha).leaning(lean);
        if (wilted === 0) this.#drawn.push(plant);
      }
    }
  }

  pick({ terrain }: Frame, picture: Point, slackPx: number): number | null {
    return hitTest(this.#drawn, picture, slackPx, terrain.projection);
  }
}

function newPlant({ art, terrain }: Frame, view: PlantView, addedMs: number): Plant {
  return {
    id: view.id,
    view,
    x: terrain.projection.pictureX(view.x, view.y),
    y: 0,
    sprite: art.scenery.plantSeed[0],
    scale: 1,
    random: hash(view.id, 0, 30),
    fullness: view.fullness,
    addedMs,
    removedMs: Infinity,
  };
}
