/** The link that carries a browser's keys to another. They ride in the fragment, which no browser sends to a server. */
import { KEY_PATTERN } from "../../shared/protocol/http.ts";
import { MAX_ADDED_KEYS } from "./keyring.ts";

const MAX_LINK_KEYS = 2 * MAX_ADDED_KEYS;

export interface OfferedKeys {
  keys: string[];
  /** Some of the text was no key, or there was more of it than a link holds. */
  isDamaged: boolean;
}

export function recoveryLink(frontPageUrl: string, keys: readonly string[]): string {
  return `${frontPageUrl}#keys=${keys.join(",")}`;
}

/** Null when the address is not a recovery link. */
export function keysInLink(address: string): OfferedKeys | null {
  const list = /#keys(?:=|%3D|$)(.*)/is.exec(address)?.[1];
  return list === undefined ? null : keysInList(list);
}

/** What somebody typed or pasted: a whole link, or bare keys. */
export function keysInText(text: string): OfferedKeys {
  return keysInLink(text) ?? keysInList(text);
}

/** Mail and chat programs escape commas, wrap lines, and take in the punctuation that follows a link. */
function keysInList(list: string): OfferedKeys {
  const parts = list
    .replaceAll(/\s|%20|%0A|%0D/gi, "")
    .replace(/([.)>"']|%3E|%22){1,3}$/i, "")
    .split(/,|%2C/i);
  const keys = [...new Set(parts.filter((part) => KEY_PATTERN.test(part)))];
  return {
    keys: keys.slice(0, MAX_LINK_KEYS),
    isDamaged: keys.length > MAX_LINK_KEYS || !parts.every((part) => KEY_PATTERN.test(part)),
  };
}
