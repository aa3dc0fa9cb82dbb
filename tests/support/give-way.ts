/** Lowers this process's priority, so that the engine's tests take only the time that Chromium leaves. */
import { constants, getPriority, setPriority } from "node:os";

// Raising it is not allowed, and the run may have been started lower still.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
