// The table itself: the dealer, the lettering and the seats.

import { handOf, stake } from "./cards.js";
import { button, h, icon } from "./dom.js";
import { shownAt } from "./fold.js";
import { showPanel } from "./panels.js";
import { state } from "./state.js";
import { brief, signed, t, word } from "./words.js";

const SHIELD = "M12 1l10 4c0 9-3 15-10 18C5 20 2 14 2 5z";

/** A finished round stays on the table until this player bets again or the next is dealt. @param {View} view */
export function resultsShown(view) {
  if (view.bets.some((bet) => bet.player === state.me)) return null;
  const fresh = view.last?.players.some((it) => shownAt(view, it.seat)?.player === it.player);
  return state.held ?? (fresh && !view.play ? view.last : null);
}

/** A player's cards and result. @type {(view: View, id: string) => Partial<Result> | undefined} */
export function spotOf(view, id) {
  const results = resultsShown(view);
  if (results) return results.players.find((it) => it.player === id);
  return view.play?.spots.find((it) => shownAt(view, it.seat)?.player === id);
}

/** @type {(view: View, spot?: Partial<Result>) => Tag} */
export function hands(view, spot) {
  const all = spot?.hands ?? [];
  const turn = spot?.player ? undefined : view.play?.stage;
  return h("div.hands", { class: all.length > 1 && "split" },
    all.map((hand, at) => handOf(hand, turn?.seat === spot?.seat && turn?.hand === at)));
}

/** @param {number} amount */
export const profit = (amount) =>
  h("b.profit", { class: amount > 0 ? "up" : amount < 0 && "down" }, signed(amount, brief));

/** @param {View} view */
export function felt(view) {
  const taken = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((at) => shownAt(view, at) ?? []);
  const places = [...new Set(taken)].map((who) => seat(view, who));
  if (places.length < 8) {
    places.push(h("li.seat.free", {}, button(t("invite_friend"), () => showPanel("invite"))));
  }
  places.forEach((place, at) => (place.props["--x"] = at - (places.length - 1) / 2));
  return h("section.felt", { "aria-label": t("table"), tabindex: 0, class: places.length < 4 && "few" },
    dealer(view), lettering(view.settings), h("ol.seats", {}, places));
}

/** @param {View} view */
function dealer(view) {
  const hand = (resultsShown(view) ?? view.play)?.dealer;
  const natural = hand?.total === 21 && hand.cards.length === 2;
  return h("div.dealer", {},
    h("h2", {}, t("dealer")),
    hand
      ? handOf({ ...hand, state: natural ? "natural" : "stood" }, false, hand.cards.length < 2)
      : h("span.cards.deck", { class: view.phase }, [0, 1, 2].map(() => h("span.card.back"))));
}

/** @param {Settings} settings */
function lettering({ payout, soft17 }) {
  const lines = [t("pays", ...payout.split(":")), t(soft17 === "hit" ? "hits_17" : "stands_17")];
  return h("svg.lettering", { viewBox: "0 0 400 62", role: "img", "aria-label": lines.join(". ") },
    h("path", { id: "arc0", d: "M20 0Q200 62 380 0" }),
    h("path", { id: "arc1", d: "M0 16Q200 84 400 16" }),
    h("path.rule", { d: "M8 2Q200 69 392 2M1 21Q200 92 399 21" }),
    lines.map((text, at) => h("text", {}, h("textPath", { href: `#arc${at}`, startOffset: "50%" }, text))));
}

/** @type {(view: View, who: Player) => Tag} */
function seat(view, who) {
  const spot = spotOf(view, who.player);
  const bet = view.bets.find((it) => it.player === who.player);
  const live = spot?.player ? undefined : spot;
  const staked = live?.hands?.reduce((sum, hand) => sum + hand.bet, 0) ?? bet?.amount;
  const turn = live && view.play?.stage.seat === live.seat;
  const note = word(`seat_${!who.present ? "left" : who.online ? who.status : "offline"}`);
  const styles = [who.player === state.me && "me", turn && "turn", note && "idle"];
  return h("li.seat", { key: who.player, class: styles.filter(Boolean).join(" ") },
    h("div.plate", {},
      h("h3", { title: who.name }, who.name),
      h("span", {}, note ?? brief(who.chips), who.bot && !note && h("small", {}, t("bot")))),
    h("div.spot", {},
      spot?.profit === undefined ? !!staked && stake(staked) : profit(spot.profit),
      !!live?.insurance && h("span.shield", { role: "img", "aria-label": t("insured"), title: t("insured") }, icon(SHIELD)),
      !!spot?.player && bet && view.phase === "betting" && h("i.chip.c1", { role: "img", "aria-label": t("has_bet") })),
    hands(view, spot));
}
