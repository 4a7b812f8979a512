// Beside the table, or over it on a phone: chat, standings and the invitation.

import { SUITS, fan } from "./cards.js";
import { button, form, h, icon, input } from "./dom.js";
import { profit } from "./felt.js";
import { menu, owns } from "./menu.js";
import { openPanel, summary } from "./narrate.js";
import { send } from "./session.js";
import { state, toast, update } from "./state.js";
import { brief, number, rank, signed, t, word } from "./words.js";

const ICONS = {
  table: SUITS.S,
  chat: "M2 3h20v14H11l-6 5v-5H2z",
  standings: "M2 10h6v11H2zM9 3h6v18H9zM16 14h6v7h-6z",
  invite: "M9 3a4 4 0 1 0 .1 0M1 21a8 8 0 0 1 16 0zM18 5h2v3h3v2h-3v3h-2v-3h-3V8h3z",
  menu: "M3 4h18v3H3zM3 11h18v3H3zM3 18h18v3H3z",
};

/** @param {string} panel */
export const showPanel = (panel) => update(panel === "chat" ? { panel, unread: 0, toast: null } : { panel });

export const tabs = () =>
  h("nav", {}, Object.entries(ICONS).map(([name, path]) => {
    const unread = name === "chat" && state.unread > 0 && h("b", {}, state.unread);
    return button([icon(path), word(name), unread], () => showPanel(name), {
      class: `to-${name}`, "aria-pressed": name === openPanel(),
    });
  }));

/** @param {View} view */
export function panel(view) {
  const name = openPanel();
  const draw = { chat, standings: records, invite, menu }[name];
  return draw && h("section.panel", { key: name, class: name, "aria-label": word(name) }, draw(view));
}

function chat() {
  const say = async () => {
    const text = state.chatText;
    if (!text.trim()) return;
    update({ chatText: "" });
    if (!(await send({ type: "chat", text }))) update({ chatText: text + state.chatText });
  };
  const lines = state.log.map(({ key, name, text }) =>
    h("p", { key, class: !name && "note" }, name && h("bdi", {}, name), text));
  return [
    h("div.log", { tabindex: 0, role: "group", "aria-label": t("messages") }, h("div", {}, lines)),
    form("row", say,
      input("chat", t("say"), state.chatText, (chatText) => update({ chatText }), {
        placeholder: t("say"), maxlength: 300, enterkeyhint: "send",
      }),
      h("button", {}, t("send"))),
  ];
}

/** @param {View} view */
export function standings(view) {
  const ranked = view.players.filter((it) => it.rounds || it.seat !== null).sort((a, b) => b.net - a.net);
  /** @type {(name: Child, chips: string, net: number, mine?: boolean) => Tag} */
  const row = (name, chips, net, mine) =>
    h("tr", { class: mine && "me" }, h("th", { scope: "row" }, name), h("td", {}, chips), h("td", {}, profit(net)));
  /** @param {Player} it */
  const tally = (it) =>
    t("tally", it.wins, it.pushes, it.losses) + (it.rebuys ? ` · ${t("rebuys", it.rebuys)}` : "");
  return h("table", {},
    h("tr.note", {}, [t("name"), t("chips"), t("net")].map((title) => h("th", { scope: "col" }, title))),
    ranked.map((it) => row([it.name, h("small", {}, tally(it))], brief(it.chips), it.net, it.player === state.me)),
    row(t("dealer"), "", view.dealer_net));
}

/** @param {View} view */
function records(view) {
  const { rounds, review } = state;
  const watching = view.players.filter((it) => it.present && it.seat === null).map((it) => it.name);
  return [
    standings(view),
    watching.length > 0 && h("p.note", {}, t("watching", watching.join(", "))),
    h("div.row", {},
      button(t("history"), () => send({ type: "history", last: 10 })),
      button(t("review"), () => send({ type: "review" }))),
    h("div.stack", { "aria-live": "polite" },
      (rounds?.length ?? review?.rounds) === 0
        ? h("p.note", {}, t("nothing_yet"))
        : rounds?.map((round) => h("p", {}, summary(round))) ?? (review && reviewed(review))),
  ];
}

/** @param {Review} review */
const reviewed = ({ rounds, decisions, mistakes, profit, expected, cost, luck }) => [
  h("p", {}, t("reviewed", rounds, decisions, mistakes.length)),
  h("p.note", {}, t("luck", ...[profit, expected, -cost, luck].map((it) => signed(it)))),
  mistakes.map(({ round, cards, dealer, played, best, cost }) =>
    h("p.row", {}, fan(cards), t("mistake", round, rank(dealer), word(played) ?? "", word(best) ?? "", number(cost)))),
];

/** @param {View} view */
function invite(view) {
  const url = location.origin + location.pathname;
  return [
    h("p", {}, t(view.settings.private ? "invite_private" : "invite_public")),
    h("code", { id: "link" }, url),
    h("div.row", {},
      button(t("copy"), copy, { class: "primary" }),
      "share" in navigator && button(t("share"), () => navigator.share({ url }).catch(() => {}))),
    /^(localhost|127\.[\d.]+|\[::1])$/.test(location.hostname) && h("p.problem", {}, t("local_link")),
    h("p.note", {}, t("from_terminal")),
    h("code", {}, `blackjack join ${url}`),
    view.settings.private && owns(view) && button(t("new_invitation"), () => send({ type: "new_invitation" })),
  ];
}

/** Plain HTTP has no `navigator.clipboard`, and this works everywhere. */
function copy() {
  getSelection()?.selectAllChildren(document.getElementById("link") ?? document.body);
  toast(t(document.execCommand("copy") ? "copied" : "copy_by_hand"));
}
