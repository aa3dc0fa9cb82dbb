/** The bytes of a plant's look, and the 16 bits that say how it stands now. */
import { LOOK_BITS, LOOK_KEYS, PLANT_FORMS, type PlantFigure, type PlantLook } from "../flora/look.ts";

const FORM_BITS = 3;
export const LOOK_BYTES = Math.ceil(LOOK_KEYS.reduce((bits, key) => bits + LOOK_BITS[key], FORM_BITS) / 8);

const topOf = (bits: number): number => (1 << bits) - 1;

/** The bytes there must be 0. */
export function writeLook(bytes: Uint8Array, at: number, look: PlantLook): void {
  let bit = 0;
  const write = (code: number, bits: number): void => {
    const shifted = code << (bit & 7);
    bytes[at + (bit >> 3)] |= shifted;
    if (shifted > 0xff) bytes[at + (bit >> 3) + 1] |= shifted >> 8;
    bit += bits;
  };
  write(PLANT_FORMS.indexOf(look.form), FORM_BITS);
  for (const key of LOOK_KEYS) write(Math.round(look[key] * topOf(LOOK_BITS[key])), LOOK_BITS[key]);
}

const looksInUse = new Map<string, WeakRef<PlantLook>>();
const unusedLooks = new FinalizationRegistry<string>((name) => {
  if (!looksInUse.get(name)?.deref()) looksInUse.delete(name);
});

/** Equal looks are one object for as long as anybody holds it, so what is drawn from one can be kept by identity. */
export function readLook(bytes: Uint8Array, at: number): PlantLook {
  const own = bytes.subarray(at, at + LOOK_BYTES);
  const name = String.fromCharCode(...own);
  const known = looksInUse.get(name)?.deref();
  if (known) return known;

  let bit = 0;
  const read = (bits: number): number => {
    const code = ((own[bit >> 3] | (own[(bit >> 3) + 1] << 8)) >> (bit & 7)) & topOf(bits);
    bit += bits;
    return code;
  };
  const form = PLANT_FORMS[read(FORM_BITS)];
  const shares = LOOK_KEYS.map((key) => [key, read(LOOK_BITS[key]) / topOf(LOOK_BITS[key])]);
  const look = Object.fromEntries([["form", form], ...shares]) as PlantLook;
  looksInUse.set(name, new WeakRef(look));
  unusedLooks.register(look, name);
  return look;
}

export type PlantCondition = Omit<PlantFigure, "look">;

export const GROWN_STEPS = 31;
export const LEAF_STEPS = 7;
/** The bits of a condition's code that are left for its holder to use. */
export const SPARE_SHIFT = 13;

export function encodeCondition({ phase, grown, leaves, isAiling, isBurnt }: PlantCondition): number {
  const size = Math.round(grown * GROWN_STEPS) | (Math.round(leaves * LEAF_STEPS) << 5);
  return size | (phase << 8) | (Number(isAiling) << 11) | (Number(isBurnt) << 12);
}

export function decodeFigure(look: PlantLook, code: number): PlantFigure {
  return {
    look,
    phase: (code >> 8) & 7,
    grown: (code & GROWN_STEPS) / GROWN_STEPS,
    leaves: ((code >> 5) & LEAF_STEPS) / LEAF_STEPS,
    isAiling: ((code >> 11) & 1) === 1,
    isBurnt: ((code >> 12) & 1) === 1,
  };
}
