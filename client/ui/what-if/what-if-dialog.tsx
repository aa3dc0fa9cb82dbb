/** The dialog of a world's timeline and its comparisons. */
import type { VNode } from "preact";
import { LargeDialog } from "../common/large-dialog.tsx";
import type { SessionProps } from "../play/session.ts";

export function WhatIfDialog({ session }: SessionProps): VNode | null {
  if (!session.isAskingWhatIf.value) return null;
  return (
    <LargeDialog
      title="What if?"
      look="what-if-dialog"
      load={async () => (await import("./what-if.tsx")).WhatIf}
      props={{ session }}
      onClose={() => (session.isAskingWhatIf.value = false)}
    />
  );
}
