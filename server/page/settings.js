// The form for a table's settings, new or running.

import { parseAmount } from "./amount.js";
import { details, form, h } from "./dom.js";
import { toast } from "./state.js";
import { number, t, word } from "./words.js";

/** @type {Record<string, Partial<Settings>>} */
const PRESETS = {
  classic: { decks: 1, soft21: "ask", surrender: false },
  casino: { decks: 6, soft21: "stand", surrender: true },
};

export const NEW_TABLE = /** @type {Settings} */ ({
  ...PRESETS.classic, name: "", private: true, rules: "classic", soft17: "stand", payout: "3:2", hints: true,
  chips: 100_000, min_bet: 10, max_bet: null, min_players: 1, bots: 0, bet_time_ms: 30_000, turn_time_ms: 30_000,
});

const COUNTS = [1, 2, 3, 4, 5, 6, 7, 8];
const SWITCH = [true, false];

/** @type {Partial<Record<string, (string | number | boolean)[]>>} */
const OPTIONS = {
  private: SWITCH, rules: ["classic", "casino"], bots: [0, ...COUNTS], min_players: COUNTS, decks: COUNTS,
  soft17: ["stand", "hit"], soft21: ["ask", "stand"], payout: ["3:2", "6:5"], surrender: SWITCH, hints: SWITCH,
};

/** @type {(keyof Settings)[][]} */
const [BASIC, MORE] = [
  ["name", "private", "rules", "bots"],
  ["chips", "min_players", "min_bet", "max_bet", "bet_time_ms", "turn_time_ms", "pace_ms", "hints",
    "decks", "payout", "soft17", "soft21", "surrender"],
];

/** @type {(now: Settings, label: string, submit: (changes: Props) => unknown) => Tag} */
export function settingsForm(now, label, submit) {
  /** @param {Record<string, string>} data */
  const check = (data) => {
    const all = Object.fromEntries(Object.entries(data).map(([name, text]) => [name, read(name, text)]));
    // Naming the pace that is already set could need the operator's rights.
    if (all.pace_ms === now.pace_ms) delete all.pace_ms;
    const wrong = Object.keys(all).find((name) => Number.isNaN(all[name]));
    if (wrong) toast(`${word(wrong)}: ${t("not_amount")}`);
    else if (Number(all.min_bet) > Math.min(Number(all.chips), Number(all.max_bet ?? Infinity))) toast(t("min_too_high"));
    else if (all.surrender && all.rules === "classic") toast(t("classic_surrender"));
    else submit(all);
  };
  /** @param {(keyof Settings)[]} names */
  const fields = (names) => h("div.grid", {}, names.map((name) => h("label", {}, t(name), field(name, now[name]))));
  return form("stack", check, fields(BASIC), details(t("more_settings"), fields(MORE)), h("button.primary", {}, label));
}

/** @type {(name: string, value: Settings[keyof Settings]) => Tag} */
function field(name, value) {
  const options = OPTIONS[name]?.map((it) => h("option", { value: `${it}` }, word(`${name}_${it}`) ?? word(`${it}`) ?? `${it}`));
  if (options) return h("select", { name, value: `${value}`, onchange: name === "rules" ? usePreset : null }, options);
  if (name.endsWith("_ms")) {
    const limits = name === "pace_ms" ? { min: 0, max: 10 } : { min: 0.01, max: 86_400, required: true };
    return h("input", { name, type: "number", step: "any", ...limits, value: value == null ? "" : `${Number(value) / 1000}` });
  }
  const placeholder = name === "max_bet" && t("no_limit");
  return h("input", { name, placeholder, maxlength: 30, autocomplete: "off", value: typeof value === "number" ? number(value) : value ?? "" });
}

/** @param {{target: HTMLSelectElement}} event */
function usePreset({ target: { form, value } }) {
  for (const [name, preset] of Object.entries(PRESETS[value])) if (form) form[name].value = `${preset}`;
}

/** @type {(name: string, text: string) => unknown} */
function read(name, text) {
  if (name === "name") return text;
  if (name.endsWith("_ms")) return text ? Math.round(Number(text) * 1000) : undefined;
  if (name === "max_bet" && !text.trim()) return null;
  return OPTIONS[name]?.find((it) => `${it}` === text) ?? (parseAmount(text) || NaN);
}
