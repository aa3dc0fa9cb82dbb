/** The server's own secrets, made at its first start. Processes that share a database share them. */
import { hashKey, newKey } from "./keys.ts";
import type { Store } from "./store/store.ts";

const OPERATOR_KEY_HASH = "operatorKeyHash";

export interface Secrets {
  operatorKeyHash: string;
  /** Keeps one server's hashes of addresses from being matched with another's. */
  addressSalt: string;
}

/** `newOperatorKey` is set only when one has just been made. It cannot be had again. */
export async function loadSecrets(
  store: Store,
  renew: boolean,
): Promise<{ secrets: Secrets; newOperatorKey: string | null }> {
  const addressSalt = await store.settleSetting("addressSalt", newKey());
  const key = newKey();
  if (renew) await store.writeSetting(OPERATOR_KEY_HASH, hashKey(key));
  const operatorKeyHash = await store.settleSetting(OPERATOR_KEY_HASH, hashKey(key));
  return { secrets: { operatorKeyHash, addressSalt }, newOperatorKey: operatorKeyHash === hashKey(key) ? key : null };
}

export function readOperatorKeyHash(store: Store): Promise<string | null> {
  return store.readSetting(OPERATOR_KEY_HASH);
}
