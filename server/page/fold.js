// How each event changes the parts of the view that the page shows, as in protocol/src/fold.rs.

import { player, shownAt } from "./view.js";

/** A player's standing before their first round of an evening. */
const UNPLAYED = { last_bet: null, net: 0, rebuys: 0, rounds: 0, wins: 0, losses: 0, pushes: 0 };

/** @type {<T>(found: T | null | undefined) => T} */
function must(found) {
  if (!found) throw new RangeError("the event does not fit the table");
  return found;
}

/**
 * Takes in the next event. False means that one was missed, and a new snapshot is needed.
 * @type {(view: View, event: TableEvent) => boolean}
 */
export function fold(view, event) {
  if (event.seq !== view.seq + 1) return false;
  try {
    for (const part of [people, table, evening, cards]) part(view, event);
  } catch {
    return false;
  }
  view.seq = event.seq;
  return true;
}

/** @type {(view: View, e: TableEvent) => unknown} */
function people(view, e) {
  /** @type {(id: string, fields: Partial<Player>) => Player} */
  const set = (id, fields) => Object.assign(must(player(view, id)), fields);
  /** @type {typeof set} */
  const unseat = (id, fields) => {
    view.queue = view.queue.filter((other) => other !== id);
    view.sealed = view.sealed.filter((seat) => seat !== player(view, id)?.seat);
    return set(id, { seat: null, status: "playing", ...fields });
  };
  switch (e.type) {
    case "joined":
      if (player(view, e.player)) return set(e.player, { present: true, online: true });
      return view.players.push({
        player: e.player,
        name: e.name,
        bot: e.bot,
        chips: e.chips,
        present: true,
        online: true,
        seat: null,
        status: "playing",
        ...UNPLAYED,
      });
    case "queued":
      return view.queue.push(e.player);
    case "seated":
      return unseat(e.player, { seat: e.seat });
    case "reseated":
      return e.seats.forEach(([id, seat]) => set(id, { seat }));
    case "muted":
      return set(e.player, { muted: e.muted });
    case "started":
    case "restacked": {
      const fresh = view.players.filter((it) => e.type === "started" || !it.rounds);
      return fresh.forEach((it) => set(it.player, { ...UNPLAYED, chips: e.chips }));
    }
    case "unseated":
      return unseat(e.player, {});
    case "left":
      return unseat(e.player, { present: false, online: false });
    case "forgotten":
      return (view.players = view.players.filter((it) => it.player !== e.player));
    case "presence":
      return set(e.player, { online: e.online });
    case "status":
      return set(e.player, { status: e.status });
    case "rebought":
      return set(e.player, { chips: e.chips }).rebuys++;
    case "bet_placed":
    case "bet_defaulted":
      return set(e.player, { chips: e.chips, last_bet: e.amount });
    case "bet_returned":
    case "insured":
    case "acted":
      return (must(shownAt(view, e.seat)).chips = e.chips);
    case "transferred":
      return swapHolders(must(player(view, e.from)), must(player(view, e.to)));
    case "settled":
      return e.players.forEach((it) => tally(set(it.player, { chips: it.chips }), it));
  }
}

/** Two people trade accounts: names, chips and records stay, and who holds them is swapped. @type {(a: Player, b: Player) => void} */
function swapHolders(a, b) {
  /** @param {Player} it */
  const holder = ({ player, present, online, seat, status }) => ({
    player,
    present,
    online,
    seat,
    status,
  });
  const was = holder(a);
  Object.assign(a, holder(b));
  Object.assign(b, was);
}

/** @type {(who: Player, result: Result) => void} */
function tally(who, { profit, hands }) {
  who.net += profit;
  who.rounds++;
  for (const { outcome } of hands) {
    if (outcome === "win" || outcome === "blackjack") who.wins++;
    if (outcome === "lose" || outcome === "surrender") who.losses++;
    if (outcome === "push") who.pushes++;
  }
}

/** @type {(view: View, e: TableEvent) => unknown} */
function table(view, e) {
  /** @param {Partial<View>} fields */
  const set = (fields) => Object.assign(view, fields);
  switch (e.type) {
    case "owner":
      return set({ owner: e.player });
    case "paused":
      return set({ paused: e.paused });
    case "stacked":
      return set({ stacked: e.stacked });
    case "settings":
      return set(
        e.pending ? { next_settings: e.settings } : { settings: e.settings, next_settings: null },
      );
    case "betting":
      return set({ phase: "betting", round: e.round });
    case "bet_sealed":
      return view.sealed.push(e.seat);
    case "bet_placed":
    case "bet_defaulted":
      view.sealed = view.sealed.filter((seat) => seat !== e.seat);
      return set({ bets: [...view.bets, e].sort((a, b) => a.seat - b.seat) });
    case "bet_returned":
      return set({ bets: view.bets.filter((bet) => bet.seat !== e.seat) });
    case "bets_closed":
      return set({ phase: "shuffling" });
    case "dealt":
      return set({ phase: "playing", play: e, result: null });
    case "settled":
      view.dealer_net += e.dealer.profit;
      return set({ phase: "waiting", bets: [], play: null, last: e });
    case "claimed": {
      const at = view.claims.findIndex((it) => it.player === e.player);
      return (view.claims[at < 0 ? view.claims.length : at] = e);
    }
    case "claim_ended":
      return set({ claims: view.claims.filter((it) => it.player !== e.player) });
    case "new_evening":
      throw new RangeError("nothing of the view is left");
  }
}

/** @type {(view: View, e: TableEvent) => unknown} */
function evening(view, e) {
  /** @param {Partial<View>} fields */
  const set = (fields) => Object.assign(view, fields);
  const finished = view.round - (view.phase === "waiting" ? 0 : 1);
  switch (e.type) {
    case "started":
      set({ evening: view.evening + (view.over ? 1 : 0), rounds_before: finished });
      return set({ over: false, finishing: false, dealer_net: 0, last: null, match_state: null });
    case "standings":
      return set({ match_state: e });
    case "finishing":
      return set({ finishing: true });
    case "betting_cancelled":
      return set({ round: finished, phase: "waiting", sealed: [] });
    case "finished":
      return set({ finishing: false, over: true, result: e });
    case "awarded":
      return view.result?.evening === e.evening && view.result.awards.push(...e.awards);
  }
}

/** @type {(view: View, e: TableEvent) => unknown} */
function cards(view, e) {
  /** @param {Round["stage"]} to */
  const stage = (to) => (must(view.play).stage = to);
  /** @param {number} seat */
  const spot = (seat) => must(view.play?.spots.find((it) => it.seat === seat));
  switch (e.type) {
    case "insurance_offered":
      return stage({ name: "insurance" });
    case "insured":
      return (spot(e.seat).insurance = e.insurance);
    case "peeked":
      return stage({ name: e.natural ? "dealer" : "playing" });
    case "turn":
      return stage({ name: "turn", seat: e.seat, hand: e.hand });
    case "acted":
      if (e.hands[e.hand].state !== "open" || e.action === "split") stage({ name: "playing" });
      return (spot(e.seat).hands = e.hands);
    case "drew":
      return (spot(e.seat).hands = e.hands);
    case "dealer_revealed":
    case "dealer_drew":
      must(view.play).dealer = e.dealer;
      return stage({ name: "dealer" });
  }
}
