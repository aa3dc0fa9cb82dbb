/** Turns a failed schema check into one sentence. A schema's messages complete the phrase "… must be". */
import type { z } from "zod";
import { quote, Refusal } from "./refusal.ts";

export function parseOrRefuse<Output>(schema: z.ZodType<Output>, input: unknown, subject: string): Output {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return result.data;
  const { issues } = result.error;
  // A misspelt field also shows up as a missing one; the misspelling is the cause.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (issue.code === "unrecognized_keys") {
    throw new Refusal(`${subject} has no field ${quote(issue.keys[0])}: it must be ${issue.message}.`);
  }
  const field = issue.path.length > 0 ? `${subject}'s "${issue.path.join(".")}"` : subject;
  if (issue.code === "custom") throw new Refusal(`${field} must be ${issue.message}.`);
  const found = issue.input === undefined ? "but is missing" : `not ${quote(issue.input)}`;
  throw new Refusal(`${field} must be ${issue.message}, ${found}.`);
}
