/** The limits on how many worlds there are, and how many of them are public. Requests in flight count too. */
import { countOf } from "../../shared/protocol/words.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import type { ServerLimits } from "../limits.ts";
import type { Claim, ClaimBook, Store } from "../store/store.ts";

/** New worlds stop well short of a full store, so that those already there can go on being saved. */
const NEW_WORLD_SHARE = 0.8;

/** For a process that has its store to itself. */
function ownClaimBook(): ClaimBook {
  const inFlight = new Set<Claim>();
  return {
    holding(claim, work) {
      const earlier = [...inFlight];
      inFlight.add(claim);
      return work(earlier).finally(() => inFlight.delete(claim));
    },
  };
}

export class Quotas {
  readonly #store: Store;
  readonly #limits: ServerLimits;
  readonly #claims: ClaimBook;

  constructor(store: Store, limits: ServerLimits, claims: ClaimBook = ownClaimBook()) {
    this.#store = store;
    this.#limits = limits;
    this.#claims = claims;
  }

  /** Holds the claim until `work`, which must store what it makes, has finished. */
  within<Result>(claim: Claim, work: () => Promise<Result>): Promise<Result> {
    return this.#claims.holding(claim, async (earlier) => {
      if (claim.isNew) await this.#checkNew(claim, earlier);
      if (claim.publicSideTiles !== null) await this.#checkPublic(claim, claim.publicSideTiles, earlier);
      return work();
    });
  }

  async #checkNew({ addressHash }: Claim, earlier: Claim[]): Promise<void> {
    const { worlds, worldsPerAddress, dataMb } = this.#limits;
    const coming = earlier.filter(({ isNew }) => isNew);
    const usage = await this.#store.usage();
    if (usage.worlds + coming.length >= worlds) {
      throw tooMany(
        `This server is full: it keeps at most ${countOf(worlds, "world")}. Delete one of yours, or ask its operator.`,
      );
    }
    if (usage.bytes > dataMb * 1024 * 1024 * NEW_WORLD_SHARE) {
      throw tooMany("This server's storage is nearly full. Delete a world of yours, or ask its operator.");
    }
    if (addressHash === null) return;
    const comingFromHere = coming.filter((other) => other.addressHash === addressHash).length;
    if ((await this.#store.countWorldsFrom(addressHash)) + comingFromHere >= worldsPerAddress) {
      throw tooMany(
        `This server keeps at most ${countOf(worldsPerAddress, "world")} for each address. Delete one to make another.`,
      );
    }
  }

  async #checkPublic({ addressHash }: Claim, sideTiles: number, earlier: Claim[]): Promise<void> {
    const { publicWorlds, publicWorldsPerAddress, publicSideTiles } = this.#limits;
    if (sideTiles > publicSideTiles) {
      const reason = `A public world here can be at most ${publicSideTiles} tiles a side, not ${sideTiles}. Keep it private.`;
      throw new StatusRefusal(Status.badRequest, reason);
    }
    const coming = earlier.filter((other) => other.publicSideTiles !== null);
    const hosts = [...(await this.#store.listPublicWorlds()), ...coming].filter((other) => other.addressHash !== null);
    if (hosts.length >= publicWorlds) {
      throw tooMany(
        `Hosts may run ${countOf(publicWorlds, "public world")} here, and there is no room. Keep it private.`,
      );
    }
    if (hosts.filter((other) => other.addressHash === addressHash).length >= publicWorldsPerAddress) {
      throw tooMany(
        `Each address may have ${countOf(publicWorldsPerAddress, "public world")} here. Make one of them private first.`,
      );
    }
  }
}

function tooMany(reason: string): StatusRefusal {
  return new StatusRefusal(Status.tooMany, reason);
}
