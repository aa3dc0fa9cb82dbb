/** The world's name and time, the controls of its clock, and the way home. */
import { useComputed } from "@preact/signals";
import { FastForward, House, Pause, Play, StepForward } from "lucide-preact";
import type { VNode } from "preact";
import { hourAt } from "../../../shared/protocol/climate/calendar.ts";
import { SPEEDS, type TimeCommand } from "../../../shared/protocol/presence.ts";
import { playSound } from "../../audio/sounds.ts";
import { frontPageUrl } from "../../net/index.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { IconButton } from "../common/icon-button.tsx";
import { useSteady } from "../common/steady.ts";
import type { SessionProps } from "../play/session.ts";
import { followHomeLink } from "../route.ts";
import { describePace, describeTime } from "./clock-words.ts";
import { controlTime } from "./control-time.ts";
import "./clock-panel.css";

export function ClockPanel({ session }: SessionProps): VNode {
  const { link, gaze } = session;
  // Placed in the markup as a signal, it changes its own text and re-renders nothing.
  const time = useComputed(() => {
    const [clock, climate, { x, y }] = [link.clock.value, link.climate.value, gaze.value];
    return describeTime(clock, climate ? hourAt(climate, x, y, clock.tick) : undefined);
  });
  return (
    <section class="panel clock" aria-label="Time">
      <a
        class="button bare icon"
        href={frontPageUrl()}
        aria-label="Front page"
        title="Front page"
        onClick={followHomeLink}
      >
        <House size={18} />
      </a>
      <div class="clock-words">
        <h1 title={link.settings.value.name}>{link.settings.value.name}</h1>
        <p class="quiet">
          <span role="timer">{time}</span> <Pace link={link} />
        </p>
      </div>
      {!link.info.past && <TimeControls session={session} />}
    </section>
  );
}

function Pace({ link }: { link: WorldLink }): VNode | null {
  const pace = useSteady(() => describePace(link.clock.value));
  return pace === null ? null : <strong>{pace}</strong>;
}

function TimeControls({ session }: SessionProps): VNode {
  const { link } = session;
  const denial = link.access.value.denials.time;
  const paused = useSteady(() => link.clock.value.paused);
  const chosenSpeed = useSteady(() => link.clock.value.speed);

  function send(command: TimeCommand): void {
    if (controlTime(session, command)) playSound("click");
  }

  return (
    <div class="time-controls" data-paused={paused}>
      <IconButton
        icon={paused ? Play : Pause}
        label={paused ? "Resume" : "Pause"}
        shortcut="Space"
        denial={denial}
        onClick={() => send({ type: paused ? "resume" : "pause" })}
      />
      <IconButton icon={StepForward} label="Step" shortcut="." denial={denial} onClick={() => send({ type: "step" })} />
      {SPEEDS.map((speed) => (
        <button
          key={speed}
          type="button"
          class="button speed"
          aria-label={speed === "fastest" ? "Fastest" : undefined}
          title={denial ?? (speed === "fastest" ? "Fastest" : undefined)}
          aria-disabled={denial !== null}
          data-hinted={session.guide.control.value === speed}
          aria-pressed={!paused && speed === chosenSpeed}
          onClick={() => send({ type: "speed", speed })}
        >
          {speed === "fastest" ? <FastForward size={17} /> : `${speed}x`}
        </button>
      ))}
    </div>
  );
}
