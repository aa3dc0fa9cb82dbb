/** How one species' genes have changed: each gene over time, and its histogram on an earlier day and now. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GeneKey } from "../../../../shared/content/genes.ts";
import type { SpeciesKey } from "../../../../shared/content/species.ts";
import type { TraitAnnals } from "../../../../shared/protocol/annals.ts";
import { genesUnder } from "../../../../shared/protocol/trait-words.ts";
import { readTraits } from "../../../net/index.ts";
import type { WorldLink } from "../../../net/world-link.ts";
import { Choices } from "../../common/choices.tsx";
import { Standby } from "../../common/large-dialog.tsx";
import { TARGET_COLOURS, TARGET_ICONS } from "../../common/targets.ts";
import { usePolled } from "../../common/use-polled.ts";
import { capitalise, formatCount, pluralOf } from "../../common/words.ts";
import { isAnimal } from "../lanes.ts";
import { indexAt } from "./past.ts";
import { compareSpreads } from "./spread.ts";
import { formatDay, type StudyProps } from "./study.ts";
import { Histograms, TraitOverTime } from "./trait-charts.tsx";
import "./traits-page.css";

const REFRESH_MS = 5000;

const GENETICS_NOTES = {
  on: "",
  off: "Genetics is off in this world, so every animal is like the founders.",
  neutral: "Genes do nothing in this world, so whatever changes is drift.",
};

interface TraitsProps extends StudyProps {
  link: WorldLink;
  /** It comes first. */
  gene: GeneKey | undefined;
}

export function TraitsPage({ study, link, gene }: TraitsProps): VNode {
  const had = study.past.series.map(({ subject }) => subject).filter(isAnimal);
  const species = had.find((key) => key === study.focus.subject) ?? had.at(0);
  if (!species) return <p class="standby">No animal has lived here yet.</p>;
  const choices = had.map((key) => ({ key, label: capitalise(pluralOf(key)), Icon: TARGET_ICONS[key] }));
  return (
    <>
      <Choices
        label="Which species"
        choices={choices}
        chosen={species}
        onChoose={(key) => study.pick(key, study.span)}
      />
      <SpeciesTraits study={study} link={link} gene={gene} species={species} />
    </>
  );
}

function SpeciesTraits({ species, ...props }: TraitsProps & { species: SpeciesKey }): VNode {
  const { answer, trouble } = usePolled(() => readTraits(props.link.info.id, species), REFRESH_MS, species);
  if (!answer) return <Standby trouble={trouble && `${trouble} Trying again…`} />;
  if (answer.portraits.length === 0) return <p class="standby">None was alive at any midnight on record.</p>;
  return <Genes {...props} species={species} traits={answer} />;
}

function Genes({
  study,
  link,
  gene,
  species,
  traits,
}: TraitsProps & { species: SpeciesKey; traits: TraitAnnals }): VNode {
  const { portraits, binWidths } = traits;
  const [comparedDay, compareWith] = useState(study.span?.from ?? 0);
  const days = portraits.map(({ day }) => day);
  const compared = indexAt(days, comparedDay);
  const [then, now] = [portraits[compared], portraits[portraits.length - 1]];
  const isAlive = link.counts.peek()[species] > 0;
  const genes = genesUnder(link.rules.value).toSorted(
    (one, other) => Number(other.key === gene) - Number(one.key === gene),
  );
  return (
    <div class="traits" style={{ "--colour": TARGET_COLOURS[species] }}>
      <label class="compare">
        <span>Compare with day {formatDay(then.day)}</span>
        <input
          type="range"
          class="slider"
          max={days.length - 1}
          value={compared}
          aria-valuetext={`day ${formatDay(then.day)}`}
          onInput={({ currentTarget }) => compareWith(days[currentTarget.valueAsNumber])}
        />
      </label>
      <ul class="chart-key">
        <li>
          <i class="key-band" /> The mean, and four in five of them
        </li>
        <li>
          <i class="key-then" /> The {formatCount(then.count)} of day {formatDay(then.day)}
        </li>
        <li>
          <i class="key-now" /> The {formatCount(now.count)} of {isAlive ? "today" : `day ${formatDay(now.day)}`}
        </li>
      </ul>
      <p class="quiet">{GENETICS_NOTES[link.rules.value.genetics]}</p>
      <div class="trait-cards" role="group" aria-label="Genes" tabIndex={0}>
        {genes.map(({ key, label, use, cost }) => {
          const spreads = portraits.flatMap(({ day, genes: all }) => (all[key] ? [{ day, ...all[key] }] : []));
          if (spreads.length === 0) return null;
          const earlier =
            spreads[
              indexAt(
                spreads.map(({ day }) => day),
                then.day,
              )
            ];
          const charted = { gene: key, binWidth: binWidths[key], spreads, earlier };
          return (
            <section key={key} class="trait-card">
              <header>
                <h3>{label}</h3>
                <p class="summary">{compareSpreads(species, key, earlier, spreads[spreads.length - 1], isAlive)}</p>
                <p class="quiet">
                  {use}. {cost}.
                </p>
              </header>
              <TraitOverTime {...charted} onPick={compareWith} />
              <Histograms {...charted} />
            </section>
          );
        })}
      </div>
    </div>
  );
}
