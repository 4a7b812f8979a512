// Who the player is and where: the way in, the way back, and what the server says.

import { fold, player } from "./fold.js";
import { Link } from "./link.js";
import { codeIn } from "./pasted.js";
import { hearChat, narrate } from "./narrate.js";
import { save, saved } from "./saved.js";
import { NO_TABLE, state, toast, update } from "./state.js";
import { explain, word } from "./words.js";

/** Longer than the gap in a double tap. */
export const ARM_MS = 450;
const HOLD_MS = 3000;

const tab = Math.random();
let syncing = false;

export const link = new Link({
  // A tab that slept through the opening of a newer one must not take the seat back.
  may: () => saved().tab === tab || yieldToNewerTab(),
  open: arrive,
  frame: (frame) => ("seq" in frame && frame.type !== "snapshot" ? onEvent(frame) : onMessage(frame)),
  lost: () => update({ link: "lost", prompt: null, deadline: null }),
});

export function start() {
  const { name = "", place } = saved();
  // Unlike decodeURI, this never throws.
  const path = new URLSearchParams(`path=${location.pathname}`).get("path") ?? "";
  const code = codeIn(path) ?? path.split("/")[2];
  const linked = code ? { code } : null;
  update({ name, naming: !name, place: place && place.code === code ? place : linked });
  if (name) connect();
}

export function connect() {
  save({ tab });
  update({ link: "connecting", problem: "" });
  link.open();
}

function yieldToNewerTab() {
  link.close();
  update({ link: "replaced", prompt: null, deadline: null });
  return false;
}

async function arrive() {
  const reply = await link.ask({ type: "hello", version: 1, name: state.name, token: saved().token });
  if (reply.type === "error") return turnedAway(reply);
  if (state.operator) link.ask({ type: "operator", key: state.operator });
  if (state.place) enter(state.place);
  else showLobby(state.problem);
}

/** Tries the table's id first: it works after the link is replaced. @param {Place} place */
export async function enter(place) {
  state.place = place;
  const { id, code, watch } = place;
  let reply = await link.ask({ type: "join", table: id ?? code, watch });
  if (reply.type === "error" && reply.code === "no_such_table" && id && id !== code) {
    reply = await link.ask({ type: "join", table: code, watch });
  }
  if (reply.type === "error") turnedAway(reply);
}

/** @param {Refusal} refusal */
export function turnedAway(refusal) {
  if (refusal.code === "offline") return;
  const problem = explain(refusal);
  if (["bad_name", "name_taken", "unsupported_version"].includes(refusal.code)) {
    link.close();
    update({ ...NO_TABLE, place: state.place, link: "online", naming: true, problem });
  } else if (["rate_limited", "unavailable"].includes(refusal.code) || !state.me) {
    link.retry(refusal.retry_in_ms);
    update({ trouble: problem });
  } else {
    showLobby(problem);
  }
}

/** @param {Place | null} place */
export function goTo(place) {
  history.replaceState(history.state, "", place ? `/t/${place.code}` : "/");
  if (place) save({ place });
  update({ place });
}

function showLobby(problem = "") {
  goTo(null);
  update({ ...NO_TABLE, link: "online", naming: false, problem });
  link.settled();
  list(0);
}

/** @param {number} page */
export const list = (page) => send({ type: "list", page, follow: true });

/** Asks, and shows any refusal. @type {(request: Ask) => Promise<Message | null>} */
export async function send(request) {
  const reply = await link.ask(request);
  if (reply.type !== "error") return reply;
  toast(explain(reply));
  return null;
}

/** @param {Ask} request an answer to the open prompt */
export async function answer(request) {
  const { prompt, armed } = state;
  if (!prompt || !armed) return;
  update({ armed: false, toast: null });
  const taken = await send({ ...request, prompt: prompt.prompt });
  if (taken) update({ betText: "", held: null });
  if (state.prompt === prompt) update(taken ? { prompt: null, hint: null } : { armed: true });
}

export async function askHint() {
  const { prompt } = state;
  const hint = await send({ type: "hint" });
  if (hint?.type === "hint" && state.prompt === prompt) update({ hint });
}

/** @param {number | null} ms */
const deadline = (ms) => (ms === null ? null : performance.now() + ms);

/** @param {Message} m */
function onMessage(m) {
  switch (m.type) {
    case "welcome":
      save({ token: m.token, name: state.name });
      return update({ me: m.player });
    case "snapshot":
      syncing = false;
      link.settled();
      update({ view: m, link: "online", naming: false, problem: "", trouble: "", closed: null });
      update({ prompt: null, deadline: null });
      return remember(m, m.code);
    case "invitation": return state.view && remember(state.view, m.code);
    case "prompt":
      setTimeout(() => state.prompt === m && update({ armed: true }), ARM_MS);
      return update({ prompt: m, armed: false, hint: null, deadline: deadline(m.expires_in_ms) });
    case "prompt_closed": return state.prompt?.prompt === m.prompt && update({ prompt: null });
    case "clock": return update({ deadline: deadline(m.expires_in_ms) });
    case "tables": return update({ tables: m });
    case "review": return update({ review: m, rounds: null });
    case "history": return update({ rounds: m.rounds.reverse(), review: null });
    case "chat": return hearChat(m);
    case "notice": {
      const text = word(`notice_${m.code}`) ?? m.message;
      if (m.code === "interrupted" || m.code === "shutting_down") return update({ trouble: text });
      if (m.code === "restored") update({ trouble: "" });
      return toast(text);
    }
    case "error": return m.code === "replaced" ? yieldToNewerTab() : !m.re && toast(explain(m));
  }
}

/** @type {(view: View, code: string) => void} */
function remember(view, code) {
  const watch = player(view, state.me)?.seat === null && !view.queue.includes(state.me);
  goTo({ code, id: view.table, watch });
}

/** @param {TableEvent} event */
function onEvent(event) {
  const { view, place, me } = state;
  if (!view || !place || syncing || state.link !== "online") return;
  if (!fold(view, event)) return resync();
  if (event.type === "closed") {
    state.closed = view;
    return showLobby(word("closed"));
  }
  if ("player" in event && event.player === me) {
    if (event.type === "left") return showLobby(word(`you_${event.reason}`));
    if (["seated", "queued", "unseated"].includes(event.type)) remember(view, place.code);
  }
  if (event.type === "settled") hold(event);
  narrate(view, event);
  update();
}

async function resync() {
  syncing = true;
  const reply = await link.ask({ type: "sync" });
  if (reply.type === "error" && reply.code !== "offline") link.retry();
}

/** Keeps results up for long enough to read, however fast the others play on. @param {Finished} round */
function hold(round) {
  if (state.held && !round.players.some((it) => it.player === state.me)) return;
  state.held = round;
  setTimeout(() => state.held === round && update({ held: null }), HOLD_MS);
}
