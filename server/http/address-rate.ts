/** A rate limit that each address has to itself. */
import type { Request } from "express";
import { RecentMap } from "../recent-map.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import { TokenBucket } from "../token-bucket.ts";
import { addressOf } from "./callers.ts";

const REMEMBERED_ADDRESSES = 10_000;

/** Returns a function that takes one from the allowance of a request's sender, or refuses. */
export function addressRate(things: string, burst: number, perSecond: number): (request: Request) => void {
  const buckets = new RecentMap<string, TokenBucket>(REMEMBERED_ADDRESSES);
  return (request) => {
    const address = addressOf(request);
    const bucket = buckets.get(address) ?? new TokenBucket(burst, perSecond);
    buckets.set(address, bucket);
    if (bucket.take()) return;
    throw new StatusRefusal(Status.tooMany, `Too many ${things} from this address. Wait a few seconds and try again.`);
  };
}
