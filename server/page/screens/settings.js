// The form for a table's settings, new or running. It sends only what was touched.

import { parseAmount } from "../amount.js";
import { button, details, form, h } from "../dom.js";
import { visible } from "../pasted.js";
import { enter, link } from "../session.js";
import SETTINGS from "../setting-list.js";
import { state, toast, update } from "../state.js";
import { explain, number, settingValue, t, word } from "../words.js";
import { confirmFirst } from "./notices.js";

/** A count that goes no higher is chosen from a list. Any other is typed. */
const MAX_CHOSEN_COUNT = 8;

/** The kinds of game on offer, by their `match_rounds`. */
const KINDS = /** @type {const} */ ([
  ["", "kind_open"],
  ["5", "kind_short"],
  ["20", "kind_long"],
]);
const GAME = ["match_rounds", "knockout"];
const STAKES = ["chips", "min_bet", "max_bet"];
const TABLE = ["name", "private", "rules", "bots"];

/** Without a `view`, it opens a new table. @type {(now: Settings, view?: View) => Tag} */
export function settingsForm(now, view) {
  /** @param {Setting} it */
  const text = (it) => state.draft[it.field] ?? written(it, now[it.field]);
  const rounds = state.draft.match_rounds ?? `${now.match_rounds ?? ""}`;
  /** @param {(field: string) => boolean} wanted */
  const fields = (wanted) =>
    h(
      "div.grid.fields",
      {},
      SETTINGS.filter((it) => wanted(it.field)).map((it) => field(it, text(it))),
    );
  const isMatch = "match_rounds" in state.draft || !!rounds;
  return form(
    "stack",
    () => check(now, view),
    h("h2", {}, t("kind_of_game")),
    h(
      "div.kinds",
      {},
      KINDS.map(([value, kind]) =>
        button(
          [h("b", {}, t(kind)), h("small", {}, t(`${kind}_text`))],
          () => chooseKind(now, value),
          { class: "toggle", "aria-pressed": value === rounds },
        ),
      ),
    ),
    isMatch && fields((it) => GAME.includes(it)),
    h("h2", {}, t("stakes_heading")),
    fields((it) => STAKES.includes(it)),
    h("h2", {}, t("table")),
    fields((it) => TABLE.includes(it)),
    details(
      t("more_settings"),
      fields((it) => ![...GAME, ...STAKES, ...TABLE].includes(it)),
    ),
    h("p.problem", { id: "fault", role: "alert" }, state.fault?.text),
    h("button.primary", {}, t(view ? "save" : "create")),
  );
}

/** @type {(now: Settings, rounds: string) => void} */
function chooseKind(now, rounds) {
  const draft = { ...state.draft };
  // Hints follow the kind of game, as they do on the server.
  draft.hints = `${!rounds === !now.match_rounds ? now.hints : !rounds}`;
  draft.match_rounds = rounds;
  if (!rounds) delete draft.knockout;
  if (!rounds && !now.match_rounds) delete draft.match_rounds;
  update({ draft, fault: null });
}

/** The values to choose from, unless the setting is typed. @type {(setting: Setting) => unknown[] | undefined} */
function options({ kind, words, min = 0, max = 0, nullable }) {
  if (kind === "switch") return [true, false];
  if (kind !== "count" || nullable || max > MAX_CHOSEN_COUNT) return words;
  return Array.from({ length: max - min + 1 }, (_, at) => min + at);
}

/** @type {(setting: Setting, value: unknown) => string} */
function written({ kind }, value) {
  if (typeof value !== "number") return `${value ?? ""}`;
  return kind === "time" ? `${value / 1000}` : number(value);
}

/** @type {(setting: Setting, text: string) => unknown} */
function read(setting, text) {
  if (setting.kind === "text") return text;
  if (!text.trim()) return setting.nullable ? null : NaN;
  if (setting.kind === "time")
    return Math.round(Number(visible(text).replace(/(s|초)$/, "")) * 1000);
  return options(setting)?.find((it) => `${it}` === text) ?? parseAmount(text);
}

/** @type {(setting: Setting, value: string) => Tag} */
function field(setting, value) {
  const { field: name, kind, max, nullable } = setting;
  const help = word(`help_${name}`);
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target: { value } }) => {
    const presets =
      name === "rules"
        ? SETTINGS.flatMap((it) => (it.presets ? [[it.field, `${it.presets[value]}`]] : []))
        : [];
    update({
      draft: { ...state.draft, ...Object.fromEntries(presets), [name]: value },
      fault: null,
    });
  };
  const props = {
    id: `set-${name}`,
    value,
    oninput,
    "aria-invalid": state.fault?.field === name,
    "aria-describedby": help && `help-${name}`,
  };
  const choices = options(setting)?.map((it) =>
    h("option", { value: `${it}` }, settingValue(setting, it)),
  );
  return h(
    "div.field",
    { key: name, class: `set-${name}` },
    h("label", { for: props.id }, word(name), kind === "time" && ` ${t("in_seconds")}`),
    choices
      ? h("select", props, choices)
      : h("input", {
          ...props,
          placeholder: nullable && word(`${name}_null`),
          maxlength: kind === "text" && max,
          autocomplete: "off",
        }),
    help && h("small", { id: `help-${name}` }, help),
  );
}

/** @type {(setting: Setting, value: unknown) => string | undefined} */
function fault(setting, value) {
  const { field, min = 0, max = 0 } = setting;
  if (typeof value !== "number" || (value >= min && value <= max)) return;
  const unreadable = Number.isNaN(value) && setting.kind === "chips";
  return `${word(field)}: ${unreadable ? t("not_amount") : t("setting_range", settingValue(setting, min), settingValue(setting, max))}`;
}

/** @type {(now: Settings, view?: View) => unknown} */
function check(now, view) {
  /** @type {Props} */
  const changes = view ? {} : { private: now.private };
  for (const it of SETTINGS.filter(({ field }) => field in state.draft)) {
    changes[it.field] = read(it, state.draft[it.field]);
    const text = fault(it, changes[it.field]);
    if (text) return update({ fault: { text, field: it.field } });
  }
  if (!view) return submit({ type: "create", ...changes });
  const save = () => submit({ type: "configure", ...changes });
  if ((changes.private ?? now.private) !== now.private)
    return confirmFirst(t("save"), t(now.private ? "sure_public" : "sure_private"), save);
  if (changes.match_rounds && !now.match_rounds && view.last && !view.over)
    return confirmFirst(t("save"), t("sure_matches"), save);
  save();
}

let submitting = false;

/** @param {Ask} request */
async function submit(request) {
  if (submitting) return;
  submitting = true;
  const reply = await link.ask(request);
  if (reply.type === "created") await enter({ code: reply.code });
  else if (reply.type === "error")
    update({ fault: { text: explain(reply), field: reply.setting } });
  else {
    update({ draft: {}, fault: null });
    toast(t("saved"));
  }
  submitting = false;
}
