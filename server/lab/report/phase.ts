/** The plots of one run's predators against its prey, beside the Lotka-Volterra curve that fits them best. */
import { capitalise, pluralOf } from "../../../shared/protocol/words.ts";
import type { Point } from "../results/curves.ts";
import type { Moment, Portrait } from "../results/example.ts";
import type { Measures } from "../results/measure.ts";
import type { Results } from "../results/results.ts";
import { MIN_FIT_DAYS } from "../stats/lotka-volterra-fit.ts";
import type { FoodLink } from "../stats/populations.ts";
import type { RunFit } from "../stats/predation.ts";
import { markup, type Markup } from "./markup.ts";
import { cards, colourOf, figure, legend, lineSample, nothing } from "./parts.ts";
import { countAxis, dayAxis, plot, type Axis } from "./plot.ts";
import { decimal, significant, whole } from "./words.ts";

const FIT_DASH = "6 4";
const GOOD_R2 = 0.7;
const ROUGH_R2 = 0.4;

const phasePoint = ({ prey, predators }: Moment): Point => [prey, predators];

export function phaseFigure(results: Results, link: FoodLink & { index: number }): Markup {
  const [prey, predators] = [pluralOf(link.prey), pluralOf(link.predator)];
  const moments = results.groups.flatMap(({ example }) => {
    const portrait = example?.portraits[link.index];
    return portrait ? [...portrait.together, ...portrait.fitted, ...portrait.curve] : [];
  });
  const x = countAxis(
    capitalise(prey),
    moments.map((moment) => moment.prey),
  );
  const y = countAxis(
    capitalise(predators),
    moments.map((moment) => moment.predators),
  );

  const all = cards(results, ({ label, example }) => {
    if (!example) return null;
    const { run } = example;
    const absent = [link.predator, link.prey].find((key) => !run.lifetimes[key]);
    if (absent) return nothing(`There is nothing to fit: these runs have no ${pluralOf(absent)}.`);
    const portrait = example.portraits[link.index];
    const { fit } = run.links[link.index];
    const plane = plot(x, y, "tall", `${y.title} against ${prey}, ${label}, seed ${run.seed}.`, (pen) => [
      pen.dots(
        portrait.together.filter(({ day }) => !fit || day < fit.firstDay || day > fit.lastDay).map(phasePoint),
        "specks",
      ),
      pen.line(portrait.fitted.map(phasePoint), "trail"),
      pen.line(portrait.orbit.map(phasePoint), "fit", undefined, FIT_DASH),
      pen.dots(portrait.fitted.slice(0, 1).map(phasePoint), "start"),
    ]);
    if (!fit) return [plane, nothing(whyNoFit(run, portrait))];
    const courses = [
      coursePlot(portrait, fit, x, "prey", colourOf(link.prey)),
      coursePlot(portrait, fit, y, "predators", colourOf(link.predator)),
    ];
    return [markup`<div class="plots">${plane}<div>${courses}</div></div>`, verdict(run, fit, link)];
  });
  const key = legend([
    [markup`<path class="start" d="M14 7h.01"/>`, "First fitted day"],
    [lineSample("trail"), "The fitted days"],
    [markup`<path class="specks" d="M6 9h.01M14 4h.01M22 8h.01"/>`, "Other days"],
    [lineSample("fit", undefined, FIT_DASH), "Lotka–Volterra curve"],
  ]);
  const howToRead = `The large plot is the phase plane: each day of one run is a point, placed by its ${prey} and its
    ${predators}. A predator–prey cycle goes round anticlockwise: ${prey} rise, ${predators} follow, ${prey} fall,
    ${predators} starve. The equations repeat one loop for ever; the small plots show how closely the run kept to it.`;
  return figure([key, all], howToRead);
}

function coursePlot(
  { fitted, curve }: Portrait,
  fit: RunFit,
  y: Axis,
  side: "prey" | "predators",
  colour: string,
): Markup {
  const points = (moments: Moment[]): Point[] => moments.map((moment) => [moment.day, moment[side]]);
  return plot(dayAxis(fit.firstDay, fit.lastDay), y, "low", `${y.title} by day, beside the fitted curve.`, (pen) => [
    pen.line(points(fitted), "bold", colour),
    pen.line(points(curve), "fit", undefined, FIT_DASH),
  ]);
}

function whyNoFit({ seed }: Measures, { together }: Portrait): string {
  const days = (together.at(-1)?.day ?? 0) + 1;
  const why =
    days < MIN_FIT_DAYS
      ? `a fit needs ${MIN_FIT_DAYS} daily counts with both alive, and it has ${days}`
      : "one of its counts never changes";
  return `There is nothing to fit in seed ${seed}: ${why}.`;
}

function verdict({ seed }: Measures, fit: RunFit, { prey, predator }: FoodLink): Markup {
  const { alpha, beta, gamma, delta, periodDays, firstDay, lastDay, preyR2, predatorR2, allDaysR2 } = fit;
  const worse = Math.min(preyR2, predatorR2);
  const quality = worse >= GOOD_R2 ? "A close fit" : worse >= ROUGH_R2 ? "A rough fit" : "A poor fit";
  const parameters = Object.entries({ α: alpha, β: beta, γ: gamma, δ: delta }).map(
    ([name, value]) => `${name}\u00a0=\u00a0${significant(value)}`,
  );
  return markup`<p class="small"><b>${quality}</b> to seed ${seed}, days ${whole(firstDay)} to ${whole(lastDay)}:
    R² is ${decimal(preyR2)} for ${pluralOf(prey)} and ${decimal(predatorR2)} for ${pluralOf(predator)}.
    ${firstDay > 0 && `Over all their days together, it averages ${decimal(allDaysR2)}.`}</p>
    <p class="small">${parameters.join(", ")}; period ${whole(periodDays)} days.
    ${caution((lastDay - firstDay) / periodDays)}</p>`;
}

function caution(turns: number): string {
  if (turns < 0.5) return "These days cover less than half a turn, so quite other values would fit as well.";
  return turns < 2 ? "These days cover fewer than two turns, so the fit is no evidence of a cycle." : "";
}
