/** The files that a world offers: itself, its rules, its terrain, and its logs. */
import { Download, FileSliders, Mountain } from "lucide-preact";
import type { VNode } from "preact";
import { LOG_NAMES, LOG_WINDOW } from "../../../shared/content/logs.ts";
import { capitalise } from "../../../shared/protocol/words.ts";
import { logUrl, presetUrl, saveUrl, terrainUrl } from "../../net/index.ts";
import { formatCount } from "../common/words.ts";

export function Downloads({ worldId }: { worldId: string }): VNode {
  return (
    <>
      <a class="button" href={saveUrl(worldId)} download>
        <Download size={17} /> Download this world
      </a>
      <a class="button" href={presetUrl(worldId)} download>
        <FileSliders size={17} /> Download its rules as a preset
      </a>
      <a class="button" href={terrainUrl(worldId)} download>
        <Mountain size={17} /> Download its terrain as a PNG
      </a>
      <section aria-labelledby="logs-title">
        <h3 id="logs-title">Logs for a spreadsheet</h3>
        <div class="log-links">
          {LOG_NAMES.map((name) => (
            <a key={name} class="button" href={logUrl(worldId, name)} download aria-label={`Download ${name} as CSV`}>
              {capitalise(name)}
            </a>
          ))}
        </div>
        <p class="quiet">
          The overview covers the world’s whole life. Individuals and deaths cover the last {LOG_WINDOW.days} days, or
          as many as fit in {formatCount(LOG_WINDOW.rows)} rows. Each file’s name gives its days.
        </p>
      </section>
    </>
  );
}
