/** The notices at the top of the screen, which screen readers also announce. */
import {
  Dna,
  Footprints,
  Lightbulb,
  LoaderCircle,
  Skull,
  TriangleAlert,
  UserPlus,
  X,
  type LucideIcon,
} from "lucide-preact";
import type { VNode } from "preact";
import { IconButton } from "../common/icon-button.tsx";
import type { SessionProps } from "../play/session.ts";
import type { Notice, NoticeKind } from "./notice-board.ts";
import "./notices.css";

const ICONS: Record<NoticeKind, LucideIcon> = {
  extinction: Skull,
  immigration: Footprints,
  trait: Dna,
  arrival: UserPlus,
  refusal: TriangleAlert,
  tip: Lightbulb,
};

export function Notices({ session: { link, notices: board } }: SessionProps): VNode {
  return (
    <div class="notices" role="log" aria-label="Notices" aria-live="polite">
      {link.status.value.type === "reconnecting" && (
        <div class="panel notice refusal">
          <LoaderCircle class="spinning" size={17} />
          <p>Connection lost. Reconnecting…</p>
        </div>
      )}
      {board.notices.value.map((notice) => (
        <NoticeCard key={notice.key} notice={notice} onDismiss={() => board.dismiss(notice.key)} />
      ))}
    </div>
  );
}

function NoticeCard({ notice, onDismiss }: { notice: Notice; onDismiss: () => void }): VNode {
  const { kind, text, highlight = "", show } = notice;
  const Icon = ICONS[kind];
  const start = text.indexOf(highlight);
  return (
    <div class={`panel notice ${kind}`}>
      <Icon size={17} />
      <p>
        {text.slice(0, start)}
        <strong>{highlight}</strong>
        {text.slice(start + highlight.length)}
      </p>
      {show && (
        <button type="button" class="button" onClick={show}>
          Show
        </button>
      )}
      <IconButton icon={X} label="Dismiss" onClick={onDismiss} />
    </div>
  );
}
