/** Who may do what in a world. The server decides; a client is told only so that it can show the right controls. */
import { z } from "zod";
import { MAX_WORLD_NAME_LENGTH } from "../content/limits.ts";
import { cleanName } from "./names.ts";
import { parseOrRefuse } from "./parse.ts";

export type Role = "host" | "player" | "spectator";
export type Visibility = "private" | "public";
export type Control = "host" | "players";

export interface WorldSettings {
  name: string;
  /** Newcomers play in a private world, and spectate in a public one. */
  visibility: Visibility;
  /** Newcomers only spectate, and visitors cannot step in. */
  locked: boolean;
  timeControl: Control;
  rulesControl: Control;
}

/** What a visitor has left to spend. It had `points` when this was sent. */
export interface Budget {
  points: number;
  maxPoints: number;
  pointsPerSecond: number;
}

export interface Access {
  role: Role;
  /** Made the world, or holds its host key or the operator's: may delete it, and appoint and dismiss hosts. */
  isOwner: boolean;
  /** Null unless this is a visitor: a spectator who has stepped in. */
  budget: Budget | null;
  /** For each thing: null when it is allowed, or else why it is not. */
  denials: Record<Ability, string | null>;
  /** Whom a host could let back in. Empty for anybody else. */
  kicked: { memberId: string; name: string }[];
}

export type Ability = "act" | "time" | "rules" | "manage" | "stepIn" | "ping" | "chat";

export const APPOINTMENTS = ["host", "player", "spectator", "kicked"] as const;

export interface Appointment {
  memberId: string;
  to: (typeof APPOINTMENTS)[number];
}

const control = z.enum(["host", "players"], "host or players").optional();

const settingsSchema = z.strictObject(
  {
    name: z
      .string(`text of at most ${MAX_WORLD_NAME_LENGTH} characters`)
      .max(MAX_WORLD_NAME_LENGTH)
      .transform((name) => cleanName(name, MAX_WORLD_NAME_LENGTH))
      .refine((name) => name !== "", "something that can be seen")
      .optional(),
    visibility: z.enum(["private", "public"], "private or public").optional(),
    locked: z.boolean("true or false").optional(),
    timeControl: control,
    rulesControl: control,
  },
  "an object with any of name, visibility, locked, timeControl and rulesControl",
);

const appointmentSchema = z.strictObject(
  {
    memberId: z.string("the id of a member of this world").max(64),
    to: z.enum(APPOINTMENTS, `one of ${APPOINTMENTS.join(", ")}`),
  },
  "an object with memberId and to",
);

export function parseSettings(input: unknown): Partial<WorldSettings> {
  const settings = Object.entries(parseOrRefuse(settingsSchema, input, "A change of settings"));
  return Object.fromEntries(settings.filter(([, value]) => value !== undefined));
}

export function parseAppointment(input: unknown): Appointment {
  return parseOrRefuse(appointmentSchema, input, "An appointment");
}
