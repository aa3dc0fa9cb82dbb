/** The dialog of an animal's family. */
import type { VNode } from "preact";
import { LargeDialog } from "../common/large-dialog.tsx";
import type { SessionProps } from "../play/session.ts";

export function FamilyDialog({ session }: SessionProps): VNode | null {
  const animal = session.family.value;
  if (!animal) return null;
  return (
    <LargeDialog
      title={`${animal.name}'s family`}
      look="family-dialog"
      load={async () => (await import("./family/family.tsx")).Family}
      props={{ session, id: animal.id }}
      onClose={() => (session.family.value = null)}
    />
  );
}
