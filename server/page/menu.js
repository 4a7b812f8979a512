// The player's own options, and the owner's.

import { button, details, form, h } from "./dom.js";
import { player } from "./fold.js";
import { save, saved } from "./saved.js";
import { send } from "./session.js";
import { settingsForm } from "./settings.js";
import { state, toast, update } from "./state.js";
import { language, stakes, switchLanguage, t } from "./words.js";

/** @param {View} view */
export const owns = (view) => view.owner === state.me || !!state.operator;

/** A button that sends `request`, after `question` if there is one.
 * @type {(label: string, request: Ask, question?: string | false) => Tag} */
const command = (label, request, question) =>
  button(label, () => (!question || confirm(question)) && send(request));

export const languageButton = () =>
  button(language === "ko" ? "English" : "한국어", () => update(void switchLanguage()), {
    lang: language === "ko" ? "en" : "ko",
  });

/** @param {View} view */
export function menu(view) {
  const { seat = null, status } = player(view, state.me) ?? {};
  const { settings } = view;
  const { muted } = saved();
  const owner = player(view, view.owner);
  const forfeit = view.phase !== "betting" && view.bets.some((it) => it.player === state.me) && t("sure_leave");
  return [
    h("div.grid", {},
      seat !== null && (status === "out" ? command(t("come_back"), { type: "sit" }) : command(t("sit_out"), { type: "sit_out" })),
      (seat !== null || view.queue.includes(state.me)) && command(t("stand_up"), { type: "watch" }, forfeit),
      button(t(muted ? "unmute" : "mute"), () => update(void save({ muted: !muted }))),
      languageButton(),
      command(t("leave"), { type: "leave" }, forfeit)),
    details(t("how_to_play"),
      h("p", {}, t("rules_text")),
      settings.rules === "casino" && h("p", {}, t("casino_text")),
      h("p.note", {}, `${stakes(settings)} · ${t("decks")} ${settings.decks}`),
      h("p.note", {}, t("unchecked"))),
    h("div.stack", {}, owns(view) ? ownerControls(view) : [owner && h("p.note", {}, t("new_owner", owner.name)), operatorForm()]),
  ];
}

export function operatorForm() {
  /** @param {Record<string, string>} data */
  const claim = async ({ key }) => {
    if (!(await send({ type: "operator", key: key.trim() }))) return;
    state.operator = key.trim();
    toast(t("operator_ok"));
  };
  return details(t("operator"), form("row", claim,
    h("input", { name: "key", required: true, autocomplete: "off", "aria-label": t("operator_key"), placeholder: t("operator_key") }),
    h("button", {}, t("ok"))));
}

/** @param {View} view */
function ownerControls(view) {
  const settings = view.next_settings ?? view.settings;
  /** @type {(label: string, bots: number) => Tag} */
  const setBots = (label, bots) =>
    button(label, () => send({ type: "configure", bots }), { disabled: bots < 0 || bots > 8 });
  return [
    h("h2", {}, t("owner_controls")),
    h("div.grid", {},
      setBots(t("add_bot"), settings.bots + 1),
      setBots(t("remove_bot"), settings.bots - 1),
      view.paused ? command(t("resume"), { type: "resume" }) : command(t("pause"), { type: "pause" }),
      command(t("close"), { type: "close" }, t("sure_close"))),
    view.next_settings && h("p.note", {}, t("settings_pending")),
    details(t("players"), view.players.filter((it) => it.present && it.player !== state.me).map(manage), transfer(view)),
    details(t("settings"), settingsForm(settings, t("save"), (changes) => send({ type: "configure", ...changes }))),
  ];
}

/** @param {Player} who */
const manage = ({ player, name, bot }) =>
  h("div.row.person", { key: player, role: "group", "aria-label": name },
    h("span", {}, name),
    !bot && command(t("hand_over"), { type: "hand_over", player }, t("sure_hand_over", name)),
    command(t("remove"), { type: "remove", player }, !bot && t("sure_remove", name)));

/** @param {View} view */
function transfer(view) {
  const [absent, here] = [false, true].map((online) => view.players.filter((it) => !it.bot && it.online === online));
  /** @type {(name: "from" | "to", people: Player[]) => Tag} */
  const pick = (name, people) => h("label", {}, t(name),
    h("select", { name }, people.map((it) => h("option", { key: it.player, value: it.player }, it.name))));
  return absent.length > 0 && form("stack", (data) => send({ type: "transfer", ...data }),
    h("p.note", {}, t("transfer_text")),
    h("div.grid", {}, pick("from", absent), pick("to", here)),
    h("button", {}, t("transfer")));
}
