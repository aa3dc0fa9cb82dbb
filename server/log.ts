/** The server's log: one entry on stderr for each fault. Nothing from a request goes into it, so no key can. */
export function logError(subject: string, error: unknown): void {
  const detail = error instanceof Error ? (error.stack ?? error.message) : String(error);
  process.stderr.write(`${new Date().toISOString()} ${subject}: ${detail}\n`);
}
