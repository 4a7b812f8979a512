// The player's own options, and the owner's.

import { button, codeForm, details, group, h } from "../dom.js";
import { save, saved } from "../saved.js";
import { link, send } from "../session.js";
import { awaitsName, owns, state, toast, update } from "../state.js";
import { entrant, isGathering, player, runningMatch, spotOf } from "../view.js";
import { called, dotted, language, stakes, switchLanguage, t } from "../words.js";
import { repeatToggle } from "./betting.js";
import { command } from "./notices.js";
import { people } from "./people.js";
import { settingsForm } from "./settings.js";

export const languageButton = () =>
  button(language === "ko" ? "English" : "한국어", () => update(void switchLanguage()), {
    lang: language === "ko" ? "en" : "ko",
  });

/** @param {View} view */
export function menu(view) {
  const { muted } = saved();
  const owner = player(view, view.owner);
  return [
    ownSeat(view),
    h("div.stack", {}, owns(view) && ownerControls(view)),
    group(
      t("this_device"),
      h(
        "div.grid",
        {},
        button(t("sound", t(muted ? "false" : "true")), () => update(void save({ muted: !muted }))),
        languageButton(),
      ),
    ),
    group(
      t("this_table"),
      owner && !owns(view) && h("p.note", {}, t("new_owner", called(owner))),
      details(t("players"), people(view)),
      rules(view.settings),
      !state.operator && operatorForm(),
    ),
    h("div.stack", {}, owns(view) && endings(view)),
  ];
}

/** @param {View} view */
function ownSeat(view) {
  const { me } = state;
  const { seat = null, status } = player(view, me) ?? {};
  const competing = !!entrant(view, me) && !entrant(view, me)?.out;
  const forfeit = competing ? t("sure_leave_match") : !!spotOf(view, me) && t("sure_leave");
  return group(
    t("your_seat"),
    h(
      "div.grid",
      {},
      seat !== null && [
        status === "playing"
          ? command(t("sit_out"), { type: "sit_out" })
          : command(t("come_back"), { type: "sit" }),
        repeatToggle(true),
      ],
      seat !== null || view.queue.includes(me)
        ? command(t("stand_up"), { type: "watch" }, forfeit)
        : !awaitsName(view) && command(t("sit"), { type: "sit" }),
      command(t("leave"), { type: "leave" }, forfeit),
    ),
  );
}

/** @param {Settings} settings */
const rules = (settings) =>
  details(
    t("how_to_play"),
    h("p", {}, t("rules_text")),
    settings.rules === "casino" && h("p", {}, t("casino_text")),
    !!settings.match_rounds && h("p", {}, t("match_text")),
    settings.knockout && h("p", {}, t("help_knockout")),
    h("p.note", {}, dotted(stakes(settings), `${t("decks")} ${settings.decks}`)),
    h("p.note", {}, t("unchecked")),
  );

export function operatorForm() {
  /** @param {string} key */
  const claim = async (key) => {
    if (!(await send({ type: "operator", key }))) return;
    state.operator = key;
    link.ask({ type: "addresses" });
    toast(t("operator_ok"));
  };
  return details(t("operator"), codeForm(t("operator_key"), t("ok"), claim));
}

/** @param {View} view */
function ownerControls(view) {
  const settings = view.next_settings ?? view.settings;
  /** @type {(label: string, bots: number) => Tag} */
  const setBots = (label, bots) =>
    button(label, () => send({ type: "configure", bots }), {
      disabled: bots < 0 || bots > 8 || !!runningMatch(view),
    });
  return group(
    t("owner_controls"),
    h(
      "div.grid",
      {},
      setBots(t("add_bot"), settings.bots + 1),
      setBots(t("remove_bot"), settings.bots - 1),
      view.paused
        ? command(t("resume"), { type: "resume" })
        : command(t("pause"), { type: "pause" }),
      command(t(settings.chat ? "chat_off" : "chat_on"), {
        type: "configure",
        chat: !settings.chat,
      }),
    ),
    view.next_settings && h("p.note", {}, t("settings_wait")),
    details(t("settings"), settingsForm(settings, view)),
  );
}

/** What cannot be undone. @param {View} view */
function endings(view) {
  const match = !!runningMatch(view);
  const open = !view.over && !view.finishing && !isGathering(view);
  return group(
    t("for_good"),
    h(
      "div.grid",
      {},
      open &&
        command(
          t(match ? "finish_match" : "finish"),
          { type: "finish" },
          t(match ? "sure_finish_match" : "sure_finish"),
        ),
      command(t("clear_chat"), { type: "clear_chat" }, t("sure_clear_chat")),
      command(t("new_season"), { type: "new_season" }, t("sure_new_season")),
      command(t("close"), { type: "close" }, t("sure_close")),
    ),
  );
}
