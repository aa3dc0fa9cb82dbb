/** Notices that stay for as long as their cause does: a lost connection or picture, and a server that cannot save. */
import { Download, HardDrive, LoaderCircle, WifiOff } from "lucide-preact";
import type { VNode } from "preact";
import { saveUrl } from "../../net/index.ts";
import { DownloadLink } from "../common/download-link.tsx";
import { isOnline } from "../common/online.ts";
import { useAttempt } from "../common/use-attempt.ts";
import type { SessionProps } from "../play/session.ts";

export function Banners({ session: { link, drawing } }: SessionProps): VNode | null {
  const { refusal, attempt } = useAttempt();
  const trouble = link.storageTrouble.value;
  if (link.status.value.type === "reconnecting") {
    return isOnline.value ? (
      <Setback title="Reconnecting…">
        The server is out of reach. This page carries on by itself when it is back.
      </Setback>
    ) : (
      <Setback title="You are offline" isOffline>
        The world is kept. This page carries on by itself when you are back.
      </Setback>
    );
  }
  if (drawing.isLost.value) {
    return (
      <Setback title="Redrawing…">
        The browser has reset its graphics. If the picture does not come back, reload.
      </Setback>
    );
  }
  if (trouble === null) return null;
  return (
    <div class="panel notice banner" data-kind="storage">
      <HardDrive size={17} />
      <p>
        <strong>This world is not being saved</strong>
        <span class="quiet">{trouble}</span>
        {refusal !== null && <span role="alert">{refusal}</span>}
      </p>
      <DownloadLink href={saveUrl(link.info.id)} onAttempt={attempt}>
        <Download size={17} /> Download
      </DownloadLink>
    </div>
  );
}

function Setback({ title, isOffline, children }: { title: string; isOffline?: boolean; children: string }): VNode {
  return (
    <div class="panel notice banner">
      {isOffline ? <WifiOff size={17} /> : <LoaderCircle class="spinning" size={17} />}
      <p>
        <strong>{title}</strong>
        <span class="quiet">{children}</span>
      </p>
    </div>
  );
}
