/** An animal: who it is, what it is doing, how it fares and what it inherited. Each part re-renders by itself. */
import type { VNode } from "preact";
import type { AnimalInspection } from "../../../shared/protocol/inspection.ts";
import { variesUnder } from "../../../shared/protocol/trait-words.ts";
import { Fold } from "../common/fold.tsx";
import { isSmallScreen } from "../common/small-screen.ts";
import { useSteady } from "../common/steady.ts";
import { TARGET_COLOURS, TARGET_ICONS } from "../common/targets.ts";
import { pluralOf } from "../common/words.ts";
import type { Session, SessionProps } from "../play/session.ts";
import { AnimalActions } from "./animal-actions.tsx";
import { Heading, Meter, percentOf } from "./card-parts.tsx";
import { GeneRow } from "./gene-row.tsx";
import { describeAge, describeFigures, describeKind, describeMeasure } from "./inspector-words.ts";

export function AnimalCard({ session }: SessionProps): VNode {
  const { behaviour, genetics } = session.link.rules.value;
  return (
    <>
      <Identity session={session} />
      <Summary session={session} />
      <Notes session={session} />
      <Vitals session={session} />
      <Figures session={session} />
      {(behaviour === "needs" || genetics !== "off") && <Genes session={session} />}
      <Actions session={session} />
    </>
  );
}

function useAnimal<Part>({ link }: Session, pick: (animal: AnimalInspection) => Part): Part | null {
  return useSteady(() => {
    const inspection = link.inspection.value;
    return inspection?.type === "animal" ? pick(inspection) : null;
  });
}

function Identity({ session }: SessionProps): VNode | null {
  const animal = useAnimal(session, ({ name, species, sex, ageDays, generation }) => ({
    name,
    species,
    facts: `${describeKind({ sex, species }, session.link.rules.value)} · ${describeAge(ageDays, generation)} · generation\u00a0${generation}`,
  }));
  if (!animal) return null;
  return (
    <Heading icon={TARGET_ICONS[animal.species]} colour={TARGET_COLOURS[animal.species]} title={animal.name}>
      {animal.facts}
    </Heading>
  );
}

function Summary({ session }: SessionProps): VNode {
  return <p class="summary changing">{useAnimal(session, ({ summary }) => summary)}</p>;
}

function Notes({ session }: SessionProps): VNode | null {
  const notes = useAnimal(session, (animal) => animal.notes.join(" "));
  return notes ? <p class="quiet notes">{notes}</p> : null;
}

function Figures({ session }: SessionProps): VNode | null {
  const figures = useAnimal(session, describeFigures) ?? [];
  if (figures.length === 0) return null;
  return (
    <dl class="figures">
      {figures.map(({ label, text }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

function Vitals({ session }: SessionProps): VNode | null {
  const meters = useAnimal(session, ({ state, energy, health, food, water, stamina }) =>
    energy !== null
      ? null
      : state === "dead"
        ? [{ label: "Meat", colour: "#f28b7d", percent: percentOf(food) }]
        : [
            { label: "Health", colour: "#f28b7d", percent: percentOf(health) },
            { label: "Food", colour: TARGET_COLOURS.plant, percent: percentOf(food) },
            { label: "Water", colour: TARGET_COLOURS.water, percent: percentOf(water) },
            { label: "Stamina", colour: "var(--accent)", percent: percentOf(stamina) },
          ],
  );
  if (!meters) return null;
  return (
    <div class="vitals">
      {meters.map((meter) => (
        <Meter key={meter.label} {...meter} />
      ))}
    </div>
  );
}

function Genes({ session }: SessionProps): VNode | null {
  const animal = useAnimal(session, ({ species, genes, senses }) => ({
    species,
    // With reflexes, the circle of sight is the species' own, whatever the genes say.
    genes: genes
      .filter(({ key }) => variesUnder(session.link.rules.peek(), key))
      .filter(({ key }) => senses.visionWidth > 0 || (key !== "vision" && key !== "hearing"))
      .map((gene) => ({ gene, measure: describeMeasure(gene, species, senses) })),
  }));
  if (!animal) return null;
  const title = `Genes, among all ${pluralOf(animal.species)}`;
  const rows = (
    <ul>
      {animal.genes.map((row) => (
        <GeneRow key={row.gene.key} {...row} />
      ))}
    </ul>
  );
  return (
    <div class="genes">
      {isSmallScreen.value ? (
        <Fold title={title}>{rows}</Fold>
      ) : (
        <>
          <h3 class="quiet">{title}</h3>
          {rows}
        </>
      )}
    </div>
  );
}

function Actions({ session }: SessionProps): VNode | null {
  const animal = useAnimal(session, ({ id, name, species }) => ({ id, name, species }));
  return animal && <AnimalActions session={session} animal={animal} />;
}
