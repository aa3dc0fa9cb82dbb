/** A change is acknowledged only once it is stored. These two put a failure of the store to whoever asked for one. */
import type { HostedWorld } from "../host/hosted-world.ts";
import { storageRefusal } from "../host/storage-trouble.ts";

/** While the store fails, nothing is let into the log that could be lost. */
export async function requireStorage({ journal }: HostedWorld): Promise<void> {
  if (!journal.failure) return;
  await journal.flush().catch((error: unknown) => {
    throw storageRefusal(error, "That cannot be done while the world cannot be saved");
  });
}

export async function storeChange({ journal }: HostedWorld): Promise<void> {
  await journal.flush().catch((error: unknown) => {
    throw storageRefusal(error, "That was done, but is not saved yet");
  });
}
