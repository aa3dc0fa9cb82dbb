import { expect, test } from "vitest";
import { ChronicleBook } from "../../server/host/chronicle-book.ts";
import { MAX_CHRONICLE_ENTRIES } from "../../server/host/chronicle-thinning.ts";
import { TICKS_PER_DAY } from "../../shared/content/time.ts";
import { applyChronicleChange } from "../../shared/protocol/chronicle.ts";
import type { ChronicleEntry, ChronicleKind, ChronicleNote } from "../../shared/protocol/chronicle.ts";
import type { ActReport } from "../../shared/protocol/messages.ts";

function act(playerName: string, changes: Partial<ActReport> = {}): ActReport {
  const dab = { power: "add", target: "rabbit", x: 5, y: 6, radius: 3, changed: 3, tick: 0 } as const;
  return { ...dab, playerId: playerName, playerName, ...changes };
}

function note(kind: ChronicleKind, day: number, weight: 1 | 2 | 3 = 2): ChronicleNote {
  return { kind, tick: day * TICKS_PER_DAY, weight, text: `${kind} on day ${day}`, species: "wolf" };
}

const textsOf = ({ entries }: ChronicleBook) => entries.map(({ text }) => text);
const rebuilt = ({ entries }: ChronicleBook) => new ChronicleBook(JSON.parse(JSON.stringify(entries)));

test.each([
  [{ changed: 1042 }, "Ann added 1,042 rabbits."],
  [{ power: "remove", target: "wolf", changed: 1 }, "Ann removed 1 wolf."],
  [{ target: "plant" }, "Ann added 3 plants."],
  [{ target: "plant", copyOf: 7 }, "Ann sowed 3 copies of living plants."],
  [{ target: "plant", copyOf: 7, changed: 1 }, "Ann sowed a copy of a living plant."],
  [{ target: "water", changed: 60 }, "Ann dug a pond of 60 tiles."],
  [{ power: "remove", target: "water", changed: 9 }, "Ann filled in 9 tiles of water."],
  [{ target: "fire" }, "Ann lit a fire."],
  [{ power: "remove", target: "fire" }, "Ann put out 3 tiles of fire."],
] as const)("%j is told as: %s", (changes, text) => {
  const { written } = new ChronicleBook([]).addAct(act("Ann", changes));
  expect(written).toMatchObject([{ id: 1, kind: "act", text, place: { x: 5, y: 6 } }]);
});

test("an act that changed nothing is not told", () => {
  expect(new ChronicleBook([]).addAct(act("Ann", { changed: 0 }))).toEqual({ written: [], droppedIds: [] });
});

test("people painting at once in a paused world get one growing entry for each deed, also across a rebuild", () => {
  let book = new ChronicleBook([]);
  for (let dab = 0; dab < 14; dab++) {
    for (const report of [act("Ann"), act("Bo"), act("Ann", { playerId: "other" }), act("Ann", { target: "water" })]) {
      expect(book.addAct(report).written).toHaveLength(1);
    }
    book = rebuilt(book);
  }
  const rabbits = ["Ann", "Bo", "Ann"].map((name) => `${name} added 42 rabbits.`);
  expect(textsOf(book)).toEqual([...rabbits, "Ann dug 42 tiles of water."]);
});

test("a deed ends after a pause of 3 days, or after 20 days in all", () => {
  const book = new ChronicleBook([]);
  for (const day of [0, 3, 7, 10, 13, 16, 19, 22, 25, 28]) book.addAct(act("Ann", { tick: day * TICKS_PER_DAY }));
  expect(textsOf(book)).toEqual([6, 21, 3].map((count) => `Ann added ${count} rabbits.`));
});

test("a flood of acts, renames and rule changes pushes out no natural history", () => {
  const book = new ChronicleBook([]);
  book.add([note("founding", 0, 3), ...Array.from({ length: 500 }, (_, day) => note("record", day, 1))]);
  const before = book.entries;
  for (let index = 0; index < 450; index++) {
    book.addAct(act(`Troll ${index}`, { tick: 600 * TICKS_PER_DAY, changed: 500 }));
    book.add([note("people", 600, 3), note("rules", 600, 3)]);
  }
  expect(book.entries.slice(0, before.length)).toEqual(before);
  expect(book.entries.length).toBeLessThanOrEqual(MAX_CHRONICLE_ENTRIES);
});

test("light entries go before heavy ones of their age, and the newest always stays", () => {
  const book = new ChronicleBook([]);
  for (let day = 0; day < 400; day++) book.add([note("boom", day, 2), note("record", day, 1)]);
  const oldest = (kind: ChronicleKind) => book.entries.find((entry) => entry.kind === kind)!.tick;
  expect(oldest("boom")).toBeGreaterThan(0);
  expect(oldest("boom")).toBeLessThan(oldest("record"));
  book.add(Array.from({ length: 200 }, () => note("crash", 400, 3)));
  expect(book.add([note("record", 400, 1)]).written).toMatchObject([{ id: 1001 }]);
});

test("over a long life with many rebuilds, it stays small, keeps count, and its changes add up to it", () => {
  const others = ["boom", "census", "act", "rules", "people", "storage"] as const;
  let book = new ChronicleBook([]);
  let mirror: ChronicleEntry[] = book.add([note("founding", 0, 3)]).written;
  for (let day = 1; day <= 400; day++) {
    const fate = note(day % 2 === 1 ? "extinction" : "immigration", day, 3);
    mirror = applyChronicleChange(mirror, book.add([fate, ...others.map((kind) => note(kind, day))]));
    if (day % 25 === 0) book = rebuilt(book);
  }
  const { entries } = book;
  const count = (kind: ChronicleKind) => entries.filter((entry) => entry.kind === kind).length;
  expect(mirror).toEqual(entries);
  expect(entries.length).toBeLessThanOrEqual(MAX_CHRONICLE_ENTRIES);
  expect(entries.at(-1)!.id).toBe(1 + 400 * 7);
  expect(entries.slice(0, 2).map(({ text }) => text)).toEqual([
    "founding on day 0",
    "Wolves died out 170 times and returned by immigration 170 times, up to day 340.",
  ]);
  expect([count("summary"), count("extinction"), count("immigration")]).toEqual([1, 30, 30]);
});
