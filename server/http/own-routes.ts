/** The routes under /api/me: the worlds of whoever holds a key. */
import { Router } from "express";
import type { OwnWorld } from "../../shared/protocol/http.ts";
import { roleOf } from "../access/permissions.ts";
import { storeChange } from "../access/storing.ts";
import type { Services } from "../services.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import type { MemberRecord, Standing, WorldRecord } from "../store/records.ts";
import { actorOf, identityOf } from "./callers.ts";
import { refuseMethodsBut } from "./errors.ts";
import { freshen, listingOf } from "./listings.ts";

type Membership = Pick<MemberRecord, "standing" | "isSteppedIn" | "isListed">;

const LISTED: readonly Standing[] = ["owner", "host", "player", "spectator"];
const OPERATOR: Membership = { standing: "owner", isSteppedIn: false, isListed: true };

export function ownRoutes(services: Services): Router {
  const { registry, secrets } = services;

  async function membershipsOf(keyHash: string): Promise<{ record: WorldRecord; member: Membership }[]> {
    if (keyHash !== secrets.operatorKeyHash) return registry.store.listWorldsOfMember(keyHash);
    return (await registry.store.listWorlds()).map((record) => ({ record, member: OPERATOR }));
  }

  async function describe(listed: { record: WorldRecord; member: Membership }[]): Promise<OwnWorld[]> {
    const worlds = await freshen(
      listed.map(({ record }) => record),
      services,
    );
    return worlds.map(({ record, audience }, index) => {
      const { member } = listed[index];
      const { settings, usedAtMs } = record;
      const standing = { role: roleOf(member, settings), isOwner: member.standing === "owner" };
      return { ...listingOf(record, audience), visibility: settings.visibility, ...standing, usedAtMs };
    });
  }

  const router = Router();
  router
    .route("/worlds")
    .get(async (request, response) => {
      const listed = (await membershipsOf(identityOf(request))).filter(
        ({ member }) => member.isListed && LISTED.includes(member.standing),
      );
      const worlds = await describe(listed);
      response.json(worlds.sort((one, other) => other.usedAtMs - one.usedAtMs));
    })
    .all(refuseMethodsBut("GET"));
  router
    .route("/worlds/:id")
    .delete(async (request, response) => {
      const world = await registry.open(request.params.id);
      const { member } = actorOf(request, world);
      if (member.record.standing === "owner") {
        throw new StatusRefusal(Status.badRequest, "A world of your own stays on your list until you delete it.");
      }
      member.spend("changes");
      member.record.isListed = false;
      world.members.remember(member);
      await storeChange(world);
      response.json({});
    })
    .all(refuseMethodsBut("DELETE"));
  return router;
}
