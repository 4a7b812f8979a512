// The form for a table's settings, new or running.

import { parseAmount } from "./amount.js";
import { details, form, h } from "./dom.js";
import SETTINGS from "./setting-list.js";
import { toast } from "./state.js";
import { number, t, word } from "./words.js";

/** A count that goes no higher is chosen from a list. Any other is typed. */
const MAX_CHOSEN_COUNT = 8;

/** The defaults, but private, and at whatever pace the server has. */
export const NEW_TABLE = /** @type {Settings} */ ({
  ...Object.fromEntries(SETTINGS.map((it) => [it.field, it.default])), private: true, pace_ms: undefined,
});

/** @type {(now: Settings, label: string, submit: (changes: Props) => unknown) => Tag} */
export function settingsForm(now, label, submit) {
  /** @param {Record<string, string>} data */
  const check = (data) => {
    const all = Object.fromEntries(SETTINGS.map((it) => [it.field, read(it, data[it.field])]));
    // Leave out an unchanged pace: only the operator may send a fast one.
    if (all.pace_ms === now.pace_ms) delete all.pace_ms;
    const problem = SETTINGS.map((it) => fault(it, all[it.field])).find(Boolean) ?? conflict(all);
    if (problem) toast(problem);
    else submit(all);
  };
  /** @param {boolean} basic */
  const fields = (basic) =>
    h("div.grid", {}, SETTINGS.filter((it) => !it.basic === !basic)
      .map((it) => h("label", {}, word(it.field), control(it, now[it.field]))));
  return form("stack", check, fields(true), details(t("more_settings"), fields(false)), h("button.primary", {}, label));
}

/** The values to choose from, unless the setting is typed. @type {(setting: Setting) => unknown[] | undefined} */
function options({ kind, words, min = 0, max = 0, nullable }) {
  if (kind === "switch") return [true, false];
  if (kind !== "count" || nullable || max > MAX_CHOSEN_COUNT) return words;
  return Array.from({ length: max - min + 1 }, (_, at) => min + at);
}

/** @type {(setting: Setting, value: Settings[keyof Settings]) => Tag} */
function control(setting, value) {
  const { field: name, kind, min = 0, max = 0, nullable } = setting;
  const choices = options(setting)?.map((it) => h("option", { value: `${it}` }, word(`${name}_${it}`) ?? word(`${it}`) ?? `${it}`));
  if (choices) return h("select", { name, value: `${value}`, onchange: name === "rules" ? usePreset : null }, choices);
  if (kind === "time") {
    const limits = { min: min / 1000, max: max / 1000, required: min > 0 };
    return h("input", { name, type: "number", step: "any", ...limits, value: value == null ? "" : `${Number(value) / 1000}` });
  }
  return h("input", {
    name, placeholder: nullable && word(`${name}_null`), maxlength: kind === "text" && max, autocomplete: "off",
    value: typeof value === "number" ? number(value) : value ?? "",
  });
}

/** @param {{target: HTMLSelectElement}} event */
function usePreset({ target: { form, value } }) {
  for (const { field, presets } of SETTINGS) if (form && presets) form[field].value = `${presets[value]}`;
}

/** @type {(setting: Setting, text: string) => unknown} */
function read(setting, text) {
  if (setting.kind === "text") return text;
  if (setting.nullable && !text.trim()) return null;
  if (setting.kind === "time") return text ? Math.round(Number(text) * 1000) : undefined;
  return options(setting)?.find((it) => `${it}` === text) ?? parseAmount(text);
}

/** The browser itself checks times. @type {(setting: Setting, value: unknown) => string | undefined} */
function fault({ field, min = 0, max = 0 }, value) {
  if (typeof value !== "number" || (value >= min && value <= max)) return;
  return `${word(field)}: ${Number.isNaN(value) ? t("not_amount") : t("setting_range", number(min), number(max))}`;
}

/** @type {(all: Props) => string | undefined} */
function conflict(all) {
  if (Number(all.min_bet) > Math.min(Number(all.chips), Number(all.max_bet ?? Infinity))) return t("min_too_high");
  if (all.surrender && all.rules === "classic") return t("classic_surrender");
}
