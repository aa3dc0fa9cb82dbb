/** The first thing on the front page: Play, and beside it the world that you were in last. */
import { ArrowRight, ChevronDown, LoaderCircle, Play } from "lucide-preact";
import type { VNode } from "preact";
import { DEFAULT_PRESET_NAME } from "../../../shared/content/presets.ts";
import { createWorld, keyring } from "../../net/index.ts";
import { formatCount } from "../common/words.ts";
import { timeAgo } from "./front-words.ts";
import { OWN_WORLDS_TITLE_ID } from "./own-worlds.tsx";
import { ReportLine } from "./report-line.tsx";
import { useWorldStarter } from "./use-world-starter.ts";
import { WorldCard } from "./world-card.tsx";
import { ownWorlds } from "./world-lists.ts";

const NOT_REMEMBERED =
  "This browser’s storage is blocked or broken, so your worlds will not be remembered. Save the link under “Other devices” to find them again.";

export function Welcome(): VNode {
  const { busy, refusal, start } = useWorldStarter();
  return (
    <div class="welcome">
      <div class="panel welcome-cards" data-waiting={ownWorlds.answer.value === null}>
        <div class="title-card">
          <h1>Wildmere</h1>
          <p>Shape a living world with your friends, and watch its animals evolve.</p>
          <button
            type="button"
            class="button primary play"
            aria-disabled={busy}
            onClick={() => start(() => createWorld({ preset: DEFAULT_PRESET_NAME }))}
          >
            {busy ? <LoaderCircle class="spinning" size={24} /> : <Play size={24} fill="currentColor" />} Play
          </button>
          {refusal !== null && <ReportLine text={refusal} isTrouble />}
          {!keyring.isRemembered && <ReportLine text={NOT_REMEMBERED} isTrouble />}
          <span class="quiet promise">
            {ownWorlds.answer.value?.length ? "Starts a new valley." : "No account needed."} Or make your own world
            below <ChevronDown size={15} />
          </span>
        </div>
        <LatestWorld />
      </div>
    </div>
  );
}

function LatestWorld(): VNode | null {
  const worlds = ownWorlds.answer.value;
  if (!worlds?.length) return null;
  const [latest] = worlds;
  return (
    <section class="latest-world" aria-labelledby="latest-world-title">
      <header>
        <h2 id="latest-world-title">Welcome back</h2>
        {worlds.length > 1 && (
          <button type="button" class="button bare quiet" onClick={showOwnWorlds}>
            All {formatCount(worlds.length)} worlds <ChevronDown size={15} />
          </button>
        )}
      </header>
      <WorldCard key={latest.id} world={latest} shape="tall" detail={timeAgo(Date.now() - latest.usedAtMs)}>
        <span class="resume-cue" aria-hidden="true">
          Resume <ArrowRight size={15} />
        </span>
      </WorldCard>
    </section>
  );
}

function showOwnWorlds(): void {
  const title = document.getElementById(OWN_WORLDS_TITLE_ID);
  title?.scrollIntoView();
  title?.focus({ preventScroll: true });
}
