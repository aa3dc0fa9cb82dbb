/** The routes that read a world's annals, traits, whereabouts, families and challenge. They share one rate limit. */
import type { Request, Response } from "express";
import { z } from "zod";
import { GENES } from "../../shared/content/genes.ts";
import { SPECIES_KEYS } from "../../shared/content/species.ts";
import { parseOrRefuse } from "../../shared/protocol/parse.ts";
import type { HostedWorld } from "../host/hosted-world.ts";
import type { Question } from "../host/questions.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";

const GENE_KEYS = GENES.map(({ key }) => key);

const species = z.enum(SPECIES_KEYS, `one of ${SPECIES_KEYS.join(", ")}`);
const gene = z
  .enum(GENE_KEYS, `one of ${GENE_KEYS.join(", ")}`)
  .nullable()
  .default(null);
const animal = z
  .string("the id of an animal")
  .regex(/^\d{1,10}$/, "the id of an animal")
  .transform(Number);

const SCHEMAS = {
  annals: z.object({}),
  challenge: z.object({}),
  traits: z.object({ species }),
  whereabouts: z.object({ species, gene }),
  family: z.object({ animal }),
} satisfies Record<Question["about"], z.ZodType>;

export const QUESTION_NAMES = Object.keys(SCHEMAS) as Question["about"][];

export function sendAnswer(
  about: Question["about"],
): (world: HostedWorld, response: Response, request: Request) => Promise<void> {
  return async (world, response, request) => {
    const fields = parseOrRefuse<object>(SCHEMAS[about], { ...request.query }, "The query");
    if (!world.questions.take())
      throw new StatusRefusal(
        Status.tooMany,
        "Too many are reading this world's charts, families and overlays at once.",
      );
    const json = await world.keeper.ask({ about, ...fields } as Question);
    if (json === "null" && about === "challenge")
      throw new StatusRefusal(Status.notFound, "This world is no challenge. Start one from the front page.");
    if (json === "null")
      throw new StatusRefusal(
        Status.notFound,
        "No such animal is on record. It may have died long ago, and left no line.",
      );
    response.type("json").send(json);
  };
}
