/** The notices at the top of the screen, which screen readers also announce. */
import { Lightbulb, UserCog, UserPlus, X, type LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import { ChallengeCard } from "../challenge/challenge-card.tsx";
import { AwayCard } from "../chronicle/away-card.tsx";
import { ENTRY_ICONS } from "../chronicle/entry-icons.ts";
import { IconButton } from "../common/icon-button.tsx";
import type { SessionProps } from "../play/session.ts";
import { Banners } from "./banners.tsx";
import type { Notice, NoticeKind } from "./notice-board.ts";
import "./notices.css";

const ICONS: Record<NoticeKind, LucideIcon> = {
  ...ENTRY_ICONS,
  role: UserCog,
  arrival: UserPlus,
  tip: Lightbulb,
};

export function Notices({ session }: SessionProps): VNode {
  const { notices: board } = session;
  return (
    <div class="notices" role="log" aria-label="Notices" aria-live="polite">
      <Banners session={session} />
      <ChallengeCard session={session} />
      <AwayCard session={session} />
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
    <div class="panel notice" data-kind={kind}>
      <Icon size={17} />
      <p>
        {text.slice(0, start)}
        <strong>
          <bdi>{highlight}</bdi>
        </strong>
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
