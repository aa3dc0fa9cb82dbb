/** The worlds that anybody may watch. With none, it takes no room. */
import type { VNode } from "preact";
import { WorldCard } from "./world-card.tsx";
import { WorldGrid } from "./world-grid.tsx";
import { publicWorlds } from "./world-lists.ts";

export function PublicWorlds(): VNode | null {
  const worlds = publicWorlds.answer.value;
  if (!worlds?.length) return null;
  return (
    <section class="panel shelf public-worlds" aria-labelledby="public-worlds-title">
      <header>
        <h2 id="public-worlds-title">Public worlds</h2>
        <p class="quiet">
          {publicWorlds.trouble.value
            ? "As last seen. Trying to reach them again."
            : "Living right now. Pick one to watch."}
        </p>
      </header>
      <WorldGrid
        worlds={worlds}
        shownAtFirst={6}
        searchLabel="Find a public world"
        card={(world) => (
          <WorldCard world={world} shape="tall" detail={world.paused ? "paused" : undefined} whenEmpty="0 watching" />
        )}
      />
    </section>
  );
}
