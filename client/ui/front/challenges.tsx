/** The challenges. Each starts a world of its own. */
import { LoaderCircle } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CHALLENGES } from "../../../shared/content/challenges.ts";
import { startChallenge } from "../../net/past.ts";
import { TARGET_COLOURS, TARGET_ICONS } from "../common/targets.ts";
import { ReportLine } from "./report-line.tsx";
import { useWorldStarter } from "./use-world-starter.ts";
import "./challenges.css";

export function Challenges(): VNode {
  const { busy, refusal, start } = useWorldStarter();
  const [chosen, setChosen] = useState("");
  return (
    <section class="panel shelf" aria-labelledby="challenges-title">
      <header>
        <h2 id="challenges-title">Challenges</h2>
        <p class="quiet">One question each, and a few powers to answer it with.</p>
      </header>
      <ul class="challenge-cards">
        {CHALLENGES.map(({ name, title, question, about }) => {
          const isStarting = busy && name === chosen;
          const Icon = isStarting ? LoaderCircle : TARGET_ICONS[about];
          function begin(): void {
            if (!busy) setChosen(name);
            start(() => startChallenge(name));
          }
          return (
            <li key={name}>
              <button type="button" aria-disabled={busy} onClick={begin}>
                <Icon size={28} color={TARGET_COLOURS[about]} class={isStarting ? "spinning" : undefined} />
                <strong>{title}</strong>
                <span class="quiet">{question}</span>
              </button>
            </li>
          );
        })}
      </ul>
      {refusal !== null && <ReportLine text={refusal} isTrouble />}
    </section>
  );
}
