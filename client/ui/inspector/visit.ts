/** Going to an animal without clicking on it: for the keyboard, and for the last few of a species. */
import { batch } from "@preact/signals";
import { SPECIES_KEYS, type SpeciesKey } from "../../../shared/content/species.ts";
import { readWhereabouts } from "../../net/index.ts";
import { messageOf, pluralOf } from "../common/words.ts";
import type { Session } from "../play/session.ts";
import { chooseAnimal } from "./choose-animal.ts";

/** From further off, an animal is a speck. */
const LEAST_ZOOM = 0.7;

export function followAnimal({ link, selection, following, viewing, view }: Session, id: number): void {
  const zoom = view.peek()?.viewpoint().zoom ?? LEAST_ZOOM;
  if (zoom < LEAST_ZOOM) view.peek()?.zoomBy(1 / zoom);
  // First, so that what was last said of another animal cannot end the following.
  link.select({ type: "animal", id });
  batch(() => {
    viewing.directing.value = false;
    selection.value = { type: "animal", id };
    following.value = true;
  });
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
