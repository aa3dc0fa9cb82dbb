/** The card of something that is no longer there. An animal's or an evolving plant's keeps its name, and what became of it. */
import { useSignal, type ReadonlySignal } from "@preact/signals";
import { Wind } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Fate } from "../../../shared/protocol/family.ts";
import { describeDeath } from "../../../shared/protocol/fate-words.ts";
import type { AnimalInspection, FloraInspection } from "../../../shared/protocol/inspection.ts";
import type { WorldLink } from "../../net/world-link.ts";
import type { SessionProps } from "../play/session.ts";
import { AnimalActions } from "./animal-actions.tsx";
import { Heading } from "./card-parts.tsx";
import { SpeciesButton } from "./flora-card.tsx";
import { describeAge, describeFate, describeKind } from "./inspector-words.ts";

/** An animal may run this far between the last word of it and a brush that takes it. */
const STRAY_TILES = 6;

export interface LastSeen {
  animal: AnimalInspection;
  /** Who has since removed its kind from about where it stood. */
  removedBy: string | null;
  /** The server forgets it after some days. */
  fate?: Fate;
}

/** The server says little of a thing that is gone, so the last that it said before is kept here. */
export function useLastSeen(link: WorldLink): ReadonlySignal<LastSeen | null> {
  const lastSeen = useSignal<LastSeen | null>(null);
  useEffect(() => {
    const stopLooking = link.inspection.subscribe((inspection) => {
      const known = lastSeen.peek();
      if (inspection?.type === "gone") lastSeen.value = known && { ...known, fate: inspection.fate ?? known.fate };
      else lastSeen.value = inspection?.type === "animal" ? { animal: inspection, removedBy: null } : null;
    });
    const stopActs = link.on("act", ({ power, target, changed, x, y, radius, isMine, playerName }) => {
      const { animal, removedBy, fate } = lastSeen.peek() ?? {};
      if (!animal || removedBy || power !== "remove" || target !== animal.species || changed === 0) return;
      if (Math.hypot(animal.x - x, animal.y - y) > radius + STRAY_TILES) return;
      lastSeen.value = { animal, fate, removedBy: isMine ? "you" : playerName };
    });
    return (): void => {
      stopLooking();
      stopActs();
    };
  }, [link]);
  return lastSeen;
}

export function useLastPlant(link: WorldLink): ReadonlySignal<FloraInspection | undefined> {
  const last = useSignal<FloraInspection | undefined>(undefined);
  useEffect(
    () =>
      link.inspection.subscribe((inspection) => {
        if (inspection?.type !== "gone") last.value = inspection?.type === "plant" ? inspection.flora : undefined;
      }),
    [link],
  );
  return last;
}

export function GonePlantCard({ session, last }: SessionProps & { last: FloraInspection }): VNode {
  const { species, figure, phase, limitWords } = last;
  return (
    <>
      <Heading icon={Wind} title={species.name}>
        Gone · {figure.look.form}
      </Heading>
      <p class="summary">{phase === "dead" && limitWords} Nothing is left of this plant.</p>
      <SpeciesButton session={session} lineage={species.id} />
    </>
  );
}

export function GoneCard({ session, lastSeen }: SessionProps & { lastSeen: LastSeen | null }): VNode {
  const { rules, info, inspection, clock } = session.link;
  // A corpse may be eaten up between the click and the first answer.
  const fate = inspection.value?.type === "gone" ? inspection.value.fate : undefined;
  const death = fate ? `${describeDeath(fate, info.seed, clock.peek().tick)} ` : "";
  const animal = lastSeen?.animal;
  return (
    <>
      <Heading icon={Wind} title={animal?.name ?? "Gone"}>
        {animal && `Gone · ${describeKind(animal, rules.value)} · ${describeAge(animal.ageDays, animal.generation)}`}
      </Heading>
      <p class="summary">
        {lastSeen
          ? describeFate(lastSeen.animal, lastSeen.removedBy, lastSeen.fate, info.seed)
          : `${death}Nothing is left of it.`}
      </p>
      {animal && <AnimalActions session={session} animal={animal} isGone />}
    </>
  );
}
