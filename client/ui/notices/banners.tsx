/** Notices that stay for as long as their cause does: a lost connection, and a server that cannot save. */
import { Download, HardDrive, LoaderCircle } from "lucide-preact";
import type { VNode } from "preact";
import { saveUrl } from "../../net/index.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { DownloadLink } from "../common/download-link.tsx";
import { useAttempt } from "../common/use-attempt.ts";

export function Banners({ link }: { link: WorldLink }): VNode | null {
  const { refusal, attempt } = useAttempt();
  const trouble = link.storageTrouble.value;
  if (link.status.value.type === "reconnecting") {
    return (
      <div class="panel notice banner">
        <LoaderCircle class="spinning" size={17} />
        <p>
          <strong>Reconnecting…</strong>
          <span class="quiet">The server is out of reach. This page carries on by itself when it is back.</span>
        </p>
      </div>
    );
  }
  if (trouble === null) return null;
  return (
    <div class="panel notice banner storage">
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
