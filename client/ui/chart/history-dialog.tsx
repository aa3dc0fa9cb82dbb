/** The dialog of a world's whole history. */
import type { VNode } from "preact";
import { LargeDialog } from "../common/large-dialog.tsx";
import type { SessionProps } from "../play/session.ts";

export function HistoryDialog({ session }: SessionProps): VNode | null {
  const opening = session.history.value;
  if (!opening) return null;
  return (
    <LargeDialog
      title="History"
      look="history-dialog"
      load={async () => (await import("./history/history.tsx")).History}
      props={{ session, opening }}
      onClose={() => (session.history.value = null)}
    />
  );
}
