// The types that the page's JSDoc names: the parts of the protocol that it uses, and its own state.
// This file is for the type checker, and is not served.

type Phase = "waiting" | "betting" | "shuffling" | "playing";

interface Settings {
  name: string;
  private: boolean;
  rules: string;
  decks: number;
  soft17: string;
  soft21: string;
  payout: string;
  surrender: boolean;
  chips: number;
  min_bet: number;
  max_bet: number | null;
  min_players: number;
  bots: number;
  bet_time_ms: number;
  turn_time_ms: number;
  pace_ms?: number;
  hints: boolean;
  match_rounds: number | null;
  knockout: boolean;
  rebuys: number | null;
  chat: boolean;
}

/** A row of setting-list.js. */
interface Setting {
  field: keyof Settings;
  kind: "text" | "switch" | "choice" | "count" | "chips" | "time";
  basic?: boolean;
  default: unknown;
  min?: number;
  max?: number;
  words?: string[];
  nullable?: boolean;
  /** Its default under each rule set. */
  presets?: Record<string, unknown>;
}

interface Named {
  name: string;
  bot?: boolean;
}

interface Player extends Named {
  player: string;
  muted?: boolean;
  present: boolean;
  online: boolean;
  seat: number | null;
  status: string;
  chips: number;
  net: number;
  rebuys: number;
  rounds: number;
  wins: number;
  losses: number;
  pushes: number;
  last_bet: number | null;
}

interface Cards {
  cards: string[];
  total: number;
  soft?: boolean;
}

/** It has a `state` while it is played, and an `outcome` in a finished round. */
interface Hand extends Cards {
  bet: number;
  state?: string;
  outcome?: string;
  doubled?: boolean;
  profit?: number;
}

interface Spot {
  seat: number;
  hands: Hand[];
  insurance?: number;
}

interface Result extends Spot, Named {
  player: string;
  bet: number;
  profit: number;
  chips: number;
}

interface Round {
  dealer: Cards;
  spots: Spot[];
  stage: { name: string; seat?: number; hand?: number };
}

interface Finished {
  round: number;
  dealer: Cards & { profit: number };
  players: Result[];
}

interface Exit {
  cause: string;
  round: number;
}

interface Entrant {
  player: string;
  place: number;
  chips: number;
  behind: number;
  in_danger?: boolean;
  out?: Exit;
}

interface Match {
  rounds: number;
  played: number;
  min_bet: number;
  rises_in: number | null;
  rises_to: number | null;
  knockouts: number[];
  entrants: Entrant[];
}

interface Placing extends Named {
  player: string;
  place: number;
  chips: number;
  net: number;
  rebuys?: number;
  out?: Exit;
  chart?: [number, number][];
}

interface Award {
  kind: string;
  player: string;
  name: string;
  value: number;
}

interface Evening {
  evening: number;
  time_ms: number;
  rounds: number;
  match_rounds: number | null;
  places: Placing[];
  awards: Award[];
}

interface Season {
  evenings: number;
  players: (Named & { player: string } & Record<
      "place" | "played" | "won" | "points" | "net",
      number
    >)[];
}

interface Claim {
  player: string;
  account: string;
  name: string;
  agreed: boolean;
}

interface Addresses {
  url: string | null;
  ssh: { host: string; port: number; fingerprint: string } | null;
  others?: string[];
  sharing?: { state: string; service: string; detail: string };
}

interface Missed {
  rounds: number;
  profit: number;
  hands: Hand[];
  dealer_total: number;
}

interface View {
  seq: number;
  table: string;
  settings: Settings;
  next_settings: Settings | null;
  owner: string | null;
  paused: boolean;
  stacked: boolean;
  players: Player[];
  queue: string[];
  dealer_net: number;
  round: number;
  phase: Phase;
  bets: { seat: number; player: string; amount: number }[];
  play: Round | null;
  last: Finished | null;
  evening: number;
  rounds_before: number;
  finishing: boolean;
  over: boolean;
  result: Evening | null;
  match_state: Match | null;
  sealed: number[];
  claims: Claim[];
}

type TableEvent = { seq: number } & (
  | { type: "joined"; player: string; name: string; chips: number; bot?: boolean }
  | { type: "queued" | "forgotten"; player: string }
  | { type: "seated" | "bet_sealed"; player: string; seat: number }
  | { type: "unseated" | "left"; player: string; reason: string }
  | { type: "presence"; player: string; online: boolean }
  | { type: "status"; player: string; status: string }
  | { type: "rebought"; player: string; chips: number }
  | { type: "transferred"; from: string; to: string }
  | { type: "owner"; player: string | null }
  | { type: "paused"; paused: boolean }
  | { type: "settings"; settings: Settings; pending: boolean }
  | { type: "stacked"; stacked: boolean }
  | { type: "betting"; round: number }
  | {
      type: "bet_placed" | "bet_defaulted";
      seat: number;
      player: string;
      amount: number;
      chips: number;
    }
  | { type: "bet_returned"; seat: number; chips: number }
  | { type: "timed_out"; seat: number }
  | { type: "bets_closed" | "insurance_offered" | "closed" | "new_evening" }
  | { type: "finishing" | "new_season" | "betting_cancelled" }
  | { type: "started" | "restacked"; chips: number }
  | ({ type: "finished" } & Evening)
  | { type: "awarded"; evening: number; awards: Award[] }
  | ({ type: "standings" } & Match)
  | { type: "eliminated"; player: string; cause: string }
  | { type: "reseated"; seats: [string, number][] }
  | { type: "muted"; player: string; muted: boolean }
  | ({ type: "claimed" } & Claim)
  | { type: "claim_ended"; player: string; granted: boolean }
  | ({ type: "dealt" } & Round)
  | { type: "insured"; seat: number; insurance: number; chips: number }
  | { type: "peeked"; natural: boolean }
  | { type: "turn"; seat: number; hand: number }
  | { type: "acted"; seat: number; hand: number; action: string; hands: Hand[]; chips: number }
  | { type: "drew"; seat: number; hand: number; hands: Hand[] }
  | { type: "dealer_revealed" | "dealer_drew"; dealer: Cards }
  | ({ type: "settled" } & Finished)
);

type BetPrompt = {
  prompt: number;
  kind: "bet";
  min: number;
  max: number;
  chips: number;
  actions?: undefined;
};

type Prompt =
  | BetPrompt
  | ({ prompt: number; actions: string[] } & (
      | ({ kind: "turn"; hand: number; dealer: string } & Cards)
      | { kind: "insurance"; cost: number }
      | { kind: "rebuy"; chips: number }
    ));

interface Listing extends Settings {
  table: string;
  seated: number;
  people: number;
  queued: number;
  in_match?: boolean;
}

interface Preview {
  listing: Listing;
  names: string[];
}

interface Tables {
  tables: Listing[];
  page: number;
  pages: number;
  defaults: Settings;
}

interface Hint {
  best: string;
  actions: Record<string, number>;
  bust: number | null;
}

interface Review {
  rounds: number;
  decisions: number;
  mistakes: {
    round: number;
    cards: string[];
    dealer: string;
    played: string;
    best: string;
    cost: number;
  }[];
  profit: number;
  expected: number;
  cost: number;
  luck: number;
}

interface Refusal {
  code: string;
  reason?: string;
  /** The reason, for `name_taken` and `bad_settings`. */
  detail?: string;
  message?: string;
  retry_in_ms?: number;
  setting?: string;
}

type Message = { re?: number } & (
  | { type: "welcome"; player: string; token: string }
  | ({ type: "tables" } & Tables)
  | { type: "created"; table: string; code: string }
  | ({ type: "snapshot"; code: string; sealed_bet?: number } & View)
  | ({ type: "prompt"; expires_in_ms: number | null } & Prompt)
  | { type: "prompt_closed"; prompt: number }
  | { type: "clock"; expires_in_ms: number | null }
  | { type: "chat"; player: string; name: string; text: string }
  | { type: "invitation"; code: string }
  | ({ type: "hint" } & Hint)
  | ({ type: "review" } & Review)
  | { type: "history"; rounds: Finished[] }
  | { type: "notice"; code: string; message: string }
  | ({ type: "season" } & Season)
  | { type: "results"; results: Evening[] }
  | ({ type: "preview" } & Preview)
  | ({ type: "addresses" } & Addresses)
  | { type: "reaction"; player: string; reaction: string }
  | { type: "remark"; kind: string; player: string; value: number }
  | ({ type: "missed" } & Missed)
  | { type: "namesake"; name: string }
  | { type: "ok" | "chat_cleared" }
  | ({ type: "error" } & Refusal)
);

type Ask = { type: string } & Record<string, unknown>;

/** A table to be at. Its id is known once this player has been there. */
interface Place {
  code: string;
  id?: string;
  watch?: boolean;
}

/** What the browser keeps between visits. */
interface Saved {
  token?: string;
  name?: string;
  language?: string;
  muted?: boolean;
  /** The table that this browser is at, or was at when it was closed. */
  place?: Place;
  /** Until when, in Unix milliseconds, the bare address leads back to `place`. */
  resumeUntil?: number;
  /** The tables that this browser has been at, latest first. */
  tables?: Place[];
  chat?: { table: string; lines: Line[] };
  /** The players whose chat and reactions are not shown. */
  ignored?: string[];
  /** Whether the latest bet lost everything, and is no default for the next. */
  rebought?: boolean;
  /** The tab that was opened last. */
  tab?: number;
}

interface Line {
  key: number;
  text: string;
  /** Who said it, if it is chat. */
  name?: string;
  player?: string;
}

/** What to confirm before it is done. */
interface Question {
  text: string;
  label: string;
  act: () => unknown;
}

interface State {
  link: "connecting" | "online" | "lost" | "replaced";
  /** Whether the name is being asked for. */
  naming: boolean;
  /** The name that was given, which every reconnect uses. */
  name: string;
  me: string;
  /** The operator's key, once the server has taken it. */
  operator: string;
  /** Why the player is at the name form or in the lobby. */
  problem: string;
  /** Whether that problem is the name of an absent player, which can be claimed. */
  claimable: boolean;
  /** The table behind the link, for the name form. */
  preview: Preview | null;
  tables: Tables | null;
  ownTables: (Preview & { place: Place })[];
  creating: boolean;
  /** The fields of the settings form that were touched, as text. */
  draft: Record<string, string>;
  /** Why that form was refused. */
  fault: { text: string; field?: string } | null;
  question: Question | null;
  addresses: Addresses | null;
  /** The table that was closed under this player, for its final standings. */
  closed: View | null;
  place: Place | null;
  view: View | null;
  /** A notice that holds until play goes on. */
  trouble: string;
  prompt: Prompt | null;
  /** Whether the prompt takes an answer: it has been up for a moment, and none is on its way. */
  armed: boolean;
  /** When the table's clock runs out, on the `performance.now()` scale. */
  deadline: number | null;
  hint: Hint | null;
  /** A finished round that stays on the table for now, whatever has happened since. */
  held: Finished | null;
  review: Review | null;
  rounds: Finished[] | null;
  season: Season | null;
  results: Evening[] | null;
  /** The evening whose ending was put away. */
  dismissed: number;
  /** An answer chosen before the turn, and the cards that it was chosen for. */
  ahead: { action: string; cards: string } | null;
  /** Whether the same bet is placed again each round. */
  repeating: boolean;
  sealedBet: number | null;
  /** The reaction that shows at each player's seat. */
  reactions: Record<string, Line | undefined>;
  missed: Missed | null;
  /** A name in the season that this player may claim. */
  namesake: string;
  panel: string;
  /** The page of the standings panel. */
  record: string;
  /** The chat line that is shown in full. */
  unfolded: number;
  log: Line[];
  /** What a screen reader is told. */
  spoken: Line[];
  unread: number;
  toast: Line | null;
  /** What has been typed, and not yet sent. */
  nameText: string;
  betText: string;
  chatText: string;
}

interface Tag {
  name: string;
  props: Props;
  children: (Tag | string)[];
}

type Props = Record<string, unknown>;
type Child = Tag | string | number | false | null | undefined | Child[];
