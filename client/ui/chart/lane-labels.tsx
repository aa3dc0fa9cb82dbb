/** The name and the value beside each lane: the present one, or that of the day under the pointer. */
import { TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { genesUnder } from "../../../shared/protocol/trait-words.ts";
import { isInDanger } from "../chronicle/entries.ts";
import { Choices } from "../common/choices.tsx";
import { useSteady } from "../common/steady.ts";
import { formatCount, formatPercent, nounAfter } from "../common/words.ts";
import { visitAnimal } from "../inspector/visit.ts";
import type { SessionProps } from "../play/session.ts";
import type { ChartModel } from "./chart-model.ts";
import { describeDrift, isAnimal, isDaily, type Subject } from "./lanes.ts";
import { lookOf } from "./line-looks.ts";

export function PopulationLabels({ session, model }: SessionProps & { model: ChartModel }): VNode {
  const subjects = useSteady(() => model.data.value.lanes.flatMap(({ lines }) => lines.at(0)?.subject ?? []));
  return (
    <ul class="lane-labels">
      {[...new Set(subjects)].map((subject) => {
        const { Icon, colour } = lookOf(subject);
        const isWarned = isAnimal(subject) && isInDanger(session.link.chronicle.value, subject);
        return (
          <li key={subject} class="count" style={{ color: isWarned ? "var(--danger)" : colour }}>
            {isWarned ? (
              <TriangleAlert size={19} class="danger" role="img" aria-label="May die out:" />
            ) : (
              <Icon size={19} />
            )}
            <Count model={model} subject={subject} />
            {isAnimal(subject) && (
              <button
                type="button"
                // The species' name belongs to its tool, for those who find buttons by name. The title says the rest.
                aria-label="Go to one"
                title={`${isWarned ? "They may die out. " : ""}Go to a ${subject}`}
                onClick={() => void visitAnimal(session, subject)}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Count({ model, subject }: { model: ChartModel; subject: Subject }): VNode {
  const count = useSteady(() => {
    const index = model.pointedAt.value;
    const { values = [] } =
      model.data.value.lanes.find(({ lines }) => lines.at(0)?.subject === subject)?.lines[0] ?? {};
    if (isDaily(subject))
      return values.slice(0, index === null ? undefined : index + 1).findLast((value) => value !== null) ?? 0;
    const past = index === null ? null : values[index];
    return past ?? model.link.counts.value[subject === "plant" ? "plants" : subject];
  });
  return (
    <>
      <strong>{subject === "grass" ? formatPercent(count) : formatCount(count)}</strong>{" "}
      <span class="quiet">
        {subject === "plantSpecies" && <span class="wordy">plant </span>}
        {isDaily(subject) ? lookOf(subject).name : nounAfter(count, subject)}
      </span>
    </>
  );
}

export function TraitLabels({ model }: { model: ChartModel }): VNode {
  const traits = useSteady(() =>
    genesUnder(model.link.rules.value).map(({ key, label }, lane) => {
      const values = model.data.value.lanes.at(lane)?.lines[0].values ?? [];
      return { label, drift: describeDrift(key, values, model.pointedAt.value) };
    }),
  );
  return (
    <ul class="lane-labels">
      {traits.map(({ label, drift }) => (
        <li key={label} class="trait">
          <span class="quiet">{label}</span>{" "}
          <strong style={{ color: lookOf(model.shownSpecies.value).colour }}>{drift}</strong>
        </li>
      ))}
    </ul>
  );
}

export function SpeciesChoice({ model }: { model: ChartModel }): VNode {
  return (
    <Choices
      label="Whose traits"
      choices={model.species.value.map((key) => ({ key, label: lookOf(key).name }))}
      chosen={model.shownSpecies.value}
      onChoose={(key) => (model.chosenSpecies.value = key)}
    />
  );
}
