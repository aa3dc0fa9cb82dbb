/** The live chart: how many there are of each kind, or how their genes have changed. */
import { effect, useComputed, useSignal } from "@preact/signals";
import { ChevronDown, ChevronUp, History } from "lucide-preact";
import type { TargetedMouseEvent, VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { TICKS_PER_DAY } from "../../../shared/content/time.ts";
import { genesUnder } from "../../../shared/protocol/trait-words.ts";
import { IconButton } from "../common/icon-button.tsx";
import { formatCount } from "../common/words.ts";
import type { SessionProps } from "../play/session.ts";
import { describeMark } from "./act-marks.ts";
import { ChartModel, type ChartMode } from "./chart-model.ts";
import { PopulationLabels, SpeciesChoice, TraitLabels } from "./lane-labels.tsx";
import { createPlot } from "./plot.ts";
import "./chart-panel.css";

const MODES: { mode: ChartMode; label: string }[] = [
  { mode: "population", label: "Numbers" },
  { mode: "traits", label: "Traits" },
];

const DESCRIPTIONS: Record<ChartMode, string> = {
  population: "Numbers over time, each on its own scale. The shaded part of the plants is ready to eat.",
  traits: "The mean of each gene in one species over time.",
};

export function ChartPanel({ session }: SessionProps): VNode {
  const { link, history } = session;
  const model = useMemo(() => new ChartModel(link), [link]);
  useEffect(() => model.record(), [model]);
  const folded = useSignal(matchMedia("(max-width: 860px), (max-height: 480px)").matches);
  const shown = model.mode.value;
  const lanes = useComputed(() => model.data.value.lanes.length).value;

  function fold(): void {
    folded.value = !folded.value;
    model.mode.value = "population";
  }

  return (
    <section
      class="panel chart"
      aria-label="Populations"
      data-folded={folded.value}
      data-many={lanes > 3}
      style={{ "--lanes": lanes }}
    >
      <header>
        {!folded.value &&
          MODES.map(({ mode, label }) => (
            <button
              key={mode}
              type="button"
              class="button bare chart-tab"
              aria-pressed={mode === shown}
              onClick={() => (model.mode.value = mode)}
            >
              {label}
            </button>
          ))}
        <button
          type="button"
          class="button bare chart-tab open-history"
          aria-label="History"
          aria-haspopup="dialog"
          aria-keyshortcuts="H"
          data-hinted={session.guide.control.value === "history"}
          title="The charts of this world's whole life (H)"
          onClick={() => (history.value = {})}
        >
          <History size={16} /> {!folded.value && <span class="history-word">History</span>}
        </button>
        <IconButton
          icon={folded.value ? ChevronUp : ChevronDown}
          label={folded.value ? "Show the chart" : "Hide the chart"}
          onClick={fold}
        />
      </header>
      {shown === "population" ? <PopulationLabels session={session} model={model} /> : <TraitLabels model={model} />}
      {!folded.value && (
        <PlotArea key={model.layout.value} session={session} model={model} description={DESCRIPTIONS[shown]} />
      )}
      {!folded.value && <Caption model={model} />}
    </section>
  );
}

function PlotArea({ session, model, description }: SessionProps & { model: ChartModel; description: string }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!element.current) return undefined;
    const layout = model.layout.peek();
    const plot = createPlot(element.current, model.data.peek(), (index) => (model.pointedAt.value = index));
    const stop = effect(() => {
      // Data with other lines arrives just before this plot is replaced, and does not fit its series.
      if (model.layout.value !== layout) return;
      const [{ days }, marks] = [model.data.value, model.marks.value.map(({ day }) => day)];
      // The chronicle has the acts from before this visit.
      const markedDays = [
        ...model.link.chronicle.value
          .flatMap(({ kind, tick }) => (kind === "act" ? tick / TICKS_PER_DAY : []))
          .filter((day) => day >= days[0] && day < (marks.at(0) ?? Infinity)),
        ...marks,
      ];
      plot.draw(model.data.value, markedDays);
    });
    return (): void => {
      stop();
      plot.destroy();
      model.pointedAt.value = null;
    };
  }, [model]);

  function openHistory({ clientY, currentTarget }: TargetedMouseEvent<HTMLElement>): void {
    const { days, lanes } = model.data.peek();
    const { top, height } = currentTarget.getBoundingClientRect();
    const lane = Math.min(lanes.length - 1, Math.floor(((clientY - top) / height) * lanes.length));
    session.history.value =
      model.mode.peek() === "traits"
        ? { page: "traits", subject: model.shownSpecies.peek(), gene: genesUnder(model.link.rules.value).at(lane)?.key }
        : { subject: lanes.at(lane)?.lines[0].subject, day: days.at(model.pointedAt.peek() ?? -1) };
  }

  const title = `${description} Click for the whole story.`;
  return <div ref={element} class="plot" role="img" aria-label={description} title={title} onClick={openHistory} />;
}

function Caption({ model }: { model: ChartModel }): VNode {
  const span = useComputed(() => {
    const { days } = model.data.value;
    const pointedDay = model.pointedAt.value === null ? undefined : days.at(model.pointedAt.value);
    const day = formatCount(Math.floor(pointedDay ?? days.at(0) ?? 0));
    return pointedDay === undefined ? `since day ${day}` : `on day ${day}`;
  });
  const latestAct = useComputed(() => {
    const mark = model.marks.value.at(-1);
    return mark && mark.day >= (model.data.value.days.at(0) ?? 0) ? describeMark(mark) : "";
  });
  return (
    <footer class="quiet">
      <span>{span}</span>
      {model.mode.value === "traits" ? <SpeciesChoice model={model} /> : <span class="latest-act">{latestAct}</span>}
    </footer>
  );
}
