/**
 * Builds the clone that npm makes to install Wildmere from a git URL, for which `prepare` is the only hook.
 * npm also runs it for every install in a checkout, and for `npx wildmere` there, which need no build.
 */
import { ensureBuilt, PAGE, SERVER } from "./build.mjs";

// npm sets this only while it installs the tools of such a clone.
if (process.env["_PACOTE_NO_PREPARE_"]) await ensureBuilt([SERVER, PAGE]);
