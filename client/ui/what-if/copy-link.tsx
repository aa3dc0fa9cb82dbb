/** Copies the link to a moment. Plain HTTP has no clipboard, so there it shows the link instead. */
import { Check, Link } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

export function CopyLink({ url }: { url: string }): VNode {
  const [outcome, setOutcome] = useState({ url: "", isCopied: false });
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setOutcome({ url, isCopied: true });
    } catch {
      setOutcome({ url, isCopied: false });
    }
  }
  const isTried = outcome.url === url;
  if (isTried && !outcome.isCopied) {
    const select = (input: HTMLInputElement | null): void => input?.select();
    return <input class="text-input" aria-label="Link to this moment" readOnly value={url} ref={select} />;
  }
  return (
    <button type="button" class="button" onClick={() => void copy()}>
      {isTried ? <Check size={16} /> : <Link size={16} />} {isTried ? "Copied" : "Copy link"}
    </button>
  );
}
