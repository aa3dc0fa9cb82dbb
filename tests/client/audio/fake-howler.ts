/** A stand-in for howler that records every play, including those that the real one would queue. */

interface Play {
  name: string;
  volume: number;
  rate?: number;
  pan?: number;
}

function fakeNode(): unknown {
  return { threshold: {}, knee: {}, ratio: {}, connect(): void {}, disconnect(): void {} };
}

export class FakeHowler {
  readonly masterGain = fakeNode();
  readonly usingWebAudio = true;
  readonly ctx = Object.assign(new EventTarget(), {
    state: "running",
    createDynamicsCompressor: fakeNode,
    resume: (): Promise<void> => {
      this.ctx.state = "running";
      this.ctx.dispatchEvent(new Event("statechange"));
      return Promise.resolve();
    },
  });
  readonly plays: Play[] = [];
  readonly downloads: (() => void)[] = [];
  isMuted = false;

  mute(isMuted: boolean): void {
    this.isMuted = isMuted;
  }

  finishLoading(): void {
    for (const finish of this.downloads) finish();
  }
}

export function fakeHowlClass({ plays, downloads }: FakeHowler): unknown {
  return class {
    #state = "loading";

    constructor() {
      downloads.push(() => (this.#state = "loaded"));
    }

    state(): string {
      return this.#state;
    }

    play(name: string): number {
      return plays.push({ name, volume: 0 }) - 1;
    }

    volume(volume: number, id: number): void {
      plays[id].volume = volume;
    }

    rate(rate: number, id: number): void {
      plays[id].rate = rate;
    }

    stereo(pan: number, id: number): void {
      plays[id].pan = pan;
    }
  };
}
