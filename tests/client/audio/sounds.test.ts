/** When a sound is let through to howler, and when it is dropped. */
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { FakeHowler, fakeHowlClass } from "./fake-howler.ts";

type Sounds = typeof import("../../../client/audio/sounds.ts");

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
  vi.doMock("virtual:sounds", () => ({ default: { effects: {}, ambienceLoop: [0, 1] } }));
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

it("throttles each name apart from the others", async () => {
  const { playSound } = await openLoadedPage();
  for (let birth = 0; birth < 100; birth++) playSound("birth");
  playSound("bite");
  vi.advanceTimersByTime(1000);
  playSound("birth");
  expect(played()).toEqual(["birth", "bite", "birth"]);
});

it("bounds volume and pan, and varies pitch a little", async () => {
  const { playSound } = await openLoadedPage();
  playSound("click", { volume: Number.NaN });
  playSound("bite", { volume: 7, pan: -3 });
  playSound("howl", { volume: 0.5, pan: Number.NaN });
  expect(howler.plays).toMatchObject([
    { name: "bite", volume: 1, pan: -1, rate: expect.closeTo(1, 1) as number },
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
  expect(howler.downloads).toHaveLength(2);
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

it("starts ambience that was asked for early, and never runs two loops", async () => {
  const { setAmbience } = await openPage();
  setAmbience(true);
  await click();
  howler.finishLoading();
  expect(howler.plays).toEqual([{ name: "loop", volume: 1 }]);
  setAmbience(false);
  expect(howler.plays).toEqual([{ name: "loop", volume: 0 }]);
  setAmbience(true);
  expect(howler.plays).toEqual([{ name: "loop", volume: 1 }]);
});
