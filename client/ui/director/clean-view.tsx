/** The world with no panels, for streaming: a caption, and a way out that shows only while the pointer moves. */
import { Minimize2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { WorldEvent } from "../../../shared/protocol/census.ts";
import { capitalise, countOf, pluralOf } from "../common/words.ts";
import type { SessionProps } from "../play/session.ts";
import { Caption, DirectorButton } from "./director-controls.tsx";
import "./clean-view.css";

const CONTROLS_LIFE_MS = 3000;
const NEWS_LIFE_MS = 9000;
const MAX_NEWS = 3;

export function CleanView({ session }: SessionProps): VNode {
  const { link, viewing } = session;
  const isStirred = useIsStirred();
  return (
    <section class="clean-view" aria-label="Clean view" data-stirred={isStirred}>
      <div class="panel clean-controls">
        <DirectorButton viewing={viewing} />
        <button type="button" class="button" aria-keyshortcuts="Escape" onClick={() => (viewing.clean.value = false)}>
          <Minimize2 size={17} /> Leave clean view
        </button>
      </div>
      <div class="clean-captions">
        <News session={session} />
        {link.status.value.type === "reconnecting" ? (
          <p class="caption">Connection lost. Reconnecting…</p>
        ) : (
          <Caption viewing={viewing} />
        )}
      </div>
    </section>
  );
}

function News({ session: { link } }: SessionProps): VNode {
  const [lines, setLines] = useState<string[]>([]);
  useEffect(() => link.on("event", (event) => setLines((old) => [...old, headlineOf(event)].slice(-MAX_NEWS))), [link]);
  useEffect(() => {
    if (lines.length === 0) return undefined;
    const timer = setTimeout(() => setLines([]), NEWS_LIFE_MS);
    return (): void => clearTimeout(timer);
  }, [lines]);
  return (
    <div role="log" aria-label="News">
      {lines.map((line, index) => (
        <p key={index} class="caption headline">
          {line}
        </p>
      ))}
    </div>
  );
}

function headlineOf(event: WorldEvent): string {
  const plural = pluralOf(event.species);
  if (event.type === "extinction") return `${capitalise(plural)} have died out`;
  return `${countOf(event.count, event.species, plural)} arrived from far away`;
}

/** Whether the pointer has lately moved, or a finger touched. */
function useIsStirred(): boolean {
  const [isStirred, setStirred] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stir = (): void => {
      setStirred(true);
      clearTimeout(timer);
      timer = setTimeout(() => setStirred(false), CONTROLS_LIFE_MS);
    };
    for (const type of ["pointermove", "pointerdown"]) addEventListener(type, stir, { signal: listening.signal });
    return (): void => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
  return isStirred;
}
