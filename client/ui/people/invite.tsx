/** The Invite button. It copies the world's link, and shows it too: plain HTTP has no clipboard to copy to. */
import { useSignal } from "@preact/signals";
import { Check, Link } from "lucide-preact";
import type { VNode } from "preact";
import type { WorldSettings } from "../../../shared/protocol/access.ts";
import { worldUrl } from "../../net/index.ts";
import { Popover } from "../common/popover.tsx";
import type { SessionProps } from "../play/session.ts";
import { isLoopback } from "./loopback.ts";

export function Invite({ session: { link, guide } }: SessionProps): VNode {
  const url = new URL(worldUrl(link.info.id), location.href).href;
  const copied = useSignal(false);

  async function copy(): Promise<void> {
    guide.progress.learn("invite");
    try {
      await navigator.clipboard.writeText(url);
      copied.value = true;
    } catch {
      copied.value = false;
    }
  }

  return (
    <>
      <button
        type="button"
        class="button primary invite"
        popovertarget="invite"
        data-hinted={guide.control.value === "invite"}
        onClick={() => void copy()}
      >
        <Link size={16} /> Invite
      </button>
      <Popover id="invite" title="Invite a friend">
        <p>{describeWelcome(link.settings.value)}</p>
        <input
          class="text-input"
          aria-label="Link to this world"
          readOnly
          autofocus
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
        <p class="invite-status" role="status">
          {copied.value && <Check size={17} />}
          {copied.value ? "Copied. Paste it to a friend." : "Copy the link, and send it to a friend."}
        </p>
        {isLoopback(url) && (
          <p class="quiet">
            This address works only on this computer. For friends on your network, restart the server with{" "}
            <code>--host 0.0.0.0</code>: the world is kept, and this page comes back by itself. Then send the link with
            this computer’s network address in place of <code>{new URL(url).hostname}</code>.
          </p>
        )}
      </Popover>
    </>
  );
}

function describeWelcome({ visibility, locked }: WorldSettings): string {
  if (locked) return "The world is locked: anyone new who opens this link watches, until a host makes them a player.";
  if (visibility === "public") return "Anyone who opens this link watches, and can join in on a small budget.";
  return "Anyone who opens this link is in the world with you, with every tool.";
}
