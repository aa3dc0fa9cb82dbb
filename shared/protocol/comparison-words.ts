/** A comparison's outcome in a sentence: "With your wolves, rabbits are 31% fewer and 9% faster." */
import type { Effect, Measure } from "./comparison.ts";
import type { Stroke } from "./timeline.ts";
import { describeChange, traitWords } from "./trait-words.ts";
import { formatCount, formatPercent, pluralOf, POWER_WORDS } from "./words.ts";

/** Down to this share of what they would have been, a species has crashed. */
const CRASH_SHARE = 0.25;
const MANY_TIMES = 2;

const LIST = new Intl.ListFormat("en-GB");

/** "your wolves", "Bea's draining of water". `whose` is "your", or a name and its apostrophe. */
export function nameStroke({ act }: Pick<Stroke, "act">, whose: string): string {
  if (!act) return `${whose} change of rules`;
  const { power, target } = act;
  if (power === "add") return `${whose} ${pluralOf(target)}`;
  return `${whose} ${power === "remove" ? "removal" : POWER_WORDS[power].doing} of ${pluralOf(target)}`;
}

export function tellEffects(effects: readonly Effect[], cause: string, days: number): string {
  if (effects.length === 0) {
    return `After ${days} days there is no clear effect of ${cause}: chance alone parts the runs as much.`;
  }
  const subjects = [...new Set(effects.map(({ measure }) => measure.subject))];
  const clauses = subjects.map((subject) =>
    tellSubject(
      subject,
      effects.filter(({ measure }) => measure.subject === subject),
    ),
  );
  return `With ${cause}, ${clauses.join("; ")}.`;
}

function tellSubject(subject: Measure["subject"], effects: Effect[]): string {
  let lastVerb = "";
  // The genes of a crash's few survivors would only bury the news.
  const crash = effects.find((effect) => !effect.measure.gene && effect.with <= CRASH_SHARE * effect.without);
  const parts = (crash ? [crash] : effects).map((effect) => {
    const [verb, rest] = phraseOf(effect);
    const part = verb === lastVerb ? rest : `${verb} ${rest}`;
    lastVerb = verb;
    return part;
  });
  return `${pluralOf(subject)} ${LIST.format(parts)}`;
}

function phraseOf({ measure: { gene }, with: value, without: usual }: Effect): [verb: string, rest: string] {
  const ratio = value / usual;
  if (gene) return [traitWords(gene).verb, describeChange(gene, ratio - 1)];
  if (value === 0) return ["crash", "and die out"];
  if (ratio <= CRASH_SHARE) return ["crash", `to ${formatCount(Math.max(1, value))} in place of ${formatCount(usual)}`];
  if (usual < 1) return ["number", `${formatCount(value)} in place of none`];
  if (ratio >= MANY_TIMES) return ["are", `${ratio.toFixed(1)} times as many`];
  return ["are", `${formatPercent(Math.abs(ratio - 1))} ${ratio > 1 ? "more numerous" : "fewer"}`];
}
