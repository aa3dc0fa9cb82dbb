/** Makes text that may hold a database's URL fit to print, even a URL that is malformed. */

export function hideCredentials(text: string): string {
  return text.replace(/([?&\s]\w*password=).*/is, "$1…").replace(/(:\/\/).*@/s, "$1");
}
