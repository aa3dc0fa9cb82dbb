/** The front page: one button into a new valley, and below it everything for those who want to choose. */
import { ChevronDown, LoaderCircle, Play } from "lucide-preact";
import type { VNode } from "preact";
import { DEFAULT_PRESET_NAME } from "../../../shared/content/presets.ts";
import { Backdrop } from "./backdrop.tsx";
import { Credits } from "./credits.tsx";
import { useWorldStarter } from "./use-world-starter.ts";
import { WorldForm } from "./world-form.tsx";
import "./front-page.css";

export function FrontPage(): VNode {
  return (
    <>
      <Backdrop />
      <main class="front">
        <Welcome />
        <WorldForm />
      </main>
      <Credits />
    </>
  );
}

function Welcome(): VNode {
  const { busy, refusal, start } = useWorldStarter();
  return (
    <div class="welcome">
      <div class="panel title-card">
        <h1>Wildmere</h1>
        <p>Shape a living world with your friends, and watch its animals evolve.</p>
        <button
          type="button"
          class="button primary play"
          aria-disabled={busy}
          onClick={() => start(() => ({ preset: DEFAULT_PRESET_NAME }))}
        >
          {busy ? <LoaderCircle class="spinning" size={24} /> : <Play size={24} fill="currentColor" />} Play
        </button>
        {refusal !== null && (
          <p class="form-refusal" role="alert">
            {refusal}
          </p>
        )}
        <span class="quiet promise">
          No account needed. Or make your own world below <ChevronDown size={15} />
        </span>
      </div>
    </div>
  );
}
