/** The family tree's layout and words, and the choice of an animal to go to. */
import { expect, it } from "vitest";
import { describeKinship, layOutFamily } from "../../../client/ui/inspector/family/family-layout.ts";
import { describeAncestors, describeLife } from "../../../client/ui/inspector/family/family-words.ts";
import { chooseAnimal } from "../../../client/ui/inspector/choose-animal.ts";
import { animalName } from "../../../shared/content/names.ts";
import type { Family, Relative } from "../../../shared/protocol/family.ts";

const relative = (id: number, more: Partial<Relative> = {}) =>
  ({
    id,
    generation: 9,
    sinceTick: 240,
    mother: 2 * id,
    father: 2 * id + 1,
    young: 3,
    fate: null,
    ...more,
  }) as Relative;
const familyOf = (members: Relative[]) => ({ species: "rabbit", tick: 1200, members }) as Family;

it("gives five full generations 16 rows, with each child midway between its parents", () => {
  const places = layOutFamily(familyOf(Array.from({ length: 63 }, (_, at) => relative(at + 1))));
  const rowOf = (path: string) => places.find((place) => place.path === path)!.row;
  expect([places.length, rowOf("mmmm"), rowOf("ffff")]).toEqual([31, 0, 15]);
  for (const { path, row } of places.slice(0, 15)) expect(row).toBe((rowOf(`${path}m`) + rowOf(`${path}f`)) / 2);
});

it("shows an ancestor in each of its places", () => {
  const family = familyOf([relative(1), relative(2, { father: 9 }), relative(3, { father: 9 }), relative(9)]);
  const places = layOutFamily(family);
  expect(describeAncestors(family)).toContain("some appear more than once");
  expect(places.filter((place) => place.relative.id === 9).map(({ path }) => path)).toEqual(["mf", "ff"]);
  expect([describeKinship("fmf", true), describeKinship("mm", false)]).toEqual(["great-grandfather", "grandparent"]);
});

it("tells how the ancestors lived and died", () => {
  const fate = { tick: 720, loss: "eaten", killer: { species: "fox", id: 5 } } as const;
  const members = [relative(1), relative(2, { fate }), relative(3), relative(4, { fate })];
  expect(describeAncestors(familyOf(members))).toBe("Of 3 ancestors on record, 2 were eaten and 1 is alive.");
  expect(describeLife(members[1], 7, 1200)).toBe(
    `Born on day 2. Killed by ${animalName("fox", 5, 7)} the fox on day 6, 4 days old. Had 3 young.`,
  );
});

it("goes to the nearest animal that can be seen, and then round the others", () => {
  const three = { count: 3, id: [7, 3, 5], x: [1, 9, 4], y: [0, 0, 0], sheltered: [7], values: [] };
  const gaze = { x: 0, y: 0 };
  expect([null, 5, 3, 7].map((selected) => chooseAnimal(three, gaze, selected))).toEqual([5, 3, 5, 3]);
  expect(chooseAnimal({ ...three, sheltered: three.id }, gaze, null)).toBe(7);
});
