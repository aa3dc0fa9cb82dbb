/** Takes offered keys into the keyring, once the server has said what they open. */
import { uniteWorlds, type KeyWorlds } from "./held-worlds.ts";
import { OWN_KEY_LENGTH, type Keyring } from "./keyring.ts";
import type { OfferedKeys } from "./recovery-link.ts";

export interface Recovery {
  /** Null when the server could not be asked. */
  worldsFound: number | null;
  keysWithoutRoom: number;
  isDamaged: boolean;
}

export async function recover(
  { keys, isDamaged }: OfferedKeys,
  keyring: Keyring,
  listWorldsOf: (key: string) => Promise<KeyWorlds>,
): Promise<Recovery> {
  const lists = await Promise.all(keys.map(listWorldsOf)).catch(() => null);
  // The link is gone from the address bar by now, so keys that cannot be checked are kept.
  if (!lists) return { worldsFound: null, keysWithoutRoom: keys.filter((key) => !keyring.add(key)).length, isDamaged };

  const useful = lists.filter(({ worlds }) => worlds.length > 0);
  const kept = useful.filter(({ key }) => keyring.add(key));
  const empty = lists.filter((list) => !useful.includes(list)).map(({ key }) => key);
  const whole = empty.filter((key) => key.length >= OWN_KEY_LENGTH);
  // The other browser may yet make worlds with a key that has none today.
  if (useful.length > 0) for (const key of whole) keyring.add(key);
  return {
    worldsFound: uniteWorlds(kept).length,
    keysWithoutRoom: useful.length - kept.length,
    isDamaged: isDamaged || whole.length < empty.length,
  };
}
