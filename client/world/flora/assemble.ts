/** Puts a plant together from its look. `random`, from 0 to 1, makes it differ a little from its twins. */
import { fullHeightOf, type PlantForm, type PlantLook } from "../../../shared/protocol/flora/look.ts";
import { mix } from "../maths.ts";
import type { Art } from "../sprites/art.ts";
import { Build, Role } from "./build.ts";
import { bush, herb, succulent } from "./low-plants.ts";
import type { Plan } from "./ornaments.ts";
import { broadleaf, conifer } from "./trees.ts";

const FORMS: Record<PlantForm, (plan: Plan) => void> = { herb, bush, broadleaf, conifer, succulent };

export function assemble(kit: Art["plants"], look: PlantLook, random: number): Build {
  const build = new Build();
  const vary = (salt: number): number => (random * salt) % 1;
  // Small plants are drawn larger than life, as the animals are, and the tallest smaller.
  const tiles = fullHeightOf(look.stature);
  build.height = Math.min(28 * tiles ** 0.72, 52 + 6 * tiles) * mix(0.9, 1.1, vary(7));
  build.lean = (vary(13) * 2 - 1) * (0.015 + 0.16 * look.lean);
  FORMS[look.form]({ kit, look, build, vary });
  build.add(Role.sprout, kit.sprout[0], 0, 0, mix(0.9, 1.3, look.leafSize));
  return build;
}
