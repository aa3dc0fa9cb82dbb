/** Moving a live world onto a new branch. Whatever fails on the way leaves it as it was. */
import { describeTick, type Branching, type Moment } from "../../../shared/protocol/timeline.ts";
import { countOf } from "../../../shared/protocol/words.ts";
import { Status, StatusRefusal } from "../../status-refusal.ts";
import { branchOff, liveBranchOf } from "../../store/branches.ts";
import { StoreError } from "../../store/store.ts";
import { reportOf, untoldActs } from "../chronicle-lines.ts";
import type { HostedWorld } from "../hosted-world.ts";
import type { Happening } from "../replay.ts";
import { storageRefusal } from "../storage-trouble.ts";
import type { WorldDescription } from "../thread-protocol.ts";
import { lineUpTo, Past, type Route } from "./past.ts";
import { asRefusal, play, type Rebuilt, type Replays } from "./replays.ts";
import { describeRules } from "./timeline.ts";

/** The world plays on while the moment is worked out. A moment `without` some strokes is carried on up to the present. */
export async function changeBranch(
  world: HostedWorld,
  moment: Moment,
  name: string,
  replays: Replays,
): Promise<Branching> {
  world.refuseWhenClosed();
  if (world.isChangingBranch)
    throw new StatusRefusal(Status.tooMany, "This world is already being rewound. Try again in a moment.");
  world.isChangingBranch = true;
  try {
    const past = new Past(await replays.readArchive(world), moment.branch);
    const route = past.routeTo(moment);
    const leftBranch = liveBranchOf(world.record).id;
    const rebuilt = await replays.rebuild(world, past, route, null);
    const commit = (now: WorldDescription): void => {
      world.refuseWhenClosed();
      takeOver(world, { past, route, rebuilt, now, name });
    };
    await world.keeper
      .changeOver(rebuilt.thread, () => catchUp(world, past, route, rebuilt, replays), commit)
      .catch((error: unknown) => {
        rebuilt.thread.stop();
        throw error instanceof StoreError ? storageRefusal(error, "Nothing was changed") : asRefusal(error, past);
      });
    return { tick: rebuilt.replay.status.tick, branch: leftBranch + 1, leftBranch };
  } finally {
    world.isChangingBranch = false;
  }
}

/** Plays what has happened since the archive was read. */
async function catchUp(
  world: HostedWorld,
  past: Past,
  { detour }: Route,
  rebuilt: Rebuilt,
  replays: Replays,
): Promise<void> {
  if (!detour) return;
  const since = await replays.readLog(world.id, past.record.lastLogSerial);
  const kept = since.filter(({ memberId }) => memberId !== detour.memberId);
  detour.struck += since.length - kept.length;
  rebuilt.lost += await play(rebuilt.replay, kept, world.record.tick);
}

interface Takeover {
  past: Past;
  route: Route;
  rebuilt: Rebuilt;
  now: WorldDescription;
  name: string;
}

function takeOver(world: HostedWorld, takeover: Takeover): void {
  const { record, chronicle } = world;
  const { past, route, rebuilt, now, name } = takeover;
  const untold = untoldActs(lineUpTo(past.line, route.mark), chronicle.everything, past.log);
  const text = describe(takeover, record.tick);
  const end = { tick: record.tick, logSerial: record.lastLogSerial, checkpointSerial: record.lastCheckpointSerial };
  record.branches = branchOff(record, { ...end, cause: route.detour ? "repair" : "rewind", name }, route.mark);
  Object.assign(record, { tick: now.tick, counts: now.counts });
  Object.assign(record.rules, now.rules);
  chronicle.followBranch();
  for (const { report, serial } of untold) chronicle.addAct(report, serial);
  for (const happening of rebuilt.replay.happenings) retell(world, happening);
  chronicle.note("branch", 2, text);
  world.noteUse();
  world.emit("branch");
}

function retell(world: HostedWorld, happening: Happening): void {
  if ("note" in happening) return world.chronicle.add([happening.note]);
  const { entry } = happening;
  const { deed, tick, name } = entry;
  world.addToLog(entry);
  const report = reportOf(entry);
  if (report) world.chronicle.addAct(report);
  if (deed.type !== "rules") return;
  world.chronicle.add([
    { tick, kind: "rules", weight: 2, text: `${name} ${describeRules(deed.rules, world.record)}.` },
  ]);
}

function describe({ past, route: { detour, mark }, rebuilt: { lost }, name }: Takeover, fromTick: number): string {
  if (detour) {
    const loss = lost > 0 ? ` Without them, ${countOf(lost, "act")} of others could not be done.` : "";
    return `${name} struck out ${countOf(detour.struck, "act")} by ${detour.name}, since ${describeTick(mark.tick)}.${loss}`;
  }
  if (past.isLive) return `${name} rewound the world from ${describeTick(fromTick)} to ${describeTick(mark.tick)}.`;
  return `${name} took the world to ${describeTick(mark.tick)} of a future that it had left.`;
}
