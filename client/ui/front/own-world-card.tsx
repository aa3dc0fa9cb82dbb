/** One of your worlds, with what you may do to it. */
import { Download, Globe, ListX, Lock, Pencil, Trash2, UserRound, type LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { HeldWorld } from "../../net/held-worlds.ts";
import { saveUrl } from "../../net/index.ts";
import { DownloadLink } from "../common/download-link.tsx";
import { RefusalLine } from "../common/refusal-line.tsx";
import { useAttempt } from "../common/use-attempt.ts";
import { timeAgo } from "./front-words.ts";
import { WorldCard } from "./world-card.tsx";

interface OwnWorldCardProps {
  world: HeldWorld;
  onTask: (task: "rename" | "remove") => void;
}

export function OwnWorldCard({ world, onTask }: OwnWorldCardProps): VNode {
  const { refusal, attempt } = useAttempt();
  const nameId = useId();
  const isPublic = world.visibility === "public";

  // The name only describes a button: as part of its label, "Playground" would be taken for the Play button.
  function action(label: string, Icon: LucideIcon, task: "rename" | "remove"): VNode {
    return (
      <button type="button" {...iconControl(label, nameId)} onClick={() => onTask(task)}>
        <Icon size={17} />
      </button>
    );
  }

  return (
    <WorldCard world={world} shape="wide" nameId={nameId} detail={timeAgo(Date.now() - world.usedAtMs)}>
      <div class="world-card-foot">
        <span class="quiet world-tag">
          {isPublic ? <Globe size={13} /> : <Lock size={13} />} {isPublic ? "Public" : "Private"}
        </span>
        {!world.isOwner && (
          <span class="quiet world-tag">
            <UserRound size={13} /> A friend’s
          </span>
        )}
        <span class="world-actions">
          {world.role === "host" && action("Rename", Pencil, "rename")}
          <DownloadLink {...iconControl("Download", nameId)} href={saveUrl(world.id)} onAttempt={attempt}>
            <Download size={17} />
          </DownloadLink>
          {world.isOwner ? action("Delete", Trash2, "remove") : action("Take off the list", ListX, "remove")}
        </span>
        <RefusalLine reason={refusal} />
      </div>
    </WorldCard>
  );
}

function iconControl(label: string, describedBy: string): Record<string, string> {
  return { class: "button bare icon", title: label, "aria-label": label, "aria-describedby": describedBy };
}
