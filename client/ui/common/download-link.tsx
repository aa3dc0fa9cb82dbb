/** A link to one of a world's files, which says why if the server will not send it. */
import type { AriaAttributes, ComponentChildren, VNode } from "preact";
import { fetchFile } from "../../net/download.ts";
import { offerFile } from "./offer-file.ts";
import type { Attempt } from "./use-attempt.ts";

interface DownloadLinkProps extends AriaAttributes {
  children: ComponentChildren;
  href: string;
  /** Its owner shows the refusal. */
  onAttempt: Attempt["attempt"];
}

export function DownloadLink({ onAttempt, ...anchor }: DownloadLinkProps): VNode {
  function download(event: MouseEvent): void {
    event.preventDefault();
    onAttempt(async () => offerFile(await fetchFile(anchor.href)));
  }
  return <a class="button" {...anchor} download onClick={download} />;
}
