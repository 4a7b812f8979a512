// Events in words: news for the chat log, and the play for screen readers.

import { log } from "./chat.js";
import SETTINGS from "./setting-list.js";
import { line, ownClaim, speak, state, toast } from "./state.js";
import { player, runningMatch, shownAt, spotOf } from "./view.js";
import {
  called,
  cardNames,
  dotted,
  nameOf,
  number,
  outcome,
  settingValue,
  signed,
  t,
  word,
} from "./words.js";

/** Tells the player now, and keeps it in the log. @param {string} text */
export function announce(text) {
  log(line(text));
  toast(text);
}

/** @type {(view: View, event: TableEvent, before: View) => void} */
export function narrate(view, event, before) {
  const [passing, important, mine, played] = [comings, news, myNews, play].map((tell) =>
    tell(view, event, before),
  );
  if (passing || important) log(line(passing || important || ""));
  // Getting a name back takes several events. Only the last, `claim_ended`, is announced.
  if (ownClaim(view) && ["transferred", "seated"].includes(event.type)) return;
  if (mine || important) toast(mine || important || "");
  else if (passing || played) speak(passing || played || "");
}

/** @param {{kind: string, player: string, value: number}} remark */
export function remark({ kind, player: id, value }) {
  const text = state.view && word(`remark_${kind}`, called(player(state.view, id)), number(value));
  if (text) announce(text);
}

/** @typedef {(view: View, e: TableEvent, before: View) => string | false | null | undefined} Teller */

/** For the log alone. @type {Teller} */
function comings(view, e) {
  const who = "player" in e ? called(player(view, e.player)) : "";
  switch (e.type) {
    case "joined":
      return t("joined", who);
    case "left":
      return e.reason !== "removed" && t("left", who);
    case "rebought":
      return t("rebought", who);
    case "owner":
      return e.player && t("new_owner", who);
    case "finished":
      return winners(e);
  }
}

/** For everyone to see at once. @type {Teller} */
function news(view, e, before) {
  const who = "player" in e ? player(view, e.player) : undefined;
  switch (e.type) {
    case "left":
      return e.reason === "removed" && t("removed", called(who));
    case "transferred":
      return t("transferred", called(player(view, e.to)));
    case "paused":
      return t(e.paused ? "paused" : "resumed");
    case "settings":
      return settingsNews(
        e.pending ? (before.next_settings ?? before.settings) : before.settings,
        e,
      );
    case "muted":
      return t(e.muted ? "was_muted" : "was_unmuted", called(who));
    case "started":
      return t(view.settings.match_rounds ? "match_started" : "evening_started", number(e.chips));
    case "restacked":
      return t("restacked", number(e.chips));
    case "finishing":
      // With no bet down it ends at once, and the podium says so.
      return view.bets.length + view.sealed.length > 0 && t("finishing");
    case "eliminated":
      return word(`eliminated_${e.cause}`, called(who));
    case "reseated":
      return t("reseated");
    case "new_season":
      return t("season_began");
  }
}

/** @type {(old: Settings, event: {settings: Settings, pending: boolean}) => string | false} */
function settingsNews(old, { settings, pending }) {
  const changed = SETTINGS.filter(({ field }) => old[field] !== settings[field]);
  const each = changed.map((it) => `${word(it.field)}: ${settingValue(it, settings[it.field])}`);
  return each.length > 0 && t(pending ? "settings_pending" : "settings_changed", dotted(...each));
}

/** @type {Teller} */
function myNews(view, e, before) {
  if (e.type === "timed_out") return shownAt(view, e.seat)?.player === state.me && timedOut(view);
  if (!("player" in e) || e.player !== state.me) return;
  switch (e.type) {
    case "unseated":
      return word(`you_${e.reason}`);
    case "seated":
      return before.queue.includes(state.me) && t("you_seated");
    case "bet_defaulted":
      return t("you_defaulted", number(e.amount));
    case "owner":
      return t("you_own");
    case "claim_ended":
      return e.granted ? !state.missed && t("claim_granted") : t("claim_denied");
  }
}

/** @param {View} view */
function timedOut(view) {
  const stage = view.play?.stage;
  if (!stage) return !runningMatch(view) && t("timed_out_bet");
  if (stage.name === "insurance") return t("timed_out_insurance");
  const hand = spotOf(view, state.me)?.hands[stage.hand ?? 0];
  return hand && t("timed_out_turn", hand.total);
}

/** For screen readers: the others see it on the table. @type {Teller} */
function play(view, e) {
  /** @type {(name: string, hand: Cards) => string} */
  const holds = (name, hand) => t("holds", name, cardNames(hand.cards), hand.total);
  switch (e.type) {
    case "dealt": {
      const mine = spotOf(view, state.me);
      return `${holds(t("dealer"), e.dealer)} ${mine ? holds(t("you"), mine.hands[0]) : ""}`;
    }
    case "acted":
    case "drew": {
      const hand = e.hands[e.hand];
      // A surrender is its own outcome.
      const did = e.type === "acted" && e.action !== "surrender" ? word(e.action) : "";
      return `${holds(nameOf(shownAt(view, e.seat)), hand)} ${did ?? ""} ${outcome(hand)}`;
    }
    case "dealer_revealed":
    case "dealer_drew":
      return holds(t("dealer"), e.dealer);
    case "settled": {
      const profits = e.players.map((it) => `${nameOf(it)} ${signed(it.profit)}`);
      return t("summary", number(e.round - view.rounds_before), e.dealer.total, dotted(...profits));
    }
  }
}

/** @param {Evening} result */
export function winners({ places, rounds }) {
  if (!rounds) return t("no_winner");
  const first = places.filter((it) => it.place === 1);
  return t(first.length > 1 ? "share_win" : "wins", first.map(called).join(", "));
}
