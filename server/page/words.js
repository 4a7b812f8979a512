// Wording and numbers in the player's language.

import en from "./en.js";
import ko from "./ko.js";
import { save, saved } from "./saved.js";

export let language = (saved().language ?? navigator.language).startsWith("ko") ? "ko" : "en";

export function switchLanguage() {
  language = language === "ko" ? "en" : "ko";
  save({ language });
}

/**
 * The wording of something that the server named, if there is any. `{0}` is the first value, and
 * `{0|round|rounds}` the word that goes with it. `이(가)` and `을(를)` become the particle that fits.
 * @type {(key: string, ...values: (string | number)[]) => string | undefined}
 */
export function word(key, ...values) {
  const words = /** @type {Record<string, string | undefined>} */ (language === "ko" ? ko : en);
  return words[key]?.replace(
    /{(\d)(?:\|(.*?)\|(.*?))?}(?:([이을])\(([가를])\))?/g,
    (_, at, one, many, afterConsonant = "", afterVowel = "") => {
      const value = `${values[at]}`;
      if (one) return value === "1" ? one : many;
      // A person's name ends in 님, and a bot's in its number. Read aloud, these four end in a vowel.
      return value + (/[2459]$/.test(value) ? afterVowel : afterConsonant);
    },
  );
}

/** @type {(key: keyof typeof en, ...values: (string | number)[]) => string} */
export const t = (key, ...values) => word(key, ...values) ?? key;

/** @param {Refusal} refusal */
export function explain({ code, reason, detail, setting, message = code }) {
  const subject = (setting && word(setting)) ?? message;
  return word(`no_${reason ?? detail}`, subject) ?? word(`no_${code}`, subject) ?? message;
}

/** The name on a seat or in a list. @param {Named | undefined} who */
export const nameOf = (who) =>
  who?.bot ? who.name.replace(/^Bot/, t("bot_name")) : (who?.name ?? "");

/** The name in a sentence. @param {Named | undefined} who */
export const called = (who) => (who?.bot ? nameOf(who) : t("person", nameOf(who)));

/** @param {number} n */
export const number = (n) => Math.round(n).toLocaleString(language);

/** @param {number} n */
export const signed = (n, format = number) =>
  (n >= 0.5 ? "+" : n <= -0.5 ? "−" : "") + format(Math.abs(n));

/** For tight places: in full below `limit`, and from there on like 1.2M or 120만. @param {number} n */
export const brief = (n, limit = 1e7) =>
  n < limit
    ? number(n)
    : n.toLocaleString(language, {
        notation: "compact",
        maximumSignificantDigits: 3,
        roundingMode: "trunc",
      });

/** @param {number} place */
export const ordinal = (place) =>
  word(`place_${new Intl.PluralRules("en", { type: "ordinal" }).select(place)}`, place) ?? "";

/** @param {Child[]} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/** @param {string} card */
export const rank = (card) => card[0].replace("T", "10");

/** @param {string[]} cards */
export const cardNames = (cards) =>
  cards
    .map((card) => t("card", word(card[0]) ?? rank(card), word(`suit_${card[1]}`) ?? ""))
    .join(", ");

/** How a hand ended, if it has. @param {Partial<Hand> & Cards} hand */
export const outcome = (hand) =>
  word(`is_${hand.total > 21 ? "bust" : (hand.outcome ?? hand.state)}`) ?? "";

/** @type {(table: string, settings: Settings) => string} */
export const tableName = (table, { name }) =>
  name || t(table === "main" ? "main_table" : "a_table", table);

/** @param {{match_rounds: number | null, knockout?: boolean}} settings */
export const gameKind = ({ match_rounds, knockout }) =>
  match_rounds ? t(knockout ? "knockout_of" : "match_of", match_rounds) : t("match_rounds_null");

/** @param {Settings} settings */
export function stakes(settings) {
  const { rules, min_bet, max_bet, match_rounds } = settings;
  const bets = t(max_bet ? "stakes" : "stakes_open", brief(min_bet), brief(max_bet ?? 0));
  return dotted(word(rules) ?? rules, match_rounds ? gameKind(settings) : bets);
}

/** A setting's value as a form or a notice says it. @type {(setting: Setting, value: unknown) => string} */
export function settingValue({ field, kind }, value) {
  if (typeof value === "number")
    return kind === "time" ? t("seconds", value / 1000) : number(value);
  return kind === "text"
    ? `${value}`
    : (word(`${field}_${value}`) ?? word(`${value}`) ?? `${value}`);
}

/** @type {(view: View, round: number) => string} */
export const roundName = ({ rounds_before }, round) =>
  round > rounds_before ? t("round", number(round - rounds_before)) : t("earlier_round");

/** "Hand 2 of 3", or nothing without a split. @type {(at: number, count: number) => string | false} */
export const handName = (at, count) =>
  count > 1 && t("hand_of", word(`nth_${at + 1}`) ?? at + 1, count);
