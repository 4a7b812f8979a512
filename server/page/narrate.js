// Events in words: news for the chat log, and the play for screen readers.

import { player, shownAt } from "./fold.js";
import { line, speak, state, toast, update } from "./state.js";
import { cardNames, number, outcome, signed, t, word } from "./words.js";

/** Whether the side panel shows all the time. */
export const wide = matchMedia("(min-width: 60em)");

export const openPanel = () => (state.panel === "table" && wide.matches ? "chat" : state.panel);

/** @type {(text: string, name?: string) => void} */
const log = (text, name) => update({ log: [...state.log.slice(-199), line(text, name)] });

/** @param {{name: string, text: string}} chat */
export function hearChat({ name, text }) {
  log(text, name);
  if (openPanel() === "chat") return speak(`${name}: ${text}`);
  state.unread++;
  toast(text, name);
}

/** @type {(view: View, event: TableEvent) => void} */
export function narrate(view, event) {
  const [forAll, forMe, played] = [news, myNews, play].map((tell) => tell(view, event));
  if (forAll) log(forAll);
  if (forMe) toast(forMe);
  else if (forAll || played) speak(played || forAll || "");
}

/** @typedef {(view: View, e: TableEvent) => string | false | undefined} Teller */

/** @type {Teller} */
function news(view, e) {
  /** @param {string | null} id */
  const name = (id) => player(view, id)?.name ?? "";
  switch (e.type) {
    case "joined": return t("joined", e.name);
    case "left": return t(e.reason === "removed" ? "removed" : "left", name(e.player));
    case "rebought": return t("rebought", name(e.player));
    case "owner": return !!e.player && t("new_owner", name(e.player));
    case "transferred": return t("transferred", name(e.to));
    case "paused": return t(e.paused ? "paused" : "resumed");
    case "settings": return t(e.pending ? "settings_pending" : "settings_changed");
    case "settled": return summary(e);
  }
}

/** @type {Teller} */
function myNews(view, e) {
  if (e.type === "timed_out") return shownAt(view, e.seat)?.player === state.me && t("timed_out");
  if (e.type === "unseated") return e.player === state.me && word(`you_${e.reason}`);
}

/** @type {Teller} */
function play(view, e) {
  /** @type {(name: string | undefined, hand: Cards) => string} */
  const holds = (name, hand) => t("holds", name ?? "", cardNames(hand.cards), hand.total);
  switch (e.type) {
    case "dealt": {
      const mine = e.spots.find((spot) => shownAt(view, spot.seat)?.player === state.me);
      return `${holds(t("dealer"), e.dealer)} ${mine ? holds(t("you"), mine.hands[0]) : ""}`;
    }
    case "acted": case "drew": {
      const hand = e.hands[e.hand];
      const did = e.type === "acted" ? word(e.action) : "";
      return `${holds(shownAt(view, e.seat)?.name, hand)} ${did ?? ""} ${outcome(hand)}`;
    }
    case "dealer_revealed": case "dealer_drew": return holds(t("dealer"), e.dealer);
  }
}

/** @param {Finished} round */
export function summary({ round, dealer, players }) {
  const profits = players.map((it) => `${it.name}\u00a0${signed(it.profit)}`);
  return t("summary", number(round), dealer.total, profits.join(" · "));
}
