/** What a plant's stage and the season make of its parts: their colours, and how much of each shows. */
import { PLANT_PHASE_KEYS } from "../../../shared/content/flora/status.ts";
import type { PlantFigure } from "../../../shared/protocol/flora/look.ts";
import { clamp, mix, mixColours, smoothstep } from "../maths.ts";
import { leafColour } from "../sprites/leaf-colour.ts";
import { Role, ROLES } from "./build.ts";
import { autumnColourOf, barkColourOf, fruitColourOf, leafColourOf, petalColourOf } from "./palette.ts";

/** All are from 0 to 1. */
export type Season = Record<"snow" | "autumn" | "spring", number>;
export const SUMMER: Season = { snow: 0, autumn: 0, spring: 0 };

/** Each is by role. An accent is as `leafColour` packs it, and takes the part's palest tones. */
export class Dress {
  readonly colours: number[] = Array.from({ length: ROLES }, () => 0);
  readonly accents: number[] = Array.from({ length: ROLES }, () => 0);
  readonly shares: number[] = Array.from({ length: ROLES }, () => 0.5);
}

const FRESH = 0x9ad24c;
const DEEP = 0x1e6448;
const DULL = 0x55705c;
const STRAW = 0xc4ac68;
const SICKLY = 0xb4a448;
const DEAD_LEAF = 0xab9060;
const DEAD_WOOD = 0x968e84;
const CHARRED = 0x36302e;
const SNOW = 0xf8fbff;
const SPINES = 0xfaf0cc;
/** Reaches only stalks and spines. */
const PALEST = 0.26;

/** `random`, from 0 to 1, has each plant turn and whiten a little before or after the next. */
export function dressPlant(dress: Dress, figure: PlantFigure, season: Season, random: number): void {
  const { colours, accents, shares } = dress;
  const { look, isBurnt } = figure;
  const phase = PLANT_PHASE_KEYS[figure.phase];
  const isDead = phase === "dead";
  const isSoft = look.form === "herb" || look.form === "succulent";
  const snow = clamp((season.snow - 0.08 - random * 0.5) * 3, 0, 1);
  const leaves = isBurnt ? CHARRED : isDead ? DEAD_LEAF : livingLeaves(figure, season, random);
  const showiness = showinessOf(figure, random);
  const bark = isBurnt ? CHARRED : mixColours(barkColourOf(look), DEAD_WOOD, isDead ? 0.7 : 0);

  colours[Role.wood] = colours[Role.limbs] = bark;
  colours[Role.leaf] = colours[Role.sprout] = leaves;
  colours[Role.snow] = SNOW;
  colours[Role.blossom] = mixColours(mixColours(leaves, FRESH, 0.45), petalColourOf(look), showiness);
  colours[Role.fruit] = fruitColourOf(look);
  colours[Role.thorn] = isBurnt ? CHARRED : mixColours(look.form === "herb" ? leaves : bark, SPINES, 0.3);
  accents[Role.snow] = leafColour(SNOW, 1);
  accents[Role.blossom] = leafColour(mixColours(leaves, DULL, 0.25), PALEST);
  // Charcoal has no yellow glint.
  accents[Role.leaf] = isBurnt ? leafColour(0x585250, 0.5) : leafAccent(figure, leaves, snow, showiness);

  const isSprout = phase === "rooting";
  // A herb leaves its straw standing, and a succulent is all stem.
  const least = look.form === "succulent" ? 0.8 : isSoft ? 0.3 : 0;
  const isShedding = phase === "dormant" && look.leafDrop > 0.5;
  const held = isShedding ? smoothstep(0.55, 0.75, figure.leaves) * figure.leaves : Math.sqrt(figure.leaves);
  const foliage = isDead ? least : Math.max(least, held, phase === "shooting" ? 0.5 : 0);
  shares.fill(0);
  shares[Role.sprout] = Number(isSprout);
  if (isSprout) return;
  shares[Role.wood] = shares[Role.thorn] = 1;
  // Only the tips of a herb stand out of the snow.
  shares[Role.leaf] = look.form === "herb" ? mix(foliage, least, snow) : foliage;
  shares[Role.limbs] = foliage < 0.85 || look.crownDensity < 0.2 ? 1 : 0;
  shares[Role.snow] = foliage < 0.4 ? snow : 0;
  shares[Role.blossom] = phase === "flowering" ? 1 - snow : 0;
  // All bear fruit in autumn, some in summer, and none in spring.
  const isFruiting = phase === "leafy" && foliage > 0.5 && (random * 71) % 1 < 0.4 + season.autumn - season.spring;
  shares[Role.fruit] = isFruiting ? 1 - snow : 0;
}

/** A wood flowers all at once, which would speckle it from end to end. So a few trees are in full bloom, and most in bud. */
function showinessOf({ look: { form } }: PlantFigure, random: number): number {
  return form === "broadleaf" || form === "conifer" ? mix(1, 0.1, smoothstep(0.12, 0.24, (random * 37) % 1)) : 1;
}

function livingLeaves({ look, phase, isAiling }: PlantFigure, season: Season, random: number): number {
  const isAsleep = PLANT_PHASE_KEYS[phase] === "dormant";
  // Of a kind that only half sheds, some plants turn and the rest stay green.
  const drop = look.leafDrop * (1 + ((random * 43) % 1) ** 1.5);
  const sheds = look.form === "succulent" ? 0 : smoothstep(0.25, 0.6, drop);
  const own = mixColours(leafColourOf(look), (random * 11) % 1 < 0.6 ? FRESH : DEEP, ((random * 23) % 1) * 0.3);
  let colour = mixColours(own, FRESH, season.spring * mix(0.15, 0.5, sheds));
  if (isAsleep) colour = mixColours(colour, DULL, 0.4);
  if (isAiling) colour = mixColours(colour, SICKLY, 0.5);

  const turned = clamp(season.autumn * 1.9 - random * 0.8, 0, 1);
  if (look.form !== "herb") {
    return mixColours(colour, autumnColourOf(look, (random * 53) % 1), sheds * Math.max(turned, isAsleep ? 0.85 : 0));
  }
  const straw = mixColours(STRAW, autumnColourOf(look, random), 0.35 * season.autumn);
  return mixColours(colour, straw, isAsleep ? mix(0.45, 0.95, sheds) : 0.6 * sheds * turned);
}

/** Snow lies on what the light falls on. Without it, the palest tones show spines, wax, or a tree in blossom. */
function leafAccent({ look, phase }: PlantFigure, leaves: number, snow: number, showiness: number): number {
  if (snow > 0) return leafColour(SNOW, mix(0.2, 0.56, snow));
  if (look.form === "succulent") return leafColour(mixColours(leaves, SPINES, Math.min(1, look.thorns * 1.5)), PALEST);
  if (PLANT_PHASE_KEYS[phase] === "flowering" && (look.form === "broadleaf" || look.form === "bush")) {
    return leafColour(mixColours(petalColourOf(look), SNOW, 0.25), mix(0.24, 0.42, look.blossomSize) * showiness ** 2);
  }
  return look.leafWax > 0.5 ? leafColour(mixColours(leaves, SNOW, 0.45), 0.26 * look.leafWax) : 0;
}

/** Cools and darkens it, as on a slope that faces away from the sun. */
export function shadeDress({ colours }: Dress, share: number): void {
  for (let role = 0; role < ROLES; role++) {
    const colour = colours[role];
    const shaded = (((colour >> 16) * 0.6) << 16) | ((((colour >> 8) & 0xff) * 0.72) << 8) | ((colour & 0xff) * 0.86);
    colours[role] = mixColours(colour, shaded, share);
  }
}

/** How large a plant is drawn, as a share of its full size. */
export function sizeOf(grown: number, fullHeightPx: number): number {
  return mix(Math.min(0.62, 14 / fullHeightPx), 1, grown ** 0.6);
}

/** A part that is thinning out shrinks at first, and fades only at the last. */
export function partScale(role: number, share: number): number {
  return role === Role.leaf || role === Role.sprout ? 0.5 + 0.5 * share : 1;
}

export function partAlpha(role: number, share: number): number {
  return role === Role.leaf ? clamp(share * 5 - 0.5, 0, 1) : share;
}
