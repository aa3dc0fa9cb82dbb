/** Why a file is turned away, in the same words for a save and for a JSON export. */
import { quote, Refusal } from "../../protocol/refusal.ts";

export type Form = "save" | "export";

/** Something wrong inside a file, as a clause. `loadWorld` makes a sentence of it, with the fix that suits the form. */
export class Flaw extends Refusal {}

export function mustBe(field: string, wanted: string, found: unknown): Flaw {
  return new Flaw(`${field} must be ${wanted}, ${found === undefined ? "but is missing" : `not ${quote(found)}`}`);
}

export function unknownField(owner: string, name: string): Flaw {
  return new Flaw(`${owner} has an unknown field, ${quote(name)}`);
}

export function flawed(form: Form, { message }: Flaw): Refusal {
  return new Refusal(
    form === "save"
      ? `The save is damaged: ${message}. Use another copy of it.`
      : `The export is not valid: ${message}. Correct that, or export the world again.`,
  );
}

export function foreign(): Refusal {
  return new Refusal(
    "The file is not a Wildmere save or export. Use one downloaded from a world, or written by --save or `wildmere export`.",
  );
}

export function truncated(form: Form, bytes: number): Refusal {
  return new Refusal(`The ${form} is truncated: it ends after ${bytes} bytes. Copy or download it again.`);
}

export function newer(form: Form, version: number, latest: number): Refusal {
  return new Refusal(
    `The ${form} is from a newer Wildmere (format ${version}; this one reads ${latest}). Upgrade to open it.`,
  );
}

export function tooLarge(form: Form, measure: string, limit: number): Refusal {
  return new Refusal(`The ${form} is too large: ${measure}, and the limit here is ${limit}. Use a smaller world.`);
}
