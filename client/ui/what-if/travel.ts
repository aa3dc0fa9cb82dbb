/** Going between a world, its past and its forks, with the camera staying where it is. */
import type { Moment } from "../../../shared/protocol/timeline.ts";
import { changeBranch, forkWorld } from "../../net/past.ts";
import { describeTime } from "../clock/clock-words.ts";
import { rememberCamera } from "../director/camera-memory.ts";
import type { Session } from "../play/session.ts";
import { goToMoment, goToWorld } from "../route.ts";
import { slowDown } from "./undoing.ts";

export function liveIdOf({ link: { info } }: Session): string {
  return info.past?.worldId ?? info.id;
}

/** "Day 12 · 14:00". */
export function describeMoment(tick: number): string {
  return describeTime({ tick, paused: true, speed: 1, measuredSpeed: 0 });
}

function carryCamera({ view }: Session, worldId: string): void {
  const viewpoint = view.peek()?.viewpoint();
  if (viewpoint) rememberCamera(worldId, { viewpoint, directing: false });
}

export function lookAtMoment(session: Session, moment: Moment): void {
  carryCamera(session, liveIdOf(session));
  goToMoment(liveIdOf(session), moment);
}

export function enterWorld(session: Session, id: string): void {
  carryCamera(session, id);
  goToWorld(id);
}

export async function enterFork(session: Session, moment: Moment): Promise<void> {
  enterWorld(session, (await forkWorld(liveIdOf(session), moment)).id);
}

export async function rewindTo(session: Session, moment: Moment): Promise<void> {
  const { link, isAskingWhatIf } = session;
  slowDown(link);
  await changeBranch(liveIdOf(session), moment);
  isAskingWhatIf.value = false;
  if (link.info.past) enterWorld(session, liveIdOf(session));
}
