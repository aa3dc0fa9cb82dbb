/** The panel under the clock: the chronicle, a private world's chat, and the way to the tree of life. It folds to its tabs. */
import { ChevronUp, MessageCircle, Network, ScrollText, type LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import { Chat, ChatPreview } from "../chat/chat.tsx";
import { useChatKey } from "../chat/use-chat-key.ts";
import { IconButton } from "../common/icon-button.tsx";
import type { JournalPage, SessionProps } from "../play/session.ts";
import { WhatIfButtons } from "../what-if/what-if-buttons.tsx";
import { Chronicle } from "./chronicle.tsx";
import "./journal.css";

export function Journal({ session }: SessionProps): VNode {
  const { link, journal, conversation } = session;
  const hasChat = link.settings.value.visibility === "private" && !link.info.past;
  const page = journal.value;
  useChatKey(session);

  return (
    <section class="panel journal" aria-label={hasChat ? "Chronicle and chat" : "Chronicle"} data-page={page}>
      <header>
        <Tab session={session} page="chronicle" icon={ScrollText} label="Chronicle" />
        {hasChat && (
          <Tab session={session} page="chat" icon={MessageCircle} label="Chat" unread={conversation.unread.value} />
        )}
        {link.rules.value.flora === "evolving" && (
          <button
            type="button"
            class="button bare journal-tab"
            aria-haspopup="dialog"
            onClick={() => (session.tree.value = { lineage: null })}
          >
            <Network size={16} /> <span class="journal-word">Tree of life</span>
          </button>
        )}
        {!link.info.past && <WhatIfButtons session={session} />}
        {page && <IconButton icon={ChevronUp} label="Fold away" onClick={() => (journal.value = null)} />}
      </header>
      {page === "chronicle" && <Chronicle session={session} />}
      {page === "chat" && <Chat session={session} />}
      {hasChat && <ChatPreview session={session} />}
    </section>
  );
}

interface TabProps extends SessionProps {
  page: JournalPage;
  icon: LucideIcon;
  label: string;
  unread?: number;
}

function Tab({ session: { journal }, page, icon: Icon, label, unread = 0 }: TabProps): VNode {
  const isOpen = journal.value === page;
  return (
    <button
      type="button"
      class="button bare journal-tab"
      aria-expanded={isOpen}
      onClick={() => (journal.value = isOpen ? null : page)}
    >
      <Icon size={16} /> <span class="journal-word">{label}</span>
      {unread > 0 && (
        <span class="unread">
          {unread}
          <span class="screen-reader-only"> unread</span>
        </span>
      )}
    </button>
  );
}
