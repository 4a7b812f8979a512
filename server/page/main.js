// Draws the screen whenever the state changes, and calls the player when something is asked.

import { dock, hintText, secondsLeft, status } from "./dock.js";
import { button, h, patch } from "./dom.js";
import { felt } from "./felt.js";
import { player } from "./fold.js";
import { onKey } from "./keys.js";
import { door, lobby, nameForm } from "./lobby.js";
import { openPanel, wide } from "./narrate.js";
import { panel, tabs } from "./panels.js";
import { saved } from "./saved.js";
import { connect, link, start } from "./session.js";
import { changes, speak, state, update } from "./state.js";
import { language, number, stakes, t, tableName } from "./words.js";

function screen() {
  if (state.link === "replaced") {
    return door("replaced", h("p", { role: "alert" }, t("replaced")), button(t("play_here"), connect, { class: "primary" }));
  }
  if (state.naming) return nameForm();
  if (state.view) return room(state.view);
  return state.tables && !state.place ? lobby() : door("wait", h("p", {}, t("connecting")));
}

/** @param {View} view */
const room = (view) =>
  h("main.room", { key: "room", class: `at-${openPanel()} ${state.link}` },
    h("header", {},
      h("div", {},
        h("h1", {}, tableName(view.table, view.settings)),
        h("small", {}, view.round > 0 && `${t("round", view.round)} · `, stakes(view.settings))),
      view.stacked && h("span.flag", {}, t("stacked")),
      view.paused && h("span.flag", {}, t("pause_flag")),
      h("p.purse", {}, h("small", {}, t("your_chips")), number(player(view, state.me)?.chips ?? 0))),
    felt(view), dock(view), tabs(), h("div.side", {}, panel(view)));

function messages() {
  const { toast, trouble, spoken } = state;
  const lost = state.link === "lost";
  return h("aside", { key: "messages", "aria-label": t("notices") },
    h("p.banner", { role: "alert" }, [trouble, lost && t(state.me ? "lost" : "unreachable")].filter(Boolean).join(" ")),
    toast && h("p.toast", { key: toast.key, class: toast.name && "said" }, toast.name && h("bdi", {}, toast.name), toast.text),
    h("div.spoken", { role: "log", "aria-live": "polite" }, spoken.map(({ key, text }) => h("p", { key }, text))));
}

/** What the player has already been told of. @type {Record<string, unknown>} */
const told = {};

/** @type {(topic: string, value: unknown) => boolean} */
function isNews(topic, value) {
  const news = !!value && told[topic] !== value;
  if (news) told[topic] = value;
  return news;
}

function callPlayer() {
  const { view, prompt, hint } = state;
  const left = secondsLeft();
  if (!view || !prompt) return;
  const id = `${view.table} ${prompt.prompt}`;
  if (isNews("prompt", id)) {
    speak(status(view));
    if (document.hidden || (prompt.kind === "turn" && isNews("turn", view.round))) ring();
    // The focus is never taken from chat, and a phone's keyboard is never called up.
    const typing = prompt.kind === "bet" && matchMedia("(pointer: fine)").matches;
    if (document.activeElement?.matches("body, #status, .felt")) focus(typing ? "bet" : "status");
  }
  if (hint && isNews("hint", hint)) speak(hintText(hint));
  if (left !== null && left <= 5 && isNews("hurry", id)) speak(t("hurry", left));
}

/** @param {string} id */
const focus = (id) => document.getElementById(id)?.focus({ preventScroll: true });

/** @type {AudioContext | undefined} */
let audio;

function ring() {
  if (saved().muted || navigator.userActivation?.hasBeenActive === false) return;
  navigator.vibrate?.(60);
  audio ??= new AudioContext();
  const [tone, volume] = [new OscillatorNode(audio, { frequency: 880 }), new GainNode(audio, { gain: 0.1 })];
  volume.gain.setTargetAtTime(0, audio.currentTime, 0.1);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.6);
}

let drawing = false;
let tick = 0;

function draw() {
  drawing = false;
  document.documentElement.lang = language;
  document.title = (state.prompt ? `● ${t("your_move")} · ` : "") + t("title");
  const shown = screen();
  patch(document.getElementById("app") ?? document.body, [shown, messages()]);
  if (isNews("screen", shown.props.key)) focus("name");
  callPlayer();
  clearTimeout(tick);
  const left = (state.deadline ?? 0) - performance.now();
  if (left > 0) tick = setTimeout(draw, (left % 1000) + 10);
}

changes.addEventListener("change", () => {
  if (!drawing) queueMicrotask(draw);
  drawing = true;
});
wide.addEventListener("change", () => update());
addEventListener("keydown", onKey);
for (const event of ["online", "visibilitychange"]) addEventListener(event, () => document.hidden || link.wake());
start();
