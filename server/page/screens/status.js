// What is happening, or is asked, in one line.

import { awaitsName, endingShown, owns, state } from "../state.js";
import {
  entrant,
  hasBet,
  isGathering,
  player,
  runningMatch,
  seated,
  shownAt,
  spotOf,
} from "../view.js";
import { brief, called, dotted, handName, number, rank, t, word } from "../words.js";

export const secondsLeft = () =>
  state.deadline === null
    ? null
    : Math.max(0, Math.ceil((state.deadline - performance.now()) / 1000));

/** @param {View} view */
const playersMissing = (view) => view.settings.min_players - seated(view).length;

/** @param {View} view */
export function status(view) {
  const { prompt } = state;
  switch (prompt?.kind) {
    case "bet": {
      const round = number(view.round - view.rounds_before);
      return prompt.min < prompt.max
        ? t("ask_bet", round, brief(prompt.min), brief(prompt.max))
        : t("ask_only_bet", round, brief(prompt.max));
    }
    case "turn": {
      const count = spotOf(view, state.me)?.hands.length ?? 1;
      return dotted(handName(prompt.hand, count), t("ask_turn", prompt.total, rank(prompt.dealer)));
    }
    case "insurance":
      return t("ask_insurance", number(prompt.cost));
    case "rebuy":
      return t("ask_rebuy", number(prompt.chips));
  }
  const stage = view.play?.stage;
  const active = stage?.name === "turn" && shownAt(view, stage.seat);
  if (active) return active.player === state.me ? t("your_move") : t("turn_of", called(active));
  if (stage) return word(`stage_${stage.name}`) ?? t("stage_playing");
  if (view.paused) return t("paused");
  if (isGathering(view)) return gathering(view);
  if (view.over) return t("evening_over");
  const missing = playersMissing(view);
  if (view.phase === "waiting" && !view.last && missing > 0) return t("need_players", missing);
  if (view.phase === "betting" && view.match_state && state.sealedBet && hasBet(view, state.me))
    return t("sealed_bet", number(state.sealedBet));
  return word(`phase_${view.phase}`) ?? "";
}

/** @param {View} view */
function gathering(view) {
  const owner = player(view, view.owner);
  const missing = playersMissing(view);
  if (owns(view)) return endingShown(view) ? t("ask_rematch") : t("ask_start", seated(view).length);
  if (missing > 0) return t("need_players", missing);
  if (!owner) return t("starts_soon");
  return t(view.over ? "wait_for_rematch" : "wait_for_start", called(owner));
}

/** Why this player is not in the game, if they are not. @param {View} view */
export function absence(view) {
  const { me } = state;
  const who = player(view, me);
  const queued = view.queue.indexOf(me) + 1;
  if (awaitsName(view)) return "";
  if (entrant(view, me)?.out) return t("you_are_out");
  if (queued) return t(runningMatch(view) ? "queued_for_match" : "queued", queued);
  if (who?.seat === null) return t("you_watch");
  if (who?.status === "out" && !runningMatch(view) && who.chips < view.settings.min_bet)
    return t("you_are_broke");
  if (who && who.status !== "playing")
    return t(
      runningMatch(view)
        ? "you_pay_minimums"
        : who.status === "out"
          ? "you_sit_out"
          : "you_are_away",
    );
  return view.play && !spotOf(view, me) ? t("next_round") : "";
}

/** @param {Hint} hint */
export const hintText = ({ best, bust }) =>
  dotted(t("best", word(best) ?? best), bust !== null && t("bust_chance", Math.round(bust * 100)));
