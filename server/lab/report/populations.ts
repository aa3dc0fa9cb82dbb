/** The report's section on how many there were. */
import { capitalise } from "../../../shared/protocol/words.ts";
import type { Group, Results } from "../results/results.ts";
import type { PopulationKey } from "../stats/populations.ts";
import { median } from "../stats/quantiles.ts";
import { markup, type Markup } from "./markup.ts";
import { BAND_SAMPLE, cards, colourOf, figure, legend, lineSample, type Section } from "./parts.ts";
import { countAxis, dayAxis, middleOf, plot } from "./plot.ts";
import { populationName, whole } from "./words.ts";

export function populationsSection(results: Results): Section {
  const plots = results.populations.map((key) => populationPlot(results, key));
  const key = legend([
    [lineSample("thin"), "One run, in black"],
    [lineSample("bold"), "Median of all runs, in colour"],
    [BAND_SAMPLE, "Middle 80% of runs"],
  ]);
  const all = cards(results, (group) => [
    plots.map((plotOf) => plotOf(group)),
    markup`<p class="small">The single run is seed ${group.example?.run.seed}.</p>`,
  ]);
  const howToRead = `Follow the thin black line to see one run rise and fall. Runs are seldom in step, so their median is
    smoother than any of them, and the band shows how much chance matters. The single run is the middle one by days of
    coexistence, not the best.`;
  return { id: "populations", title: "Populations", body: figure([key, all], howToRead) };
}

/** Every combination gets the same axes. */
function populationPlot({ groups, experiment }: Results, key: PopulationKey): (group: Group) => Markup {
  const name = capitalise(populationName(key));
  const drawn = groups.flatMap(({ bands, example }) => [
    ...bands.counts[key].map((point) => point?.high ?? 0),
    ...(example?.counts[key] ?? []).map(([, count]) => count),
  ]);
  const [x, y] = [dayAxis(0, experiment.days), countAxis(name, drawn)];
  return ({ label, runs, bands, example }) => {
    const [lowest, highest, end] = (["lowest", "highest", "end"] as const).map((level) =>
      whole(median(runs.map(({ levels }) => levels[key][level]))),
    );
    const description = `${name} by day, ${label}. Medians of the runs: lowest ${lowest}, highest ${highest}, at the end ${end}.`;
    return plot(x, y, "low", description, (pen) => [
      pen.band(bands.counts[key], colourOf(key)),
      pen.line(middleOf(bands.counts[key]), "bold", colourOf(key)),
      pen.line(example?.counts[key] ?? [], "thin"),
    ]);
  };
}
