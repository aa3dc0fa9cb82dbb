/** A world's page: joins it, then shows it under the panels. */
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { joinWorld } from "../../net/index.ts";
import { watchPast } from "../../net/past.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { useLink } from "../common/use-link.ts";
import { messageOf } from "../common/words.ts";
import { WorldCanvas } from "../common/world-canvas.tsx";
import { CleanView } from "../director/clean-view.tsx";
import { extrasOf, runViewing } from "../director/run-viewing.ts";
import { calm, chosenName } from "../preferences.ts";
import { runTools } from "../tools/run-tools.ts";
import { Panels } from "./panels.tsx";
import { createSession, runSession } from "./session.ts";
import { listenForShortcuts } from "./shortcuts.ts";
import { DeadEnd, Waiting } from "./status-cards.tsx";

/** `moment` is the query that names a moment of its past, or empty. */
export function WorldPage({ id, moment }: { id: string; moment: string }): VNode {
  const connection = useLink(() =>
    moment ? watchPast(id, moment) : joinWorld(id, { name: chosenName.peek() || undefined }),
  );
  return (
    <main class="world-page">
      {connection.type === "opening" && <Waiting setback={connection.setback} isPast={moment !== ""} />}
      {connection.type === "failed" && (
        <DeadEnd
          title={`This ${moment ? "moment" : "world"} could not be opened`}
          reason={connection.reason}
          liveWorld={moment ? id : undefined}
          mayPass
        />
      )}
      {connection.type === "open" && <JoinedWorld link={connection.link} />}
    </main>
  );
}

function JoinedWorld({ link }: { link: WorldLink }): VNode {
  const session = useMemo(() => createSession(link), [link]);
  const [drawingFault, setDrawingFault] = useState<string | null>(null);
  useEffect(() => runSession(session), [session]);
  useEffect(() => runTools(session), [session]);
  useEffect(() => runViewing(session), [session]);
  useEffect(() => listenForShortcuts(session), [session]);
  useEffect(() => (drawingFault === null ? undefined : reloadOnReturn(link)), [link, drawingFault]);
  const status = link.status.value;

  return (
    <>
      <WorldCanvas
        link={link}
        brush={session.hand.brush}
        selection={session.selection}
        following={session.following}
        calm={calm}
        extras={extrasOf(session)}
        backdrop={false}
        onReady={(view) => (session.view.value = view)}
        onFail={(error) => setDrawingFault(messageOf(error))}
      />
      {status.type === "ended" ? (
        <DeadEnd title="This world has stopped" reason={status.reason} liveWorld={link.info.past?.worldId} mayPass />
      ) : drawingFault !== null ? (
        <DeadEnd title="The world could not be drawn" reason={drawingFault} mayPass />
      ) : session.view.value && session.viewing.clean.value ? (
        <CleanView session={session} />
      ) : session.view.value ? (
        <Panels session={session} view={session.view.value} />
      ) : (
        <Waiting />
      )}
    </>
  );
}

/** The renderer cannot load while the server is down, and a browser fetches a failed module again only on a reload. */
function reloadOnReturn(link: WorldLink): () => void {
  let wasDown = false;
  return link.status.subscribe(({ type }) => {
    if (type === "connected" && wasDown) location.reload();
    wasDown = type === "reconnecting";
  });
}
