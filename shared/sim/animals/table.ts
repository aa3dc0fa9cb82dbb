/** Animals, living and dead: a corpse keeps its row until it has rotted or been eaten. */
import { SPECIES_KEYS } from "../../content/species.ts";
import { DEATH_CAUSE_KEYS, STATE_KEYS } from "../../content/states.ts";
import { column, keyColumn } from "../core/columns.ts";
import type { Table } from "../core/table.ts";
import { GENE_COLUMNS } from "./gene-columns.ts";

export const PLANTS_REMEMBERED = 8;
export const ROUTE_CORNERS = 4;

export const Gait = { stand: 0, walk: 1, run: 2 } as const;
export const Route = { unplanned: 0, straight: 1, cornered: 2, failed: 3 } as const;
export const Pregnancy = { none: 0, carrying: 1, due: 2 } as const;

export const ANIMAL_COLUMNS = {
  kind: keyColumn(SPECIES_KEYS),
  female: column("u8", "1 or 0"),
  generation: column("i32", "1 for a founder"),
  motherId: column("u32", "id, or 0"),
  ...GENE_COLUMNS,

  // The body, as genes and age have made it.
  size: column("f32", "1.2 for a mean adult"),
  speed: column("f32", "tiles a second, walking, before old age"),
  visionShare: column("f32", "fraction of the senses' budget"),
  endurance: column("f32", "1 for a mean founder: its stamina lasts this many times as long"),
  coat: column("f32", "0 for black to 1 for white"),
  vigour: column("f32", "fraction of speed that old age has left"),
  ageDays: column("i32", "midnights"),
  childDaysLeft: column("u8", "midnights"),

  health: column("f32", "0 to 100"),
  food: column("f32", "food, or under reflexes the one reserve of energy; for a corpse, meat"),
  water: column("f32", "water"),
  stamina: column("f32", "0 to 100"),
  /** Meaningful once health is 0. */
  deathCause: keyColumn(DEATH_CAUSE_KEYS),

  pregnancy: keyColumn(Object.keys(Pregnancy)),
  breedingHoursLeft: column("i32", "hours until due if carrying, else until fertile"),

  state: keyColumn(STATE_KEYS),
  idleTicksLeft: column("u8", "ticks"),
  balkedHoursLeft: column("u8", "hours for which it pursues nothing, having found no way to its goal"),
  biteCueTicksLeft: column("u8", "ticks"),
  mateCueTicksLeft: column("u8", "ticks"),
  alarmCueTicksLeft: column("u8", "ticks"),

  home: column("i32", "home reference"),
  drowsy: column("u8", "1 in its hours of rest"),
  barren: column("u8", "1 while she lacks the home, the rank or the health to begin a litter"),

  enemy: column("i32", "animal reference"),
  prey: column("i32", "animal reference"),
  mate: column("i32", "animal reference"),
  plant: column("i32", "plant reference: the one it is going to or eating"),
  plantMemory: column("i32", "plant reference", PLANTS_REMEMBERED),
  plantMemoryHours: column("i32", "hours left: 0 if empty, negative for a plant it has visited", PLANTS_REMEMBERED),
  plantsKnown: column("u8", "remembered plants not yet visited"),
  shore: column("i32", "tile, or −1"),
  shoreForgottenHours: column("i32", "hours left"),

  x: column("f64", "tiles"),
  y: column("f64", "tiles"),
  z: column("f64", "tiles of elevation for a flier; 0 for a walker"),
  headingX: column("f32", "unit vector"),
  headingY: column("f32", "unit vector"),
  gait: keyColumn(Object.keys(Gait)),
  drag: column("f32", "share of its pace that snow or water took from a wild one, when it last felt the ground"),
  wading: column("u8", "1 if it then stood in water"),
  goalX: column("f64", "tiles"),
  goalY: column("f64", "tiles"),
  goalZ: column("f64", "tiles of elevation"),
  route: keyColumn(Object.keys(Route)),
  corners: column("i32", "tile; the next is the last in use", ROUTE_CORNERS),
  cornerLayers: column("i32", "tiles of elevation, for a flier", ROUTE_CORNERS),
  cornersLeft: column("u8", "corners"),
};

export type Animals = Table<typeof ANIMAL_COLUMNS>;
