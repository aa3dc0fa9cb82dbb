/** Names that people give to themselves and to worlds. They are plain text: markup in one is kept, and never run. */

/** Control codes, halves of characters, and the marks that turn the surrounding text around. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

export function isPrintable(text: string): boolean {
  return text.search(UNPRINTABLE) < 0;
}

/** One line of at most `maxLength` characters, or nothing if none of it would show. */
export function cleanName(name: string, maxLength: number): string {
  const line = name.replace(/\s/g, " ").replace(UNPRINTABLE, "").replace(/ +/g, " ").trim();
  const short = Array.from(line).slice(0, maxLength).join("").trimEnd();
  return VISIBLE.test(short) ? short : "";
}

/** As much of a world's name as every system allows in a file's. */
export function fileNameOf(name: string): string {
  const safe = name.replace(/[^\p{L}\p{M}\p{N}' -]+/gu, " ").replace(/ +/g, " ");
  return safe.trim() || "World";
}
