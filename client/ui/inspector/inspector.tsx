/** The card that tells about whatever the player clicked. */
import { Mountain, X } from "lucide-preact";
import type { VNode } from "preact";
import type { CoverKey, PlantStageKey } from "../../../shared/content/states.ts";
import type { GroundInspection, Inspection, PlantInspection } from "../../../shared/protocol/inspection.ts";
import { PlaceClimate } from "../climate/place-climate.tsx";
import { IconButton } from "../common/icon-button.tsx";
import { useSteady } from "../common/steady.ts";
import { TARGET_COLOURS, TARGET_ICONS } from "../common/targets.ts";
import type { Session, SessionProps } from "../play/session.ts";
import { AnimalCard } from "./animal-card.tsx";
import { Heading, Meter, percentOf } from "./card-parts.tsx";
import { FloraCard } from "./flora-card.tsx";
import { GoneCard, GonePlantCard, useLastPlant, useLastSeen } from "./gone-card.tsx";
import { useCover } from "./use-cover.ts";
import "./inspector.css";

const STAGE_NAMES: Record<PlantStageKey, string> = { seed: "Seed", growing: "Growing plant", mature: "Mature plant" };
const COVER_NAMES: Record<CoverKey, string> = {
  none: "Ground",
  broadleaf: "Broadleaf tree",
  conifer: "Conifer",
  boulder: "Boulder",
};

/** An animal changes at every tick, so its card reads the parts it needs for itself. */
type Subject = Exclude<Inspection, { type: "animal" }> | { type: "animal" };

export function Inspector({ session }: SessionProps): VNode | null {
  const subject = useSteady(() => subjectOf(session));
  const lastSeen = useLastSeen(session.link);
  const lastPlant = useLastPlant(session.link);
  const card = useCover(session, subject !== null);
  if (!subject) return null;
  return (
    <section ref={card} class="panel inspector" aria-label="Details">
      <IconButton icon={X} label="Close" onClick={() => (session.selection.value = null)} />
      {subject.type === "animal" && <AnimalCard session={session} />}
      {subject.type === "plant" && subject.flora && (
        <FloraCard session={session} plant={subject} flora={subject.flora} />
      )}
      {subject.type === "plant" && !subject.flora && <PlantCard plant={subject} />}
      {subject.type === "ground" && <GroundCard ground={subject} />}
      {subject.type === "ground" && <PlaceClimate link={session.link} isWet={subject.waterDepth > 0} />}
      {subject.type === "gone" &&
        (lastPlant.value ? (
          <GonePlantCard session={session} last={lastPlant.value} />
        ) : (
          <GoneCard session={session} lastSeen={lastSeen.value} />
        ))}
    </section>
  );
}

function subjectOf({ selection, link }: Session): Subject | null {
  const inspection = selection.value && link.inspection.value;
  if (inspection?.type === "animal") return { type: "animal" };
  if (inspection?.type === "ground") return roughly(inspection);
  return inspection?.type === "plant"
    ? { ...inspection, food: { value: percentOf(inspection.food), max: 100 } }
    : inspection;
}

/** Only as exact as its card shows it, and without the climate, which reads its own parts. */
function roughly(ground: GroundInspection): GroundInspection {
  const up = (value: number, steps: number): number => Math.ceil(value * steps) / steps;
  const { height, waterDepth, flowPerHour, soilMoisture, soil } = ground;
  return {
    ...ground,
    height: Math.round(height * 10) / 10,
    waterDepth: up(waterDepth, 100),
    flowPerHour: up(flowPerHour, 10),
    soilMoisture: percentOf({ value: soilMoisture, max: 1 }) / 100,
    soil: soil && { ...soil, nutrients: percentOf({ value: soil.nutrients, max: 1 }) / 100 },
    climate: null,
  };
}

function PlantCard({ plant: { stage, summary, food } }: { plant: PlantInspection }): VNode {
  return (
    <>
      <Heading icon={TARGET_ICONS.plant} colour={TARGET_COLOURS.plant} title={STAGE_NAMES[stage]} />
      <p class="summary">{summary}</p>
      <Meter label="Food" colour={TARGET_COLOURS.plant} percent={percentOf(food)} />
    </>
  );
}

function GroundCard({ ground }: { ground: GroundInspection }): VNode {
  const { x, y, summary, height, waterDepth, cover, springPerHour, flowPerHour, soilMoisture, soil } = ground;
  const perHour = springPerHour || flowPerHour;
  const isWet = waterDepth > 0;
  const facts = `tile ${Math.floor(x)}, ${Math.floor(y)} · height ${height.toFixed(1)}`;
  return (
    <>
      {springPerHour > 0 ? (
        <Heading icon={TARGET_ICONS.spring} colour={TARGET_COLOURS.spring} title="Spring">
          {facts}
        </Heading>
      ) : isWet ? (
        <Heading icon={TARGET_ICONS.water} colour={TARGET_COLOURS.water} title="Water">
          {facts} · {waterDepth.toFixed(1)} deep
        </Heading>
      ) : (
        <Heading icon={Mountain} title={COVER_NAMES[cover]}>
          {facts}
        </Heading>
      )}
      <p class="summary">{summary}</p>
      {perHour > 0 && <p>Flow: {perHour.toFixed(1)} tiles of water an hour.</p>}
      {!isWet && springPerHour === 0 && (
        <Meter label="Moisture" colour={TARGET_COLOURS.water} percent={percentOf({ value: soilMoisture, max: 1 })} />
      )}
      {!isWet && soil && <Soil {...soil} />}
    </>
  );
}

function Soil({ nutrients, seed }: NonNullable<GroundInspection["soil"]>): VNode {
  return (
    <>
      <Meter label="Nutrients" colour={TARGET_COLOURS.land} percent={percentOf({ value: nutrients, max: 1 })} />
      <p class="quiet">{seed === null ? "No seed lies in the soil here." : `A seed of ${seed} waits in the soil.`}</p>
    </>
  );
}
