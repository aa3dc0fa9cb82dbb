/** The setting of how finely the world is drawn, and what it has come to on this machine. */
import type { VNode } from "preact";
import type { QualityKey } from "../../world/quality.ts";
import { Choices, type Choice } from "../common/choices.tsx";
import type { SessionProps } from "../play/session.ts";
import { quality, setQuality } from "../preferences.ts";

const CHOICES: Choice<QualityKey>[] = [
  { key: "auto", label: "Automatic" },
  { key: "best", label: "Best" },
  { key: "performance", label: "Performance" },
];

const ABOUT: Record<QualityKey, string> = {
  auto: "Drops by itself when frames come slowly.",
  best: "Every pixel and plant, however slow.",
  performance: "No animation or cues, fewer pixels and plants, and 30 frames a second.",
};

export function QualityChoice({ session }: SessionProps): VNode {
  const sacrifice = session.drawing.sacrifice.value;
  return (
    <section class="quality-choice">
      <h3>Quality</h3>
      <Choices label="Quality" look="wide" choices={CHOICES} chosen={quality.value} onChoose={setQuality} />
      <p class="quiet">
        {ABOUT[quality.value]} {quality.value === "auto" && (sacrifice ? `Now: ${sacrifice}.` : "Now at its best.")}
      </p>
    </section>
  );
}
