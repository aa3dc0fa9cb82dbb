/** The store's contract, on SQLite. tests/cluster/ holds PostgreSQL to it. */
import { openStore } from "../../../server/store/open.ts";
import { tempFolder } from "../../support/server.ts";
import { testStoreContract } from "./contract.ts";

testStoreContract((maxBytes) => {
  const { folder, remove } = tempFolder();
  return openStore(folder, { maxBytes }).then((store) => ({ ...store, close: () => store.close().then(remove) }));
});
