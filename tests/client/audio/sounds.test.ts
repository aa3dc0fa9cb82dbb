/** When a sound is let through to howler, and when it is dropped. */
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { ANIMAL_SOUNDS, SOUND_NAMES, TOOL_SOUNDS } from "../../../assets/catalogue.ts";
import { MOST_VOICES } from "../../../client/audio/voices.ts";
import { readVolumes, USUAL_VOLUMES, writeVolumes } from "../../../client/audio/volumes.ts";
import { FakeHowler, fakeHowlClass } from "./fake-howler.ts";

type Sounds = typeof import("../../../client/audio/sounds.ts");

const BANK = { effects: Object.fromEntries(SOUND_NAMES.map((name) => [name, [0, 2000]])), loops: { rain: [0, 7000] } };

let howler: FakeHowler;
let page: EventTarget & { hidden: boolean };

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["performance"] });
  const stored = new Map<string, string>();
  vi.stubGlobal("localStorage", { getItem: stored.get.bind(stored), setItem: stored.set.bind(stored) });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function openPage(): Promise<Sounds> {
  howler = new FakeHowler();
  page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal("document", page);
  vi.resetModules();
  vi.doMock("howler", () => ({ Howler: howler, Howl: fakeHowlClass(howler) }));
  vi.doMock("virtual:sounds", () => ({ default: BANK }));
  return import("../../../client/audio/sounds.ts");
}

async function click(): Promise<void> {
  page.dispatchEvent(new Event("pointerdown"));
  await vi.dynamicImportSettled();
}

async function openLoadedPage(): Promise<Sounds> {
  const sounds = await openPage();
  await click();
  howler.finishLoading();
  return sounds;
}

function played(): string[] {
  return howler.plays.map(({ name }) => name);
}

it("drops sounds from before the first gesture and from during loading, and never plays them later", async () => {
  const { playSound } = await openPage();
  playSound("howl");
  await vi.dynamicImportSettled();
  expect(howler.downloads).toHaveLength(0);
  await click();
  playSound("birth");
  howler.finishLoading();
  expect(played()).toEqual([]);
  playSound("howl");
  expect(played()).toEqual(["howl"]);
});

it("drops sounds while the browser has suspended audio, and wakes it on the next gesture", async () => {
  const { playSound } = await openLoadedPage();
  howler.ctx.state = "suspended";
  playSound("bite");
  await click();
  playSound("click");
  expect(played()).toEqual(["click"]);
});

it("lets one animal through each second or so, however many call", async () => {
  const { playSound } = await openLoadedPage();
  for (let tick = 0; tick < 600; tick++) {
    for (const name of ANIMAL_SOUNDS) playSound(name);
    vi.advanceTimersByTime(100);
  }
  expect(played().length).toBeGreaterThan(40);
  expect(played().length).toBeLessThan(90);
});

it("keeps to its voices, of which the animals cannot take the tools'", async () => {
  const { playSound } = await openLoadedPage();
  for (const name of ANIMAL_SOUNDS.slice(0, 6)) {
    playSound(name, { isWatched: true });
    vi.advanceTimersByTime(300);
  }
  expect(played()).toHaveLength(MOST_VOICES.animals);
  for (const name of TOOL_SOUNDS) playSound(name);
  expect(played()).toHaveLength(MOST_VOICES.animals + MOST_VOICES.tools);
});

it("plays each kind of sound at its own volume, and none that is turned right down", async () => {
  const { playSound, setVolumes } = await openLoadedPage();
  setVolumes({ all: 50, tools: 100, animals: 0, ambience: 100 });
  playSound("bite");
  playSound("click");
  expect(howler.plays).toMatchObject([{ name: "click", volume: 0.25 }]);
});

it("reads back the volumes that it wrote, and takes damaged ones for the usual", () => {
  const volumes = { all: 80, tools: 0, animals: 100, ambience: 35 };
  expect(readVolumes(writeVolumes(volumes))).toEqual(volumes);
  expect(readVolumes("101,-5,20")).toEqual({ ...USUAL_VOLUMES, animals: 20 });
  expect(readVolumes("")).toEqual(USUAL_VOLUMES);
});

it("bounds volume and pan, and varies pitch a little", async () => {
  const { playSound } = await openLoadedPage();
  playSound("click", { volume: Number.NaN });
  playSound("pour", { volume: 7, pan: -3 });
  playSound("howl", { volume: 0.5, pan: Number.NaN });
  expect(howler.plays).toMatchObject([
    { name: "pour", volume: 1, pan: -1, rate: expect.closeTo(1, 1) as number },
    { name: "howl", volume: 0.5, pan: 0 },
  ]);
  expect(howler.plays[0].rate).not.toBe(howler.plays[1].rate);
});

it("is silent in a hidden tab, with no backlog on return", async () => {
  const { playSound } = await openLoadedPage();
  page.hidden = true;
  page.dispatchEvent(new Event("visibilitychange"));
  playSound("howl");
  expect(howler.isMuted).toBe(true);
  page.hidden = false;
  page.dispatchEvent(new Event("visibilitychange"));
  expect(howler.isMuted).toBe(false);
  expect(played()).toEqual([]);
});

it("remembers mute, and downloads nothing until it is lifted", async () => {
  const firstVisit = await openLoadedPage();
  firstVisit.muted.value = true;
  firstVisit.playSound("click");
  expect(howler).toMatchObject({ isMuted: true, plays: [] });

  const { muted } = await openLoadedPage();
  expect(muted.value).toBe(true);
  expect(howler.downloads).toHaveLength(0);
  muted.value = false;
  await vi.dynamicImportSettled();
  expect(howler.downloads).toHaveLength(1);
});

it("mutes even when storage throws", async () => {
  const refuse = (): never => {
    throw new Error("Storage is blocked.");
  };
  vi.stubGlobal("localStorage", { getItem: refuse, setItem: refuse });
  const { muted } = await openLoadedPage();
  muted.value = true;
  expect(howler.isMuted).toBe(true);
});

it("downloads a loop when first it is heard, and never runs it twice", async () => {
  const { setLoop } = await openLoadedPage();
  setLoop("rain", 0);
  expect(howler.downloads).toHaveLength(1);
  setLoop("rain", 0.5);
  howler.finishLoading();
  for (const volume of [0.5, 0, 0.75]) setLoop("rain", volume);
  expect(howler.downloads).toHaveLength(2);
  expect(howler.plays).toEqual([{ name: "rain", volume: 0.75 }]);
});
