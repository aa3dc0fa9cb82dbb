/** Ids and secret keys. Only the hash of a key is ever kept. */
import { createHash, randomInt } from "node:crypto";
import { customAlphabet } from "nanoid";

/** Letters and digits only, so that a link survives chat programs and an id never reads as a command-line flag. */
const randomText = customAlphabet("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");

/** 95 bits: knowing a world's id is what lets somebody in. */
export function newId(): string {
  return randomText(16);
}

export function newKey(): string {
  return randomText(32);
}

/** Short enough to read out to a friend. */
export function newSeed(): number {
  return randomInt(1_000_000);
}

/** A public id for whoever holds a key, which differs from world to world and tells nothing of the key. */
export function idFor(kind: "member" | "player" | "past", worldId: string, keyHash: string): string {
  return createHash("sha256").update(`${kind} ${worldId} ${keyHash}`).digest("hex").slice(0, 20);
}

/** No stored world has an id of this shape. */
export function isIdFor(id: string): boolean {
  return /^[0-9a-f]{20}$/.test(id);
}

/** Keys are long and random, so a fast hash is enough, and timing a comparison of hashes gives nothing away. */
export function hashKey(key: string): string {
  return createHash("sha256").update(key).digest("base64");
}
