/** Opens the store in a data folder. The work is done in a thread of its own. */
import { resolve } from "node:path";
import { Refusal } from "../../shared/protocol/refusal.ts";
import type { CallName, StoreOptions } from "./sqlite/thread-protocol.ts";
import { StoreThread } from "./sqlite/thread.ts";
import { type Store, type StoreCalls, StoreError } from "./store.ts";

/** Throws a Refusal if the folder cannot be used. */
export async function openStore(folder: string, options: { maxBytes: number }): Promise<Store> {
  const settings: StoreOptions = { folder: resolve(folder), maxBytes: options.maxBytes };
  let thread = new StoreThread(settings);
  await thread.opened;
  let isClosed = false;

  function forward<Name extends CallName>(name: Name): StoreCalls[Name] {
    return (async (...input: unknown[]): Promise<unknown> => {
      if (isClosed) throw new StoreError("failed", "the server is stopping");
      if (thread.hasEnded) thread = new StoreThread(settings);
      try {
        return await thread.call(name, input);
      } catch (cause) {
        if (!(cause instanceof Refusal)) throw cause;
        throw new StoreError("failed", "the server's storage could not be opened again", { cause });
      }
    }) as StoreCalls[Name];
  }

  return {
    readSetting: forward("readSetting"),
    writeSetting: forward("writeSetting"),
    settleSetting: forward("settleSetting"),
    writeWorld: forward("writeWorld"),
    readWorld: forward("readWorld"),
    deleteWorld: forward("deleteWorld"),
    listWorlds: forward("listWorlds"),
    listPublicWorlds: forward("listPublicWorlds"),
    listWorldsOfMember: forward("listWorldsOfMember"),
    countWorldsFrom: forward("countWorldsFrom"),
    usage: forward("usage"),
    listCheckpoints: forward("listCheckpoints"),
    readCheckpoint: forward("readCheckpoint"),
    setCheckpointAside: forward("setCheckpointAside"),
    readLog: forward("readLog"),
    readLogbook: forward("readLogbook"),
    readThumbnail: forward("readThumbnail"),
    close(): Promise<void> {
      isClosed = true;
      return thread.close();
    },
  };
}
