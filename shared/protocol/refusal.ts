/** Bad input, turned away. The message names the cause and the fix, and is fit to show to whoever sent it. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}

const MAX_QUOTED_LENGTH = 40;

/** Someone's value, made short and safe to repeat inside a message. */
export function quote(value: unknown): string {
  const text = typeof value === "number" ? String(value) : (JSON.stringify(value, bigintAsText) ?? "nothing");
  return text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
}

function bigintAsText(_key: string, value: unknown): unknown {
  return typeof value === "bigint" ? String(value) : value;
}
