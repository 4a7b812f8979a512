// The frame around a table: its heading, the match's state, the tabs and the panels.

import { button, h, icon } from "../dom.js";
import { awaitsName, endingShown, openPanel, roundShown, state, update } from "../state.js";
import { entrant, player, runningMatch } from "../view.js";
import {
  brief,
  dotted,
  nameOf,
  number,
  ordinal,
  roundName,
  stakes,
  t,
  tableName,
} from "../words.js";
import { ICONS } from "./art.js";
import { chat } from "./chat.js";
import { dock } from "./dock.js";
import { endingScreen } from "./ending.js";
import { felt } from "./felt.js";
import { invite } from "./invite.js";
import { menu } from "./menu.js";
import { notices } from "./notices.js";
import { records, refreshRecords } from "./records.js";

const TABS = /** @type {const} */ (["table", "chat", "standings", "invite", "menu"]);

/** @param {View} view */
export function room(view) {
  const ending = endingShown(view);
  return h(
    "main.room",
    { key: "room", class: [`at-${openPanel()}`, state.link] },
    h("div.top", {}, heading(view), matchBar(view)),
    h("div.stage", {}, notices(), ending ? endingScreen(ending) : felt(view)),
    dock(view),
    tabs(),
    h("div.side", {}, panel(view)),
  );
}

/** @param {View} view */
function heading(view) {
  const finished = roundShown(view);
  const open = view.round > view.rounds_before && !view.over && roundName(view, view.round);
  const round =
    !view.match_state &&
    !endingShown(view) &&
    (finished ? t("result_of", roundName(view, finished.round)) : open);
  return h(
    "header",
    {},
    h(
      "div",
      {},
      h("h1", {}, tableName(view.table, view.settings)),
      h("small", {}, dotted(round, stakes(view.settings))),
    ),
    view.stacked && h("span.flag", {}, t("stacked")),
    view.paused && h("span.flag", {}, t("pause_flag")),
    view.finishing && h("span.flag", {}, t("last_flag")),
    !awaitsName(view) &&
      h(
        "p.purse",
        {},
        h("small", {}, t("your_chips")),
        brief(player(view, state.me)?.chips ?? 0, 1e10),
      ),
  );
}

/** @param {View} view */
function matchBar(view) {
  const finished = roundShown(view);
  const match = runningMatch(view) ?? (!endingShown(view) && finished && view.match_state);
  if (!match) return null;
  const round = finished
    ? finished.round - view.rounds_before
    : Math.min(match.played + 1, match.rounds);
  const [knockout] = match.knockouts;
  const endangered = match.entrants.filter((it) => it.in_danger && !it.out);
  const names = endangered.map((it) =>
    it.player === state.me ? t("you") : nameOf(player(view, it.player)),
  );
  const warning = dotted(
    knockout && t("knockout_after", knockout),
    names.length > 0 && t("in_danger", names.join(", ")),
  );
  /** @type {(main: string, note: Child) => Tag} */
  const cell = (main, note) => h("p", {}, h("b", {}, main), " ", h("small", {}, note));
  return h(
    "div.match",
    { role: "group", "aria-label": t("match"), "--done": match.played / match.rounds },
    cell(
      t("round_of", round, match.rounds),
      finished ? t("result") : t("to_go", match.rounds - round + 1),
    ),
    cell(
      t(finished && !view.over ? "next_minimum" : "minimum", brief(match.min_bet, 1e5)),
      match.rises_in && match.rises_to
        ? t("rises", brief(match.rises_to, 1e5), match.rises_in)
        : t("no_rise"),
    ),
    cell(...position(view, match)),
    warning &&
      !view.over &&
      h("p.warning", { class: entrant(view, state.me)?.in_danger && "mine-at-risk" }, warning),
  );
}

/** @type {(view: View, match: Match) => [string, string]} */
function position(view, { entrants }) {
  const mine = entrants.find((it) => it.player === state.me);
  if (!mine)
    return [
      nameOf(player(view, entrants[0]?.player)),
      t("leads_with", number(entrants[0]?.chips ?? 0)),
    ];
  const lead = entrants.find((it) => it !== mine)?.behind ?? 0;
  const gap = mine.behind
    ? t("behind", brief(mine.behind, 1e6))
    : lead
      ? t("ahead_by", brief(lead, 1e6))
      : t("level");
  return [
    t("your_place", ordinal(mine.place), entrants.length),
    mine.out ? t("seat_eliminated") : gap,
  ];
}

/** @param {string} panel */
export function showPanel(panel) {
  update({ panel, draft: {}, fault: null });
  if (panel === "chat") update({ unread: 0, toast: null });
  refreshRecords();
}

const tabs = () =>
  h(
    "nav",
    {},
    TABS.map((name) => {
      const unread = name === "chat" && state.unread > 0 && h("b", {}, state.unread);
      return button([icon(ICONS[name]), t(name), unread], () => showPanel(name), {
        class: `to-${name}`,
        "aria-pressed": name === openPanel(),
      });
    }),
  );

/** @param {View} view */
function panel(view) {
  const name = TABS.find((it) => it === openPanel());
  if (!name || name === "table") return null;
  const draw = { chat, standings: records, invite, menu }[name];
  return h(
    "section.panel",
    { key: name, class: name, "aria-label": t(name), tabindex: 0 },
    draw(view),
  );
}
