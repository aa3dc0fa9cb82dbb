/** The icon for each kind of chronicle entry. */
import {
  BookOpen,
  Dna,
  Flower2,
  Footprints,
  Hand,
  HardDrive,
  Leaf,
  PawPrint,
  Scale,
  Skull,
  Sunrise,
  TrendingDown,
  TrendingUp,
  Trophy,
  Users,
  type LucideIcon,
} from "lucide-preact";
import type { ChronicleKind } from "../../../shared/protocol/chronicle.ts";

export const ENTRY_ICONS: Readonly<Record<ChronicleKind, LucideIcon>> = {
  founding: Sunrise,
  boom: TrendingUp,
  crash: TrendingDown,
  record: Trophy,
  trait: Dna,
  census: PawPrint,
  extinction: Skull,
  immigration: Footprints,
  newPlants: Flower2,
  lostPlants: Leaf,
  act: Hand,
  rules: Scale,
  people: Users,
  storage: HardDrive,
  summary: BookOpen,
};
