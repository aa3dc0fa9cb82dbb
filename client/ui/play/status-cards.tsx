/** What stands in for the panels while a world opens, or when it cannot be played. */
import { House, LoaderCircle, RotateCw } from "lucide-preact";
import type { VNode } from "preact";
import { KICKED, WORLD_DELETED } from "../../../shared/protocol/endings.ts";
import { frontPageUrl, worldUrl } from "../../net/index.ts";
import { isOnline } from "../common/online.ts";
import { followHomeLink, followWorldLink } from "../route.ts";
import "./status-cards.css";

/** `setback` is why the last try failed. */
export function Waiting({ setback, isPast }: { setback?: string; isPast?: boolean }): VNode {
  const doing = isPast ? "Going back in time…" : "Entering the world…";
  return (
    <div class="status-screen waiting" role="status">
      <LoaderCircle class="spinning" size={30} />
      <h1>{!setback ? doing : isOnline.value ? "Waiting for the server…" : "You are offline"}</h1>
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

const KNOWN_ENDS = new Map([
  [KICKED, { title: "You were kicked", mayPass: true }],
  [WORLD_DELETED, { title: "This world is gone", mayPass: false }],
]);

interface DeadEndProps {
  /** For a reason that has no title of its own. */
  title: string;
  reason: string;
  /** Whether reloading the page might help. */
  mayPass?: boolean;
  /** The id of the world whose past this was. */
  liveWorld?: string;
}

export function DeadEnd({ reason, liveWorld, ...otherwise }: DeadEndProps): VNode {
  const { title, mayPass } = KNOWN_ENDS.get(reason) ?? otherwise;
  return (
    <div class="status-screen">
      <div class="panel dead-end" role="alert">
        <h1>{title}</h1>
        <p>{reason}</p>
        <div class="field-row">
          <HomeLink />
          {liveWorld !== undefined && reason !== WORLD_DELETED && (
            <a class="button" href={worldUrl(liveWorld)} onClick={(event) => followWorldLink(event, liveWorld)}>
              The live world
            </a>
          )}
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
