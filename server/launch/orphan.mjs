/** npm passes a signal only to the shell that runs its script, and some shells die without passing it on. */
const CHECK_EVERY_MS = 300;

/**
 * When npm started this process, treats the death of its parent as a SIGTERM, so that no server is left holding a port.
 * @returns {void}
 */
export function stopWhenOrphaned() {
  if (!/server\/launch\/|^["']?wildmere["']?(\s|$)/.test(process.env.npm_lifecycle_script ?? "")) return;
  const parent = process.ppid;
  setInterval(() => {
    if (process.ppid !== parent) process.kill(process.pid, "SIGTERM");
  }, CHECK_EVERY_MS).unref();
}
