// Wording and numbers in the player's language.

import en from "./en.js";
import ko from "./ko.js";
import { save, saved } from "./saved.js";

export let language = (saved().language ?? navigator.language).startsWith("ko") ? "ko" : "en";

export function switchLanguage() {
  language = language === "ko" ? "en" : "ko";
  save({ language });
}

/** The wording of something that the server named, if there is any. @param {string} key */
export const word = (key) => /** @type {Record<string, string | undefined>} */ (language === "ko" ? ko : en)[key];

/** @type {(key: keyof typeof en, ...values: (string | number)[]) => string} */
export const t = (key, ...values) => (word(key) ?? key).replace(/{(\d)}/g, (_, at) => `${values[at]}`);

/** @param {Refusal} refusal */
export function explain({ code, reason, message = code }) {
  return (word(`no_${reason}`) ?? word(`no_${code}`) ?? "{0}").split("{0}").join(message);
}

/** @param {number} n */
export const number = (n) => Math.round(n).toLocaleString(language);

/** @param {number} n */
export const signed = (n, format = number) => (n >= 0.5 ? "+" : n <= -0.5 ? "−" : "") + format(Math.abs(n));

/** For tight places: in full below `limit`, and from there on like 1.2M or 120만. @param {number} n */
export const brief = (n, limit = 1e7) =>
  n < limit ? number(n) : n.toLocaleString(language, { notation: "compact", maximumSignificantDigits: 3, roundingMode: "trunc" });

/** @param {string} card */
export const rank = (card) => card[0].replace("T", "10");

/** @param {string[]} cards */
export const cardNames = (cards) =>
  cards.map((card) => t("card", word(card[0]) ?? rank(card), word(`suit_${card[1]}`) ?? "")).join(", ");

/** How a hand ended, if it has. @param {Partial<Hand> & Cards} hand */
export const outcome = (hand) => word(`is_${hand.total > 21 ? "bust" : hand.outcome ?? hand.state}`) ?? "";

/** @type {(table: string, settings: Settings) => string} */
export const tableName = (table, { name }) => name || t(table === "main" ? "main_table" : "a_table", table);

/** @param {Settings} settings */
export const stakes = ({ rules, min_bet, max_bet }) =>
  `${word(rules) ?? rules} · ${t(max_bet ? "stakes" : "stakes_open", brief(min_bet), brief(max_bet ?? 0))}`;
