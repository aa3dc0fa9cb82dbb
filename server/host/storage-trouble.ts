/** How a failure of the store is put to players. */
import { Status, StatusRefusal } from "../status-refusal.ts";
import { StoreError } from "../store/store.ts";

function causeOf(failure: unknown): string {
  return failure instanceof StoreError ? failure.message : "the server's storage failed";
}

export function describeStorageTrouble(failure: unknown): string {
  return `This world cannot be saved just now, because ${causeOf(failure)}. Its last good save is kept.`;
}

/** `outcome` says what became of the request, as in "Nothing was changed". */
export function storageRefusal(failure: unknown, outcome: string): StatusRefusal {
  return new StatusRefusal(Status.noStorage, `${outcome}, because ${causeOf(failure)}. Tell the server's operator.`);
}
