/** The secret keys that this browser holds: its own, which makes new worlds, and a few added from elsewhere. */
import { nanoid } from "nanoid";
import { KEY_PATTERN } from "../../shared/protocol/http.ts";

export const OWN_KEY_LENGTH = 32;
export const MAX_ADDED_KEYS = 8;

/**
 * Each key is the name of an item of its own, so no tab's write can undo another's. Two tabs that both make up a key
 * keep both, and agree on the older. The item's value only says where and when the key came from.
 */
const ITEM_PREFIX = "wildmere.key.";
const ORIGIN = /^(own|added) (\d+)$/;

export type KeyStorage = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

interface Entry {
  key: string;
  isOwn: boolean;
  sinceMs: number;
}

export class Keyring {
  readonly #storage: () => KeyStorage;
  /** What storage would not take, which lasts as long as the page. */
  readonly #unsaved = new Map<string, string>();

  /** `storage` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(storage: () => KeyStorage) {
    this.#storage = storage;
  }

  get own(): string {
    const oldest = this.#entries().find(({ isOwn }) => isOwn);
    if (oldest) return oldest.key;
    const key = nanoid(OWN_KEY_LENGTH);
    this.#write(key, "own");
    return key;
  }

  /** The browser's own key comes first. */
  get keys(): string[] {
    return [...new Set([this.own, ...this.#entries().map(({ key }) => key)])];
  }

  /** False when some key will be gone once the page closes. */
  get isRemembered(): boolean {
    return this.keys.every((key) => !this.#unsaved.has(key));
  }

  /** False when there is no room. Nothing is pushed out, since a key may be the only way to its worlds. */
  add(key: string): boolean {
    const { keys } = this;
    if (keys.includes(key)) return true;
    if (keys.length > MAX_ADDED_KEYS) return false;
    this.#write(key, "added");
    return true;
  }

  /** The browser's own key stays. */
  forget(key: string): void {
    if (key === this.own) return;
    this.#unsaved.delete(key);
    this.#withStorage((storage) => storage.removeItem(ITEM_PREFIX + key));
  }

  /** Oldest first. A key whose value is damaged counts as added, so it still opens its worlds. */
  #entries(): Entry[] {
    const origins = new Map(this.#unsaved);
    this.#withStorage((storage) => {
      for (let index = 0; index < storage.length; index++) {
        const item = storage.key(index);
        if (item?.startsWith(ITEM_PREFIX)) origins.set(item.slice(ITEM_PREFIX.length), storage.getItem(item) ?? "");
      }
    });
    return [...origins]
      .filter(([key]) => KEY_PATTERN.test(key))
      .map(([key, origin]) => {
        const [, kind, sinceMs = 0] = ORIGIN.exec(origin) ?? [];
        return { key, isOwn: kind === "own", sinceMs: Number(sinceMs) };
      })
      .toSorted((a, b) => a.sinceMs - b.sinceMs || (a.key < b.key ? -1 : 1));
  }

  #write(key: string, kind: "own" | "added"): void {
    const origin = `${kind} ${Date.now()}`;
    this.#withStorage((storage) => storage.setItem(ITEM_PREFIX + key, origin));
    if (!this.#entries().some((entry) => entry.key === key)) this.#unsaved.set(key, origin);
  }

  #withStorage(use: (storage: KeyStorage) => void): void {
    try {
      use(this.#storage());
    } catch {
      // Blocked, full or corrupt. The game plays on, and `isRemembered` tells.
    }
  }
}
