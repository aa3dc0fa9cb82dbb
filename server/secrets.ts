/** The server's own secrets, made at its first start. */
import { hashKey, newKey } from "./keys.ts";
import type { Store } from "./store/store.ts";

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
  let addressSalt = await store.readSetting("addressSalt");
  if (addressSalt === null) await store.writeSetting("addressSalt", (addressSalt = newKey()));
  const knownHash = renew ? null : await store.readSetting("operatorKeyHash");
  if (knownHash !== null) return { secrets: { operatorKeyHash: knownHash, addressSalt }, newOperatorKey: null };
  const newOperatorKey = newKey();
  const operatorKeyHash = hashKey(newOperatorKey);
  await store.writeSetting("operatorKeyHash", operatorKeyHash);
  return { secrets: { operatorKeyHash, addressSalt }, newOperatorKey };
}
