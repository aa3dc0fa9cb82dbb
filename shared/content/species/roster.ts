/** Every species. An animal's `kind` is a place in this list, so a new one goes at the end. */
import { FOX } from "./fox.ts";
import { HAWK } from "./hawk.ts";
import { RABBIT } from "./rabbit.ts";
import { WOLF } from "./wolf.ts";

export const ROSTER = [RABBIT, WOLF, FOX, HAWK] as const;
