/** Which animal of a species to go to. */
import type { Whereabouts } from "../../../shared/protocol/annals.ts";
import type { Point } from "../../world/world-view.ts";

/**
 * The nearest to the middle of the view, or if one of them is selected, the next youngest, and so round them all.
 * Those at home cannot be seen, and are passed over while any is out.
 */
export function chooseAnimal(whereabouts: Whereabouts, gaze: Point, selectedId: number | null): number | undefined {
  const { id, x, y, sheltered } = whereabouts;
  const unseen = new Set(sheltered.length < id.length ? sheltered : []);
  if (selectedId !== null && id.includes(selectedId)) {
    const inOrder = id.filter((each) => !unseen.has(each)).sort((one, other) => one - other);
    return inOrder.find((each) => each > selectedId) ?? inOrder[0];
  }
  const distances = id.map((each, at) => (unseen.has(each) ? Infinity : Math.hypot(x[at] - gaze.x, y[at] - gaze.y)));
  return id[distances.indexOf(Math.min(...distances))];
}
