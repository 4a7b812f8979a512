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
}

/** A row of setting-list.js. */
interface Setting {
  field: keyof Settings;
  kind: "text" | "switch" | "choice" | "count" | "chips" | "time";
  /** Whether the form shows it before it is unfolded. */
  basic?: boolean;
  default: unknown;
  min?: number;
  max?: number;
  words?: string[];
  nullable?: boolean;
  /** Its default under each rule set. */
  presets?: Record<string, unknown>;
}

interface Player {
  player: string;
  name: string;
  bot?: boolean;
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
}

interface Spot {
  seat: number;
  hands: Hand[];
  insurance?: number;
}

interface Result extends Spot {
  player: string;
  name: string;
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
}

type TableEvent = { seq: number } & (
  | { type: "joined"; player: string; name: string; chips: number; bot?: boolean }
  | { type: "queued" | "forgotten"; player: string }
  | { type: "seated"; player: string; seat: number }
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
  | { type: "bet_placed"; seat: number; player: string; amount: number; chips: number }
  | { type: "bet_returned"; seat: number; chips: number }
  | { type: "timed_out"; seat: number }
  | { type: "bets_closed" | "insurance_offered" | "closed" | "new_evening" }
  | ({ type: "dealt" } & Round)
  | { type: "insured"; seat: number; insurance: number; chips: number }
  | { type: "peeked"; natural: boolean }
  | { type: "turn"; seat: number; hand: number }
  | { type: "acted"; seat: number; hand: number; action: string; hands: Hand[]; chips: number }
  | { type: "drew"; seat: number; hand: number; hands: Hand[] }
  | { type: "dealer_revealed" | "dealer_drew"; dealer: Cards }
  | ({ type: "settled" } & Finished)
);

type BetPrompt = { prompt: number; kind: "bet"; min: number; max: number; actions?: undefined };

type Prompt =
  | BetPrompt
  | ({ prompt: number; actions: string[] } & (
      | ({ kind: "turn"; dealer: string } & Cards)
      | { kind: "insurance"; cost: number }
      | { kind: "rebuy"; chips: number }
    ));

interface Listing extends Settings {
  table: string;
  seated: number;
  people: number;
  queued: number;
}

interface Tables {
  tables: Listing[];
  page: number;
  pages: number;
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
  message?: string;
  retry_in_ms?: number;
}

type Message = { re?: number } & (
  | { type: "welcome"; player: string; token: string }
  | ({ type: "tables" } & Tables)
  | { type: "created"; table: string; code: string }
  | ({ type: "snapshot"; code: string } & View)
  | ({ type: "prompt"; expires_in_ms: number | null } & Prompt)
  | { type: "prompt_closed"; prompt: number }
  | { type: "clock"; expires_in_ms: number | null }
  | { type: "chat"; player: string; name: string; text: string }
  | { type: "invitation"; code: string }
  | ({ type: "hint" } & Hint)
  | ({ type: "review" } & Review)
  | { type: "history"; rounds: Finished[] }
  | { type: "notice"; code: string; message: string }
  | { type: "ok" }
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
  place?: Place;
  /** The tab that was opened last. */
  tab?: number;
}

interface Line {
  key: number;
  text: string;
  /** Who said it, if it is chat. */
  name?: string;
}

interface State {
  link: "connecting" | "online" | "lost" | "replaced";
  /** Whether the name is being asked for. */
  naming: boolean;
  name: string;
  me: string;
  /** The operator's key, once the server has taken it. */
  operator: string;
  /** Why the player is at the name form or in the lobby. */
  problem: string;
  tables: Tables | null;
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
  panel: string;
  log: Line[];
  /** What a screen reader is told. */
  spoken: Line[];
  unread: number;
  toast: Line | null;
  /** What has been typed, and not yet sent. */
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
