/** Moving worlds between devices: this browser's recovery link, and the keys that it has been given. */
import { Check, Copy, ShieldAlert } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { frontPageUrl } from "../../net/index.ts";
import { recoveryLink } from "../../net/recovery-link.ts";
import { Dialog } from "../common/dialog.tsx";
import { isLoopback } from "../people/loopback.ts";
import { AddedKeys } from "./added-keys.tsx";
import { heldKeys } from "./world-lists.ts";
import "./dialog.css";

export function KeysDialog({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog look="front-dialog" title="Your worlds on other devices" onClose={onClose}>
      {() => (
        <>
          <RecoveryLink key={heldKeys.value.join()} keys={heldKeys.value} />
          <AddedKeys />
        </>
      )}
    </Dialog>
  );
}

function RecoveryLink({ keys }: { keys: readonly string[] }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState<boolean | null>(null);
  const link = recoveryLink(frontPageUrl(), keys);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // Plain HTTP has no clipboard API, but the older command still works there.
      field.current?.select();
      setCopied(document.execCommand("copy"));
    }
  }

  return (
    <section>
      <p>Open this link on another device, and your worlds are there too. Keep it in case this browser is cleared.</p>
      <div class="field-row">
        <input
          ref={field}
          class="text-input secret"
          aria-label="Recovery link"
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class="button primary" aria-live="polite" onClick={() => void copy()}>
          {isCopied ? <Check size={16} /> : <Copy size={16} />} {isCopied ? "Copied" : "Copy link"}
        </button>
      </div>
      {isCopied === false && <p role="alert">This browser would not copy it. It is selected: copy it yourself.</p>}
      <p class="secret-warning">
        <ShieldAlert size={20} />
        <span>
          <strong>This link is a secret, unlike an invite.</strong> Whoever has it can change or delete all your worlds
          {keys.length > 1 && ", and gets the keys below too"}. To bring a friend, use Invite inside a world.
        </span>
      </p>
      {isLoopback(link) && (
        <p class="quiet">
          This address works only on this computer. On another, open the game at its network address, and paste the link
          into the field below.
        </p>
      )}
    </section>
  );
}
