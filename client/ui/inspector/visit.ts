/** Going to an animal without clicking on it: for the keyboard, and for the last few of a species. */
import { batch } from "@preact/signals";
import { SPECIES_KEYS, type SpeciesKey } from "../../../shared/content/species.ts";
import type { Whereabouts } from "../../../shared/protocol/annals.ts";
import { readWhereabouts } from "../../net/index.ts";
import type { Point } from "../../world/world-view.ts";
import { messageOf, pluralOf } from "../common/words.ts";
import type { Session } from "../play/session.ts";

export function followAnimal({ link, selection, following, viewing }: Session, id: number): void {
  // First, so that what was last said of another animal cannot end the following.
  link.select({ type: "animal", id });
  batch(() => {
    viewing.directing.value = false;
    selection.value = { type: "animal", id };
    following.value = true;
  });
}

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

export async function visitAnimal(session: Session, species: SpeciesKey): Promise<void> {
  const { link, gaze, selection, notices } = session;
  const tell = (text: string): void => notices.post({ key: "visit", kind: "tip", text });
  try {
    const whereabouts = await readWhereabouts(link.info.id, species);
    const selected = selection.peek();
    const id = chooseAnimal(whereabouts, gaze.peek(), selected?.type === "animal" ? selected.id : null);
    if (id === undefined) tell(`There are no ${pluralOf(species)} to go to.`);
    else followAnimal(session, id);
  } catch (error) {
    tell(messageOf(error));
  }
}

/** Another of the selected animal's species, or else one of the first that has any alive. */
export function visitNext(session: Session): void {
  const [inspection, counts] = [session.link.inspection.peek(), session.link.counts.peek()];
  const species = inspection?.type === "animal" ? inspection.species : SPECIES_KEYS.find((key) => counts[key] > 0);
  void visitAnimal(session, species ?? SPECIES_KEYS[0]);
}
