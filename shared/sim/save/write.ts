/** Saving and hashing. The payload is the header's length (32 bits), the header, and then the columns, little-endian. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes } from "@noble/hashes/utils.js";
import { strToU8 } from "fflate";
import type { AnyTable } from "../core/table.ts";
import type { World } from "../world.ts";
import { seal } from "./envelope.ts";
import { factsOf, type Header } from "./header.ts";
import { bytesOf, savedColumns } from "./saved-columns.ts";

export function saveWorld(world: World): Uint8Array {
  return seal(writePayload(world));
}

/** The SHA-256 of everything that a save holds. */
export function hashWorld(world: World): string {
  return bytesToHex(sha256(writePayload(world)));
}

/** A quick copy of the whole state, which can be sealed elsewhere while the world goes on. */
export function writePayload(world: World): Uint8Array {
  const columns = savedColumns(world);
  const sizes = ({ count, slots, nextId }: AnyTable): Header["animals"] => ({ count, slots, nextId });
  const header: Header = {
    ...factsOf(world),
    animals: sizes(world.animals),
    homes: sizes(world.homes),
    plants: sizes(world.plants),
    seeds: sizes(world.seeds),
    plots: sizes(world.plots),
    columns: columns.map(({ name, spec, values }) => ({
      name,
      type: spec.type,
      width: spec.width,
      length: values.length,
      keys: spec.keys?.slice(),
    })),
  };
  const headerBytes = strToU8(JSON.stringify(header));
  const headerLength = bytesOf(Uint32Array.of(headerBytes.length));
  return concatBytes(headerLength, headerBytes, ...columns.map(({ values }) => bytesOf(values)));
}
