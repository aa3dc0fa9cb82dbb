/** How a failure of the store is put to players. */
import { Status, StatusRefusal } from "../status-refusal.ts";
import { isTrouble, StoreError, TROUBLE_CLAUSES } from "../store/store.ts";

export const MOVED = new StatusRefusal(
  Status.unavailable,
  "This world is moving to another server. Try again in a moment.",
);
export const STANDING_STILL = `This world stands still, because ${TROUBLE_CLAUSES.unreachable}. It will go on by itself.`;

function causeOf(failure: unknown): string {
  return failure instanceof StoreError ? failure.message : "the server's storage failed";
}

export function describeStorageTrouble(failure: unknown): string {
  return `This world cannot be saved just now, because ${causeOf(failure)}. Its last good save is kept.`;
}

/** `outcome` says what became of the request, as in "Nothing was changed". */
export function storageRefusal(failure: unknown, outcome: string): StatusRefusal {
  if (isTrouble(failure, "leaseLost")) return MOVED;
  if (isTrouble(failure, "unreachable"))
    return new StatusRefusal(Status.unavailable, `${outcome}, because ${causeOf(failure)}.`);
  return new StatusRefusal(Status.noStorage, `${outcome}, because ${causeOf(failure)}. Tell the server's operator.`);
}
