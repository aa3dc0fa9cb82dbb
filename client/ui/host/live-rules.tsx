/** The rules that can change while the world runs: fields for those who may change them, and a list for the rest. */
import type { ComponentChildren, VNode } from "preact";
import { RULES, type RuleKey, type Rules } from "../../../shared/content/rules.ts";
import type { SpeciesKey } from "../../../shared/content/species.ts";
import { parseLiveRules } from "../../../shared/protocol/rules.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { speciesHad } from "../common/residents.ts";
import { useSteady } from "../common/steady.ts";
import { Switch } from "../common/switch.tsx";
import { TextSetting } from "../common/text-setting.tsx";
import { capitalise, messageOf, pluralOf } from "../common/words.ts";
import { RefusalLine } from "../common/refusal-line.tsx";
import { LIVE_RULES, type LiveRule } from "./rule-words.ts";
import { useWishes } from "./wishes.ts";

export function LiveRules({ link }: { link: WorldLink }): VNode {
  const denial = link.access.value.denials.rules;
  return (
    <section class="live-rules">
      <h3>Rules</h3>
      {denial === null ? (
        <RuleFields link={link} />
      ) : (
        <Grouped link={link} show={(listed) => <RuleList listed={listed} rules={link.rules.value} />} />
      )}
      <p class="quiet">{denial ?? "A change applies at once, and goes in the chronicle."}</p>
    </section>
  );
}

/** The world's own rules, then a fold for each species that it has had. */
function Grouped({ link, show }: { link: WorldLink; show: (listed: LiveRule[]) => ComponentChildren }): VNode {
  const had = useSteady(() => speciesHad(link.history.value, [link.counts.value]));
  const rulesOf = (species?: SpeciesKey): LiveRule[] =>
    LIVE_RULES.filter((rule) => rule.species === species && rule.appliesUnder?.(link.rules.value) !== false);
  return (
    <>
      {show(rulesOf())}
      {had
        .filter((species) => rulesOf(species).length > 0)
        .map((species) => (
          <details key={species} class="species-rules">
            <summary>{capitalise(pluralOf(species))}</summary>
            <div>{show(rulesOf(species))}</div>
          </details>
        ))}
    </>
  );
}

function RuleFields({ link }: { link: WorldLink }): VNode {
  const wishes = useWishes(link, link.rules, (change) => link.changeRules(change));
  const rules = wishes.shown.value;
  function field({ key, label, about }: LiveRule): VNode {
    const rule = RULES[key];
    const change = (value: string | boolean): void => wishes.ask(readRule(key, label, value));
    return rule.type === "choice" ? (
      <Switch key={key} label={label} about={about} on={rules[key] === "on"} onChange={change} />
    ) : (
      <TextSetting
        key={key}
        label={label}
        about={`${about} (${rule.min}\u00a0to\u00a0${rule.max})`}
        value={String(rules[key])}
        input={{ inputMode: rule.type === "integer" ? "numeric" : "decimal", maxLength: 12 }}
        onSave={change}
      />
    );
  }

  return (
    <>
      <Grouped link={link} show={(listed) => listed.map(field)} />
      <RefusalLine reason={wishes.refusal.value} />
    </>
  );
}

function RuleList({ listed, rules }: { listed: LiveRule[]; rules: Rules }): VNode {
  return (
    <dl class="rule-list">
      {listed.map(({ key, label, about }) => (
        <div key={key}>
          <dt>
            {label} <span class="quiet">{about}</span>
          </dt>
          <dd>{rules[key]}</dd>
        </div>
      ))}
    </dl>
  );
}

function readRule(key: RuleKey, label: string, value: string | boolean): Partial<Rules> {
  try {
    // The decimal keypad of many phones has a comma and no point. "1,000" is left to be refused.
    return parseLiveRules({ [key]: typeof value === "string" ? value.replace(/(?<=^0),|,(?=\d{1,2}$)/, ".") : value });
  } catch (cause) {
    throw new Error(messageOf(cause).replace(`The rule ${key}`, `“${label}”`), { cause });
  }
}
