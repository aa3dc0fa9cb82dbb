/** How many of each role one world takes. Each has seats of its own, so that a crowd never keeps out a host or a friend. */
import { KICKED } from "../../shared/protocol/endings.ts";
import type { Actor, Member } from "../access/member.ts";
import { isVisitor, roleOf } from "../access/permissions.ts";
import type { HostedWorld } from "../host/hosted-world.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import type { MemberRecord } from "../store/records.ts";

/** Visitors sit among the spectators. */
function sectionOf(person: MemberRecord, { record }: HostedWorld): "hosts" | "players" | "spectators" {
  if (roleOf(person, record.settings) === "host") return "hosts";
  return person.standing === "player" ? "players" : "spectators";
}

export function refuseWithoutSeat(world: HostedWorld, newcomer: MemberRecord, present: readonly Actor[]): void {
  if (newcomer.standing === "kicked") throw new StatusRefusal(Status.forbidden, KICKED);
  const { hostsPerWorld, playersPerWorld, spectatorsPerWorld } = world.limits;
  const section = sectionOf(newcomer, world);
  const seats = { hosts: hostsPerWorld, players: playersPerWorld, spectators: spectatorsPerWorld }[section];
  if (present.filter(({ member }) => sectionOf(member.record, world) === section).length < seats) return;
  throw new StatusRefusal(Status.full, `This world is full, with ${seats} ${section}. Wait for one to leave.`);
}

export function hasVisitorSeat({ record, limits }: HostedWorld, visitor: Member, present: readonly Actor[]): boolean {
  const others = present.filter(({ member }) => member !== visitor && isVisitor(member.record, record.settings));
  return others.length < limits.visitorsPerWorld;
}
