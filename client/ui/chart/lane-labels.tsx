/** The name and the value beside each lane: the present one, or that of the day under the pointer. */
import type { VNode } from "preact";
import { SPECIES_KEYS } from "../../../shared/content/species.ts";
import { useSteady } from "../common/steady.ts";
import { TARGET_COLOURS, TARGET_ICONS } from "../common/targets.ts";
import { formatCount, pluralOf } from "../common/words.ts";
import { formatTrait } from "../inspector/inspector-words.ts";
import type { ChartModel } from "./chart-model.ts";
import { CHARTED_GENES, COUNTED } from "./lanes.ts";

export function PopulationLabels({ model }: { model: ChartModel }): VNode {
  return (
    <ul class="lane-labels">
      {COUNTED.map(({ target }, lane) => {
        const Icon = TARGET_ICONS[target];
        return (
          <li key={target} class="count" style={{ color: TARGET_COLOURS[target] }}>
            <Icon size={19} />
            <Count model={model} lane={lane} /> <span class="quiet">{pluralOf(target)}</span>
          </li>
        );
      })}
    </ul>
  );
}

function Count({ model, lane }: { model: ChartModel; lane: number }): VNode {
  const count = useSteady(() => {
    const index = model.pointedAt.value;
    const past = index === null ? null : model.data.value.lanes[lane].lines[0].values[index];
    return past ?? model.link.counts.value[COUNTED[lane].key];
  });
  return <strong>{formatCount(count)}</strong>;
}

export function TraitLabels({ model }: { model: ChartModel }): VNode {
  const means = useSteady(() =>
    model.data.value.lanes.map(({ lines }) => lines.map(({ values }) => values.at(model.pointedAt.value ?? -1))),
  );
  return (
    <ul class="lane-labels">
      {CHARTED_GENES.map(({ key, label }, lane) => (
        <li key={key} class="trait">
          <span>{label}</span>
          {SPECIES_KEYS.map((species, line) => {
            const Icon = TARGET_ICONS[species];
            const mean = means[lane][line] ?? null;
            return (
              <span key={species} class="trait-mean" style={{ color: TARGET_COLOURS[species] }}>
                <Icon size={12} role="img" aria-label={pluralOf(species)} />
                {mean === null ? "–" : formatTrait(key, mean)}
              </span>
            );
          })}
        </li>
      ))}
    </ul>
  );
}

export function SpeciesLegend(): VNode {
  return (
    <span class="species-legend">
      {SPECIES_KEYS.map((species, line) => (
        <span key={species} style={{ color: TARGET_COLOURS[species] }}>
          <i style={{ borderTopStyle: line === 0 ? "solid" : "dashed" }} /> {pluralOf(species)}
        </span>
      ))}
    </span>
  );
}
