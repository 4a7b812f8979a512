// A few quiet sounds, made of tones.

import { saved } from "./saved.js";
import { state } from "./state.js";
import { shownAt } from "./view.js";

/** Pitches in hertz, seconds between them, and seconds that each rings. @satisfies {Record<string, [number[], number, number]>} */
const SOUNDS = {
  card: [[240], 0, 0.05],
  deal: [[240, 260, 240, 260], 0.09, 0.05],
  chip: [[2100, 2600], 0.05, 0.04],
  turn: [[880], 0, 0.5],
  win: [[659, 880], 0.1, 0.3],
  natural: [[523, 659, 784, 1047], 0.08, 0.4],
  bust: [[220, 165], 0.14, 0.3],
  podium: [[523, 523, 659, 784, 659, 1047], 0.14, 0.5],
};

/** @type {AudioContext | undefined} */
let audio;

/** Safari keeps a context silent unless it was made, or resumed, in a gesture. */
export function unlockSound() {
  if (saved().muted || !window.AudioContext || navigator.userActivation?.isActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  if (saved().muted || audio?.state !== "running") return;
  if (name === "turn") navigator.vibrate?.(60);
  const [pitches, gap, length] = SOUNDS[name];
  for (const [at, frequency] of pitches.entries()) {
    const start = audio.currentTime + at * gap;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio, { gain: 0.07 });
    volume.gain.setTargetAtTime(0, start, length / 4);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length * 2);
  }
}

/** @type {(view: View, event: TableEvent) => void} */
export function soundOf(view, event) {
  if (document.hidden) return;
  const mine = "seat" in event && shownAt(view, event.seat)?.player === state.me;
  switch (event.type) {
    case "bet_placed":
    case "bet_sealed":
      return mine ? play("chip") : undefined;
    case "dealt":
      return play("deal");
    case "drew":
    case "dealer_revealed":
    case "dealer_drew":
      return play("card");
    case "acted":
      if (mine && event.hands[event.hand].state === "bust") return play("bust");
      return ["hit", "double"].includes(event.action) ? play("card") : undefined;
    case "settled": {
      const result = event.players.find((it) => it.player === state.me);
      if (result && result.profit > 0)
        play(result.hands[0].outcome === "blackjack" ? "natural" : "win");
    }
  }
}
