/** Hands the player a file that the page has made, as a download. */
const TIME_TO_START_MS = 60_000;

export function offerFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_START_MS);
}
