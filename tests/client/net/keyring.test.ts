/** A browser's keys: keeping them, passing them on in a link, and taking in another's. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { uniteWorlds } from "../../../client/net/held-worlds.ts";
import { Keyring, MAX_ADDED_KEYS, type KeyStorage } from "../../../client/net/keyring.ts";
import { keysInLink, keysInText, recoveryLink } from "../../../client/net/recovery-link.ts";
import { recover } from "../../../client/net/recovery.ts";
import { KEY_PATTERN, type OwnWorld } from "../../../shared/protocol/http.ts";

const keyOf = (mark: string | number) => String(mark).padEnd(32, "_");
const [A, B, C] = ["a", "b", "c"].map(keyOf);

function storageOf(items: Map<string, string>): KeyStorage {
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (item) => items.get(item) ?? null,
    setItem: (item, value) => void items.set(item, value),
    removeItem: (item) => void items.delete(item),
  };
}

function ringIn(items = new Map<string, string>()) {
  return new Keyring(() => storageOf(items));
}

function worldOf(id: string, more: Partial<OwnWorld> = {}) {
  return { id, role: "host", isOwner: true, usedAtMs: 0, ...more } as OwnWorld;
}

function fail(): never {
  throw new Error("Refused.");
}

describe("the keyring", () => {
  it("makes up one key for each browser, and remembers it with those that were added", () => {
    const items = new Map<string, string>();
    const ring = ringIn(items);
    ring.add(A);
    ring.add(A);
    ring.add(ring.own);
    expect(ring.own).toMatch(KEY_PATTERN);
    expect(ringIn(items).keys).toEqual([ring.own, A]);
    expect(ring.isRemembered).toBe(true);
    expect(ringIn().own).not.toBe(ring.own);
  });

  it("settles on one identity, and loses neither key, when two tabs write before seeing each other", () => {
    const views = [new Map<string, string>(), new Map<string, string>()];
    const tabs = views.map((items) => ringIn(items));
    const madeUp = tabs.map((tab) => tab.own);
    for (const [item, value] of views.flatMap((items) => [...items])) for (const items of views) items.set(item, value);
    expect(tabs[0].own).toBe(tabs[1].own);
    expect(tabs[0].keys.toSorted()).toEqual(madeUp.toSorted());
  });

  it.each<[string, () => KeyStorage]>([
    ["blocked", fail],
    ["full", () => ({ ...storageOf(new Map()), setItem: fail })],
    ["silently dropping writes", () => ({ ...storageOf(new Map()), setItem: () => {} })],
  ])("lasts as long as the page when storage is %s, and says so", (_, storage) => {
    const ring = new Keyring(storage);
    const { own } = ring;
    ring.add(A);
    expect([ring.keys, ring.isRemembered]).toEqual([[own, A], false]);
  });

  it("keeps a key whose item is damaged, and ignores an item that is no key", () => {
    const items = new Map([["wildmere.key.not a key", "own 1"]]);
    const { own } = ringIn(items);
    items.set(`wildmere.key.${own}`, "{garbage");
    expect(ringIn(items).keys).toEqual([expect.stringMatching(KEY_PATTERN), own]);
  });

  it("refuses a key when full, has room once one is forgotten, and never forgets its own", () => {
    const ring = ringIn();
    for (let index = 0; index < MAX_ADDED_KEYS; index++) expect(ring.add(keyOf(index))).toBe(true);
    const { keys } = ring;
    ring.forget(ring.own);
    expect([ring.add(A), ring.keys]).toEqual([false, keys]);
    ring.forget(keyOf(3));
    expect([ring.add(A), ring.keys.includes(keyOf(3))]).toEqual([true, false]);
  });
});

describe("a recovery link", () => {
  it("carries any whole ring, in the fragment alone", () => {
    const rings = fc.uniqueArray(fc.stringMatching(KEY_PATTERN), { minLength: 1, maxLength: MAX_ADDED_KEYS + 1 });
    const carries = fc.property(rings, (keys) => {
      const { pathname, search, hash } = new URL(recoveryLink("http://game.test/prefix/", keys));
      expect([pathname + search, keysInLink(hash)]).toEqual(["/prefix/", { keys, isDamaged: false }]);
    });
    fc.assert(carries, { seed: 1 });
  });

  it.each([`#keys=${A}%2C${B}`, `#keys=${A},${B}).`, `#keys=${A},%20${B},${A}`, ` ${A},\n${B} `])(
    "reads %j",
    (text) => {
      expect(keysInText(text)).toEqual({ keys: [A, B], isDamaged: false });
    },
  );

  it.each(["#keys", "#keys=", "#keys=short", `#keys=${"x".repeat(65)}`, "#keys=%E0%A4%A"])(
    "calls %j damaged",
    (hash) => {
      expect(keysInLink(hash)).toEqual({ keys: [], isDamaged: true });
    },
  );

  it("keeps what is whole of a cut-off or overlong link, and leaves other fragments alone", () => {
    expect(keysInLink(`#keys=${A},${B.slice(0, 9)}`)).toEqual({ keys: [A], isDamaged: true });
    const many = Array.from({ length: 500 }, (_, index) => keyOf(index));
    expect(keysInLink(`#keys=${many.join()}`)).toEqual({ keys: many.slice(0, 16), isDamaged: true });
    expect(["", "#top", "#keystone"].map(keysInLink)).toEqual([null, null, null]);
  });
});

describe("the worlds of several keys", () => {
  it("are one list, latest first, each with its best key and the earlier key on a tie", () => {
    const player = { role: "player", isOwner: false } as const;
    const united = uniteWorlds([
      { key: A, worlds: [worldOf("tie", { usedAtMs: 1 }), worldOf("shared", { ...player, usedAtMs: 2 })] },
      { key: B, worlds: [worldOf("tie", { usedAtMs: 1 }), worldOf("shared", { isOwner: false, usedAtMs: 2 })] },
      { key: C, worlds: [worldOf("shared", { usedAtMs: 2 })] },
    ]);
    expect(united).toMatchObject([
      { id: "shared", isOwner: true, keys: [C, B, A] },
      { id: "tie", keys: [A, B] },
    ]);
  });
});

describe("recovering", () => {
  const server = async (key: string) => ({ key, worlds: key === A ? [worldOf("one"), worldOf("two")] : [] });

  it("adds the link's keys and leaves the browser's own in charge", async () => {
    const ring = ringIn();
    const { own } = ring;
    const recovery = await recover(keysInText(`${B},${A}`), ring, server);
    expect(recovery).toEqual({ worldsFound: 2, keysWithoutRoom: 0, isDamaged: false });
    expect([ring.own, ring.keys.length]).toEqual([own, 3]);
  });

  it("keeps nothing of a link that opens nothing, and notices a key that was cut but still looks like one", async () => {
    const ring = ringIn();
    expect(await recover(keysInText(B), ring, server)).toMatchObject({ worldsFound: 0, isDamaged: false });
    expect(await recover(keysInText(A.slice(0, 25)), ring, server)).toMatchObject({ worldsFound: 0, isDamaged: true });
    expect(ring.keys).toEqual([ring.own]);
  });

  it("gives the last place to the key with worlds, and tells when there is none", async () => {
    const ring = ringIn();
    for (let index = 1; index < MAX_ADDED_KEYS; index++) ring.add(keyOf(index));
    expect(await recover(keysInText(`${B},${A}`), ring, server)).toMatchObject({ worldsFound: 2 });
    ring.forget(A);
    ring.add(C);
    expect(await recover(keysInText(A), ring, server)).toMatchObject({ worldsFound: 0, keysWithoutRoom: 1 });
  });

  it("keeps the keys when the server cannot be asked", async () => {
    const ring = ringIn();
    expect(await recover(keysInText(A), ring, async () => fail())).toMatchObject({ worldsFound: null });
    expect(ring.keys).toContain(A);
  });
});
