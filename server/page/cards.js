// Cards and chips.

import { h, icon } from "./dom.js";
import { brief, cardNames, outcome, rank, t } from "./words.js";

/** Drawn, since phones turn the suit characters into emoji. @type {Record<string, string>} */
export const SUITS = {
  S: "M12 1C15 7 22 9 22 15c0 4-6 6-9 2l2 6H9l2-6c-3 4-9 2-9-2C2 9 9 7 12 1",
  H: "M12 23C9 17 1 13 1 7.5 1 1 10 0 12 7c2-7 11-6 11 .5C23 13 15 17 12 23",
  D: "M12 0q4 7 9 12-5 5-9 12-4-7-9-12 5-5 9-12",
  C: "M8.5 9.5a5 5 0 1 1 7 0A5 5 0 1 1 13 17l2 6H9l2-6a5 5 0 1 1-2.5-7.5",
};

/** The values of chips: 1, 5, 10, 50 and so on. */
export const CHIPS = Array.from({ length: 25 }, (_, at) => 10 ** (at >> 1) * (at % 2 ? 5 : 1));

/** @param {number} amount */
export const chipStyle = (amount) => `chip c${CHIPS.filter((it) => it <= amount).length % 5}`;

/** @type {(card: string, at: number) => Tag} */
const face = (card, at) =>
  h(`span.card.${card[1]}`, { key: card + at, class: /[JQK]/.test(card[0]) && "court" },
    h("b", {}, rank(card)), icon(SUITS[card[1]]), icon(SUITS[card[1]]));

/** @type {(cards: string[], hidden?: boolean) => Tag} */
export const fan = (cards, hidden) =>
  h("span.cards", { "--n": cards.length, role: "img", "aria-label": cardNames(cards) + (hidden ? `, ${t("face_down")}` : "") },
    cards.map(face), hidden && h("span.card.back", { key: "back" }));

/** @type {(hand: Partial<Hand> & Cards, active?: boolean, hidden?: boolean) => Tag} */
export function handOf(hand, active, hidden) {
  const { total, soft, state } = hand;
  const ending = hand.outcome ?? (total > 21 ? "bust" : state);
  const count = soft && state === "open" && total < 21 ? `${total - 10}/${total}` : total;
  return h("div.hand", { class: active && "active" },
    fan(hand.cards, hidden),
    h("span.total", { class: ending }, h("b", {}, count), " ", h("span", {}, outcome(hand))));
}

/** @param {number} amount */
export const stake = (amount) =>
  h("span.stake", { key: amount }, h("i", { class: chipStyle(amount) }), brief(amount, 1e6));
