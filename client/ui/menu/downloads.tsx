/** The files that a world offers: itself, its rules, its terrain, and its logs. */
import { Download, FileSliders, Mountain } from "lucide-preact";
import type { VNode } from "preact";
import { LOG_NAMES, LOG_WINDOW } from "../../../shared/content/logs.ts";
import { capitalise } from "../../../shared/protocol/words.ts";
import { logUrl, presetUrl, saveUrl, terrainUrl } from "../../net/index.ts";
import { DownloadLink } from "../common/download-link.tsx";
import { RefusalLine } from "../common/refusal-line.tsx";
import { useAttempt } from "../common/use-attempt.ts";
import { formatCount } from "../common/words.ts";

export function Downloads({ worldId }: { worldId: string }): VNode {
  const { busy, refusal, attempt } = useAttempt();
  return (
    <>
      <DownloadLink href={saveUrl(worldId)} onAttempt={attempt}>
        <Download size={17} /> Download this world
      </DownloadLink>
      <DownloadLink href={presetUrl(worldId)} onAttempt={attempt}>
        <FileSliders size={17} /> Download its rules as a preset
      </DownloadLink>
      <DownloadLink href={terrainUrl(worldId)} onAttempt={attempt}>
        <Mountain size={17} /> Download its terrain as a PNG
      </DownloadLink>
      <section aria-labelledby="logs-title">
        <h3 id="logs-title">Logs for a spreadsheet</h3>
        <div class="log-links">
          {LOG_NAMES.map((name) => (
            <DownloadLink
              key={name}
              href={logUrl(worldId, name)}
              onAttempt={attempt}
              aria-label={`Download ${name} as CSV`}
            >
              {capitalise(name)}
            </DownloadLink>
          ))}
        </div>
        <p class="quiet">
          The overview covers the world’s whole life. Individuals and deaths cover the last {LOG_WINDOW.days} days, or
          as many as fit in {formatCount(LOG_WINDOW.rows)} rows. Each file’s name gives its days.
        </p>
      </section>
      {busy && (
        <p class="quiet" role="status">
          Fetching the file…
        </p>
      )}
      <RefusalLine reason={refusal} />
    </>
  );
}
