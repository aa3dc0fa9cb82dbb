/** What stands in for the panels while a world opens, or when it cannot be played. */
import { House, LoaderCircle, RotateCw } from "lucide-preact";
import type { VNode } from "preact";
import { frontPageUrl } from "../../net/index.ts";
import { followHomeLink } from "../route.ts";
import "./status-cards.css";

/** `setback` is why the last try failed. */
export function Waiting({ setback }: { setback?: string }): VNode {
  return (
    <div class="status-screen waiting" role="status">
      <LoaderCircle class="spinning" size={30} />
      <h1>{setback ? "Waiting for the server…" : "Entering the world…"}</h1>
      {setback && (
        <>
          <p>{setback}</p>
          <p class="quiet">This page keeps trying by itself.</p>
          <HomeLink />
        </>
      )}
    </div>
  );
}

interface DeadEndProps {
  title: string;
  reason: string;
  /** Whether reloading the page might help. */
  mayPass?: boolean;
}

export function DeadEnd({ title, reason, mayPass }: DeadEndProps): VNode {
  return (
    <div class="status-screen">
      <div class="panel dead-end" role="alert">
        <h1>{title}</h1>
        <p>{reason}</p>
        <div class="field-row">
          <HomeLink />
          {mayPass && (
            <button type="button" class="button" onClick={() => location.reload()}>
              <RotateCw size={17} /> Try again
            </button>
          )}
        </div>
      </div>
    </div>
  );
}

function HomeLink(): VNode {
  return (
    <a class="button primary" href={frontPageUrl()} onClick={followHomeLink}>
      <House size={17} /> Front page
    </a>
  );
}
