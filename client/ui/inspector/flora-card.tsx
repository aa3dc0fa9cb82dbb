/** An evolving plant: what it is doing and what holds it back, how it fares, and folded away its status and genes. */
import { Network, Sprout } from "lucide-preact";
import type { VNode } from "preact";
import { PLANT_GENES } from "../../../shared/content/flora/genes.ts";
import { PLANT_STATUS } from "../../../shared/content/flora/status.ts";
import type { FloraInspection, PlantInspection } from "../../../shared/protocol/inspection.ts";
import { Fold } from "../common/fold.tsx";
import { TARGET_COLOURS } from "../common/targets.ts";
import { capitalise, countOf, formatCount } from "../common/words.ts";
import { describeKin, describeStatus } from "../flora/flora-words.ts";
import { GeneList } from "../flora/gene-list.tsx";
import { PlantPortrait } from "../flora/portrait.tsx";
import type { SessionProps } from "../play/session.ts";
import { Meter, percentOf } from "./card-parts.tsx";
import "./flora-card.css";

const NEEDS = [
  { key: "lightMet", colour: "var(--accent)" },
  { key: "warmthMet", colour: "#f2a35c" },
  { key: "waterMet", colour: TARGET_COLOURS.water },
  { key: "nutrientsMet", colour: TARGET_COLOURS.land },
] as const;

interface FloraProps {
  flora: FloraInspection;
}

export function FloraCard({ session, plant, flora }: SessionProps & FloraProps & { plant: PlantInspection }): VNode {
  const { species, figure, status, genome } = flora;
  const isAlive = flora.phase !== "dead";
  const sow = (): void => {
    session.sowing.take({ id: plant.id, lineage: species.id, name: species.name, genome });
    // On a phone the card would cover the land.
    session.selection.value = null;
  };
  return (
    <>
      <header class="card-heading flora-heading">
        <PlantPortrait figure={figure} size={68} />
        <div>
          <h2>{species.name}</h2>
          <p class="quiet">
            {capitalise(figure.look.form)} · {describeKin(species)}
          </p>
          <p class="quiet">
            {countOf(status.ageDays, "day")} old · generation {formatCount(status.generation)}
          </p>
        </div>
      </header>
      <p class="summary changing flora-summary">
        {plant.summary} {flora.limitWords}
      </p>
      {isAlive && <Growth flora={flora} />}
      {isAlive && <Needs flora={flora} />}
      <div class="flora-buttons">
        {isAlive && session.hand.allowed.value.includes("plant") && (
          <button type="button" class="button" onClick={sow}>
            <Sprout size={17} /> Sow copies
          </button>
        )}
        <SpeciesButton session={session} lineage={species.id} />
      </div>
      <div>
        <Fold title="Status" aside={countOf(Object.keys(PLANT_STATUS).length, "variable")}>
          <Status flora={flora} />
        </Fold>
        <Fold title="Genes" aside={`${PLANT_GENES.length}, against its species`}>
          <GeneList genome={genome} otherGenome={flora.speciesGenome} other="its species’ mean" />
        </Fold>
      </div>
    </>
  );
}

export function SpeciesButton({ session: { tree }, lineage }: SessionProps & { lineage: number }): VNode {
  return (
    <button type="button" class="button" title="See it in the tree of life" onClick={() => (tree.value = { lineage })}>
      <Network size={17} /> Its species
    </button>
  );
}

function Growth({ flora }: FloraProps): VNode {
  const { height, life, status, cycle } = flora;
  const tall = `${height.value.toFixed(1)} of ${height.max.toFixed(1)} tiles`;
  const aged = `${formatCount(life.value)} of ${countOf(life.max, "day")}`;
  return (
    <div class="flora-growth">
      <Meter label="Health" colour="#f28b7d" percent={percentOf({ value: status.health, max: 1 })} />
      <Meter label="Height" colour={TARGET_COLOURS.plant} percent={percentOf(height)} text={tall} />
      <Meter label="Life" colour="var(--quiet)" percent={percentOf(life)} text={aged} />
      <div class="meter">
        <span>Cycle</span>
        <span class="cycle" aria-hidden="true">
          {Array.from({ length: cycle.days }, (_, day) => (
            <i key={day} data-flowers={day >= cycle.days - cycle.floweringDays} data-past={day < (cycle.day ?? 0)} />
          ))}
        </span>
        <span class="quiet">{cycle.day === null ? "not begun" : `day ${cycle.day} of ${cycle.days}`}</span>
      </div>
    </div>
  );
}

function Needs({ flora: { status } }: FloraProps): VNode {
  return (
    <div class="genes">
      <h3 class="quiet">Needs met</h3>
      <div class="flora-needs">
        {NEEDS.map(({ key, colour }) => (
          <Meter key={key} label={PLANT_STATUS[key].name} colour={colour} percent={Math.min(100, status[key])} />
        ))}
      </div>
    </div>
  );
}

function Status({ flora }: FloraProps): VNode {
  return (
    <dl class="flora-status">
      {describeStatus(flora).map(({ label, text }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
