/** What the director chooses, how long it stays, and what it says. */
import { describe, expect, it } from "vitest";
import { Projection } from "../../../client/world/camera/projection.ts";
import { Director, OUTCOME_MS } from "../../../client/world/director/director.ts";
import type { Story } from "../../../client/world/director/story.ts";
import { animalName } from "../../../shared/content/names.ts";
import { PRESETS } from "../../../shared/content/presets.ts";
import { State } from "../../../shared/content/states.ts";
import { AnimalFlag, type AnimalView } from "../../../shared/protocol/layouts/animals.ts";
import { runTrial } from "./director-trial.ts";

const WORLD = { width: 320, height: 320, projection: new Projection({ width: 320, height: 320 }), seed: 7 };
const BODY = { y: 100, headingX: 1, headingY: 0, flags: 0, size: 1.2, hearing: 0.5, speed: 1.2, altitude: 0 };
const rabbit = (id: number, x: number, rest: Partial<AnimalView> = {}): AnimalView => ({
  ...BODY,
  id,
  x,
  kind: 0,
  state: State.wander,
  ...rest,
});
const wolf = (id: number, x: number, rest: Partial<AnimalView> = {}): AnimalView =>
  rabbit(id, x, { kind: 1, state: State.hunt, ...rest });

const CHASE = [wolf(1, 100), rabbit(2, 110)];
const MOTHER = rabbit(3, 90, { flags: AnimalFlag.pregnant });
const HUNTER = `${animalName("wolf", 1, WORLD.seed)} the wolf`;

/** Returns a function that shows one director the same animals for a while, with the camera on its shot. */
function screening(): { director: Director; show: (animals: AnimalView[], ms?: number, pace?: number) => Story } {
  const director = new Director(WORLD);
  let tick = 0;
  const show = (animals: AnimalView[], ms = 100, pace = 1): Story => {
    tick += pace;
    const camera = director.story?.shot.place ?? { x: 100, y: 100 };
    const story = director.see({ tick, animals, animalDots: animals, plantDots: [] }, 100, pace, camera);
    return ms > 100 ? show(animals, ms - 100, pace) : story;
  };
  return { director, show };
}

describe("the director", () => {
  it("frames a hunter with the prey ahead of it, and stays for the kill and a while after", () => {
    const { show } = screening();
    const hunt = show([...CHASE, rabbit(4, 96)]);
    expect(hunt.shot).toMatchObject({ place: { x: 105 }, caption: `${HUNTER} is chasing a rabbit` });
    expect(show([...CHASE, MOTHER], 6000)).toBe(hunt);

    const kill = [wolf(1, 109, { flags: AnimalFlag.justBit }), rabbit(2, 110, { state: State.dead }), MOTHER];
    expect(show(kill, OUTCOME_MS).shot.caption).toBe(`${HUNTER} has caught ${animalName("rabbit", 2, 7)} the rabbit`);
    expect(show(kill)).not.toBe(hunt);
  });

  it("films nothing that has gone to ground", () => {
    const hidden = rabbit(2, 104, { state: State.shelter });
    expect(screening().show([hidden]).kind).toBe("landscape");
    expect(screening().show([wolf(1, 100), hidden, rabbit(3, 110)]).shot.place.x).toBe(105);
  });

  it("calls neither a walk to a carcass a hunt, nor a failed chase a kill", () => {
    expect(screening().show([wolf(1, 100), rabbit(2, 110, { state: State.dead })]).kind).toBe("portrait");
    const { show } = screening();
    show(CHASE);
    expect(show([wolf(1, 100, { state: State.wander }), CHASE[1]]).shot.caption).toBe(`${HUNTER} gives up the chase`);
  });

  it("waits for a birth, and counts only the new litter", () => {
    const { show } = screening();
    const young = (id: number): AnimalView => rabbit(id, 90.5, { flags: AnimalFlag.young });
    expect(show([MOTHER, young(10)], 2000).shot.caption).toMatch(/is about to give birth$/);
    expect(show([rabbit(3, 90), young(10), young(11), young(12)]).shot.caption).toMatch(/has had a litter of 2$/);
  });

  it("varies its subjects, and moves on from a place where there is always something", () => {
    const { show } = screening();
    const stories = new Set<Story>();
    for (let round = 0; round < 20; round++) {
      const [hunter, mother] = [100 + round, 200 + round];
      stories.add(show([wolf(hunter, 100), CHASE[1], { ...MOTHER, id: mother }], 1000));
      stories.add(show([wolf(hunter, 100), CHASE[1], { ...MOTHER, id: mother }], 1500));
    }
    expect(new Set([...stories].map(({ kind }) => kind))).toEqual(new Set(["hunt", "birth", "landscape"]));
  });

  it("does not go straight back to an animal that it has shown", () => {
    const { show } = screening();
    show(CHASE, 4000);
    show([wolf(1, 100, { state: State.wander }), CHASE[1]]);
    expect(show(CHASE, 6000).shot.subject).toBe(2);
  });

  it("leaves an interlude for a hunt, but not at once", () => {
    const { show } = screening();
    show([rabbit(2, 110)]);
    expect([show(CHASE, 1000).kind, show(CHASE, 2000).kind]).toEqual(["portrait", "hunt"]);
  });

  it("holds its shot for as long as the world is paused", () => {
    const { show } = screening();
    const portrait = show([rabbit(2, 110)]);
    expect(show(CHASE, 60_000, 0)).toBe(portrait);
  });

  it("shows only the land at high speed, and newcomers when they come", () => {
    const { show, director } = screening();
    expect(show(CHASE, 15_000, 16).shot.caption).toBe("Where rabbits and wolves meet");
    director.announce({ type: "immigration", tick: 0, species: "wolf", count: 4, x: 2, y: 9 });
    expect(show(CHASE, 100, 16)).toMatchObject({ kind: "arrival", shot: { place: { x: 2, y: 9 } } });
  });

  it("tours an empty world, and stops calling it empty when life comes", () => {
    const { show } = screening();
    const { place, caption } = show([]).shot;
    expect(caption).toBe("No animals live in this world just now");
    expect(show([], 9000).shot.place).not.toEqual(place);
    expect(show([rabbit(2, 110)]).shot.caption).not.toBe(caption);
  });

  it("finds real hunts and births in a valley, and keeps them on a phone's screen", () => {
    const rules = {
      "world.side": 160,
      "start.rabbit": 160,
      "start.wolf": 18,
      "start.plants": 110,
      flora: "fixed",
    } as const;
    const trial = { seconds: 60, speed: 1, screen: [390, 844], directed: true } as const;
    const { subject, endings } = runTrial({ preset: PRESETS[0], seed: 1, rules }, trial);
    expect(subject).toBeGreaterThan(0.25);
    expect(endings.join()).toMatch(/caught|gives up/);
    expect(endings.join()).toMatch(/litter|given birth/);
  });
});
