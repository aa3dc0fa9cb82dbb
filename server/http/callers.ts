/** Who sent a request: their address, and their key. */
import { createHmac } from "node:crypto";
import type { Request } from "express";
import ipaddr from "ipaddr.js";
import { KEY_PATTERN, KEY_SHAPE } from "../../shared/protocol/http.ts";
import type { Actor } from "../access/member.ts";
import { roleOf } from "../access/permissions.ts";
import type { HostedWorld } from "../host/hosted-world.ts";
import { hashKey } from "../keys.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";

/** Whatever a proxy has claimed that is no address counts as one. */
export function ipOf({ ip = "" }: Pick<Request, "ip">): string {
  return ipaddr.isValid(ip) ? ip : "unknown";
}

/** One household has a whole /64 of IPv6 addresses, so they count as one. */
export function addressOf({ ip = "" }: Pick<Request, "ip">): string {
  if (!ipaddr.isValid(ip)) return "unknown";
  const address = ipaddr.process(ip);
  return address instanceof ipaddr.IPv6 ? `${address.parts.slice(0, 4).join(":")}/64` : address.toString();
}

/** What is stored in place of an address. */
export function hashAddress(address: string, salt: string): string {
  return createHmac("sha256", salt).update(address).digest("base64");
}

function keyOf(request: Request): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.get("Authorization") ?? "")?.[1];
}

function requireKey(request: Request): string {
  const key = keyOf(request);
  if (key !== undefined) return key;
  throw new StatusRefusal(
    Status.noKey,
    'This needs a key, such as the world\'s hostKey, sent as "Authorization: Bearer KEY".',
  );
}

/** For a key that the server need not know yet. */
export function identityOf(request: Request): string {
  const key = requireKey(request);
  if (KEY_PATTERN.test(key)) return hashKey(key);
  throw new StatusRefusal(Status.badRequest, `A key must be ${KEY_SHAPE}.`);
}

export function optionalIdentityOf(request: Request): string | undefined {
  return keyOf(request) === undefined ? undefined : identityOf(request);
}

export function isOwnerOf(request: Request, world: HostedWorld): boolean {
  const key = keyOf(request);
  return key !== undefined && world.members.byKey(hashKey(key))?.record.standing === "owner";
}

export function isHostOf(request: Request, world: HostedWorld): boolean {
  const key = keyOf(request);
  const member = key === undefined ? undefined : world.members.byKey(hashKey(key));
  return !!member && roleOf(member.record, world.record.settings) === "host";
}

export function actorOf(request: Request, world: HostedWorld): Actor {
  const member = world.members.byKey(hashKey(requireKey(request)));
  if (member) return { member, id: member.id, name: member.record.name || "Host" };
  throw new StatusRefusal(Status.forbidden, "That is not this world's key. Use the hostKey from when it was made.");
}
