// What the player is asked, and the controls that answer, within reach of a thumb.

import { parseAmount } from "./amount.js";
import { CHIPS, chipStyle } from "./cards.js";
import { button, form, h, input } from "./dom.js";
import { hands, profit, spotOf } from "./felt.js";
import { player, shownAt } from "./fold.js";
import { answer, askHint, send } from "./session.js";
import { state, toast, update } from "./state.js";
import { brief, number, rank, t, word } from "./words.js";

/** The keys of each answer. The first is shown. @type {Record<string, string | undefined>} */
export const KEYS = {
  hit: "yh", stand: "ns", double: "d", split: "p", surrender: "r", insure: "y", rebuy: "y", decline: "n",
};

export const secondsLeft = () =>
  state.deadline === null ? null : Math.max(0, Math.ceil((state.deadline - performance.now()) / 1000));

/** @param {View} view */
export function dock(view) {
  const spot = spotOf(view, state.me);
  return h("section.dock", { "aria-label": t("your_hand"), class: state.prompt?.kind },
    clock(view),
    h("div.mine", {},
      hands(view, spot),
      h("div.status", {},
        spot?.profit !== undefined && profit(spot.profit),
        h("p", { id: "status", tabindex: -1 }, status(view)),
        advice(view))),
    h("div.controls", {}, controls(view)));
}

/** @param {View} view */
function clock({ phase, settings }) {
  const left = secondsLeft();
  if (left === null) return null;
  const share = (left * 1000) / (phase === "betting" ? settings.bet_time_ms : settings.turn_time_ms);
  return h("div.clock", { role: "timer", class: left <= 5 && "late", "--left": Math.min(share, 1) },
    h("span", {}, t("seconds", left)));
}

/** @param {View} view */
export function status(view) {
  const { prompt } = state;
  switch (prompt?.kind) {
    case "bet": return t("ask_bet", brief(prompt.min), brief(prompt.max));
    case "turn": return t("ask_turn", prompt.total, rank(prompt.dealer));
    case "insurance": return t("ask_insurance", number(prompt.cost));
    case "rebuy": return t("ask_rebuy", number(prompt.chips));
  }
  const stage = view.play?.stage;
  const active = stage?.name === "turn" && shownAt(view, stage.seat);
  if (active) return active.player === state.me ? t("your_move") : t("turn_of", active.name);
  if (stage) return word(`stage_${stage.name}`) ?? t("stage_playing");
  if (view.paused) return t("paused");
  const missing = view.settings.min_players - view.players.filter((it) => it.seat !== null).length;
  if (view.phase === "waiting" && !view.last && missing > 0) return t("need_players", missing);
  return word(`phase_${view.phase}`) ?? "";
}

/** @param {View} view */
function advice(view) {
  const { prompt, hint } = state;
  if (!view.settings.hints || (prompt?.kind !== "turn" && prompt?.kind !== "insurance")) return null;
  if (!hint) return button([t("hint"), h("kbd", { "aria-hidden": true }, "?")], askHint, { class: "small" });
  return h("p.advice", {}, hintText(hint));
}

/** @param {Hint} hint */
export const hintText = ({ best, bust }) =>
  t("best", word(best) ?? best) + (bust === null ? "" : ` · ${t("bust_chance", Math.round(bust * 100))}`);

/** @param {View} view */
function controls(view) {
  const { prompt, me } = state;
  const who = player(view, me);
  if (prompt?.kind === "bet") return betting(prompt, who);
  if (prompt?.actions) return choices(prompt.actions);
  // Keep the buttons while a card is dealt, so that they keep the focus.
  if (spotOf(view, me)?.hands?.some((hand) => hand.state === "open")) return choices(["hit", "stand"]);
  const queued = view.queue.indexOf(me) + 1;
  if (queued) return h("p.note", {}, t("queued", queued));
  const sit = () => send({ type: "sit" });
  if (who?.seat === null) return button(t("sit"), sit, { class: "primary" });
  if (who?.status === "out") return button(t("come_back"), sit, { class: "primary" });
  return view.play && !spotOf(view, me) && !state.held && h("p.note", {}, t("next_round"));
}

/** @param {string[]} actions */
function choices(actions) {
  const { prompt, armed, hint } = state;
  /** @param {string} action */
  const choice = (action) => {
    const worth = prompt && hint?.actions[action];
    const label = [
      word(action),
      h("kbd", { "aria-hidden": true }, KEYS[action]?.[0]),
      typeof worth === "number" && h("small", {}, t("worth", `${worth < 0 ? "−" : "+"}${Math.abs(worth * 100).toFixed(1)}`)),
    ];
    return button(label, () => answer({ type: "act", action }), {
      key: action,
      class: `${action}${prompt && hint?.best === action ? " best" : ""}`,
      "aria-disabled": !prompt || !armed,
    });
  };
  const known = actions.filter((action) => KEYS[action]).map(choice);
  return h("div.choices", {}, h("div.row", {}, known.slice(0, 2)), h("div.row.more", {}, known.slice(2)));
}

/** @type {(prompt: BetPrompt, who?: Player) => Tag} */
function betting({ min, max }, who) {
  const last = who?.last_bet;
  const { betText, armed } = state;
  const chips = CHIPS.filter((chip, at) => chip <= max / 4 || !at).slice(-4);
  const usual = last && last >= min && last <= max ? last : Math.max(min, chips[1] ?? min);
  const typed = parseAmount(betText, max, who?.chips);
  const amount = betText.trim() ? typed : usual;
  const valid = amount >= min && amount <= max;
  /** @param {number} to */
  const set = (to) => update({ betText: number(Math.max(min, Math.min(max, to))) });
  const place = () => {
    if (valid) answer({ type: "bet", amount });
    else toast(Number.isNaN(amount) ? t("not_amount") : t("out_of_range", number(min), number(max)));
  };
  return form("choices", place,
    h("div.row", {},
      input("bet", t("amount"), betText, (betText) => update({ betText }), {
        placeholder: number(usual), enterkeyhint: "go", "aria-invalid": !valid,
      }),
      h("button.primary", { "aria-disabled": !armed }, t("bet", valid ? brief(amount) : ""))),
    h("div.row.rack", {},
      chips.map((chip) => button(brief(chip, 1000), () => set((typed || 0) + chip), { class: chipStyle(chip) })),
      button(t("max"), () => set(max), { class: "small" }),
      button(t("clear"), () => update({ betText: "" }), { class: "small" })));
}
