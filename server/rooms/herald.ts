/** Tells the people in a room what happens in its world, by message. What changes all the time is in the state instead. */
import type { Access } from "../../shared/protocol/access.ts";
import type { Census } from "../../shared/protocol/census.ts";
import type { ChronicleChange } from "../../shared/protocol/chronicle.ts";
import { chunkAt } from "../../shared/protocol/chunks.ts";
import { KICKED } from "../../shared/protocol/endings.ts";
import { applyHistoryChange } from "../../shared/protocol/history.ts";
import { writeCensuses } from "../../shared/protocol/layouts/censuses.ts";
import type { ActReport, ChatLine, ServerMessages } from "../../shared/protocol/messages.ts";
import type { Member } from "../access/member.ts";
import { accessOf, denialsOf, WATCHER_ACCESS } from "../access/permissions.ts";
import type { HostedWorld } from "../host/hosted-world.ts";
import type { Frame } from "../host/thread-protocol.ts";
import { encodeMessage, type Viewer } from "./viewer.ts";

export class Herald {
  readonly #world: HostedWorld;
  readonly #viewers: ReadonlyMap<unknown, Viewer>;
  #history: readonly Census[] = [];
  /** Once for all who join on one day. */
  #packedHistory: Uint8Array | null = null;
  #acts: ActReport[] = [];
  #chronicleChanges: ChronicleChange[] = [];
  #hasBranched = false;

  constructor(world: HostedWorld, viewers: ReadonlyMap<unknown, Viewer>) {
    this.#world = world;
    this.#viewers = viewers;
  }

  readonly noteAct = (report: ActReport): void => {
    if (this.#viewers.size > 0) this.#acts.push(report);
    const chunk = chunkAt(this.#world.record.facts, report.x, report.y);
    for (const { life } of this.#viewers.values()) if (life.has(chunk)) life.hurry();
  };

  readonly noteChronicle = (change: ChronicleChange): void => {
    if (this.#viewers.size > 0) this.#chronicleChanges.push(change);
  };

  readonly noteBranch = (): void => {
    this.#hasBranched = true;
    this.#acts = [];
    for (const { life } of this.#viewers.values()) life.startAfresh();
    this.startAfresh();
  };

  /** The next frame carries the whole history. */
  startAfresh(): void {
    this.#history = [];
    this.#packedHistory = null;
  }

  /** After the patch, so that what a message tells of can already be seen. */
  tellNews({ history, events }: Frame): void {
    if (history) {
      this.#history = applyHistoryChange(this.#history, history);
      this.#packedHistory = null;
    }
    if (this.#hasBranched) this.#tellBranch();
    else if (history) this.tellAll("history", { ...history, added: writeCensuses(history.added) });
    for (const report of this.#acts.splice(0)) this.tellAll("act", report);
    for (const event of events) this.tellAll("event", event);
    const changes = this.#chronicleChanges.splice(0);
    if (changes.length > 0) {
      const written = new Map(changes.flatMap((change) => change.written).map((entry) => [entry.id, entry]));
      this.tellAll("chronicle", {
        written: [...written.values()],
        droppedIds: changes.flatMap((change) => change.droppedIds),
      });
    }
    for (const viewer of this.#viewers.values()) if (!viewer.isWelcomed && viewer.hasState) this.#welcome(viewer);
  }

  tellAll<Type extends keyof ServerMessages>(type: Type, payload: ServerMessages[Type]): void {
    const message = encodeMessage(type, payload);
    for (const viewer of this.#viewers.values()) if (viewer.isWelcomed) viewer.sendEncoded(message);
  }

  tellChat(line: ChatLine): void {
    for (const viewer of this.#viewers.values())
      if (viewer.isWelcomed && this.#hearsChat(viewer)) viewer.send("chat", line);
  }

  /** To the tabs of one member, or to everybody. Whoever has been kicked is told, and shown out. */
  tellAccess(isConcerned: (member: Member) => boolean = () => true): void {
    for (const viewer of this.#viewers.values()) {
      const member = viewer.admission?.player.member;
      if (!member || !isConcerned(member)) continue;
      if (member.record.standing === "kicked") viewer.dismiss("ended", KICKED);
      else if (viewer.isWelcomed) viewer.send("access", this.#accessOf(viewer));
    }
  }

  #tellBranch(): void {
    const { chronicle, record } = this.#world;
    this.#hasBranched = false;
    this.#chronicleChanges = [];
    this.tellAll("branch", { history: this.#packHistory(), chronicle: chronicle.entries, rules: record.rules });
  }

  #welcome(viewer: Viewer): void {
    const { record, chronicle, chat, storageTrouble } = this.#world;
    const { admission } = viewer;
    viewer.isWelcomed = true;
    viewer.send("welcome", {
      world: record.facts,
      settings: record.settings,
      rules: record.rules,
      access: this.#accessOf(viewer),
      history: this.#packHistory(),
      chronicle: admission || record.facts.past ? chronicle.entries : [],
      chat: this.#hearsChat(viewer) ? chat.lines : [],
      storageTrouble,
      player: admission && { id: admission.player.id, key: admission.key },
    });
  }

  #packHistory(): Uint8Array {
    return (this.#packedHistory ??= writeCensuses(this.#history));
  }

  #accessOf({ admission }: Viewer): Access {
    const { record, members } = this.#world;
    return admission ? accessOf(admission.player.member, record.settings, members) : WATCHER_ACCESS;
  }

  /** Somebody who has been locked out could otherwise listen in from a new browser. */
  #hearsChat({ admission }: Viewer): boolean {
    return admission !== null && denialsOf(admission.player.member.record, this.#world.record.settings).chat === null;
  }
}
