//! `blackjack-game`: a round from a checked shuffle to its payout, and its odds.

use std::{
    borrow::Cow,
    fmt::{Debug, Display},
    hash::Hash,
    str::FromStr,
};

use blackjack_game::{
    Action, Card, CardError, Chips, Dealer, DealerHand, Decks, Hand, HandResult, HandState,
    MAX_BET, Outcome, Payout, Play, PlayError, Rank, Round, RuleChanges, Rules, RulesError, SEATS,
    Score, Seat, Settlement, Shoe, Soft17, Soft21, Spot, SpotResult, Stage, Stake, Step, Suit,
    Variant, basic_strategy,
    odds::{
        Advice, ChartRow, DEALER_CARDS, HandError, HandOdds, Holding, RuleOdds, Strategy,
        dealer_bust_chances, expected_result, insurance_value,
    },
    parse_cards, replay,
    shuffle::{Commitment, Entry, Secret, Seed, Terms, TermsHash, VERSION},
};
use serde::de::DeserializeOwned;

use super::Json;

#[test]
fn a_program_deals_plays_and_replays_a_round() {
    let changes = RuleChanges { payout: Some(Payout::SixToFive), ..RuleChanges::default() };
    let rules = Rules { soft17: Soft17::Hit, ..Rules::CASINO }.with(&changes).unwrap();
    let (seat, server, own) = (Seat::FIRST, Secret::from([1; 32]), Secret::from([2; 32]));
    let terms = Terms { table: "main", round: 1, rules, server: server.commitment() };
    let entry = Entry { seat, player: "pobi", bet: 100, commitment: Some(own.commitment()) };
    let seed = Seed::new(terms.hash([entry]), server, [(seat, own)]);
    let stack = parse_cards("6H 6D 5S TC 9C 8D").unwrap();
    let dealer = Dealer::new(rules, Shoe::new(rules.decks, seed, &stack));

    let stake = Stake { seat, bet: 100, chips: 900 };
    let mut round = dealer.deal(&[stake]).unwrap();
    dealer.play_on(&mut round).unwrap();
    assert_eq!(round.open_cards().count(), 3);
    let (action, _) = HandOdds::of_turn(&rules, &round).unwrap().best();
    assert_eq!(action, Action::Double);
    round.apply(&dealer.act(&round, seat, action).unwrap()).unwrap();
    dealer.play_on(&mut round).unwrap();
    assert_eq!(round.settle(&rules).payouts[0].profit, 200);

    let play = Play { stake, insured: false, actions: &[action] };
    assert_eq!(replay(&dealer, &[play], |_: &Round, _: &Step| {}), Ok(round));
    assert_eq!(Card::deck().clone().next(), Some(Card { rank: Rank::Ace, suit: Suit::Spades }));
    assert_eq!(Seat::all().next_back().map(Seat::index), Some(SEATS - 1));
}

variants! { Variant { Classic, Casino } }
variants! { Soft17 { Stand, Hit } }
variants! { Soft21 { Ask, Stand } }
variants! { Payout { ThreeToTwo, SixToFive } }
traits! { Variant, Soft17, Soft21, Payout => Debug + Copy + Eq + Hash + Json }
traits! { Variant, Soft17, Soft21, Payout, Decks => Display + FromStr<Err = RulesError> }
traits! {
    Secret, Commitment, TermsHash, Seed
    => Debug + Display + Copy + Eq + Hash + Json + From<[u8; 32]>
}
traits! { Card => Debug + Display + Json + FromStr<Err = CardError> + TryFrom<Cow<'static, str>> }
traits! { Decks => TryFrom<u64, Error = RulesError> }
traits! { Seat => Display + TryFrom<u8, Error = &'static str> }
items! { 0_i64 => Chips; }

traits! { Rank, Suit => Debug + Copy + Hash + Ord }
traits! { Card => Copy + Hash + Ord + DeserializeOwned }
traits! { CardError, RulesError => Clone + Eq + std::error::Error }
traits! { Stake, Advice, ChartRow, HandResult => Debug + Copy + Eq }
traits! { Dealer, Shoe => Debug + Clone }
traits! { Score => Debug + Copy + Default + Eq + Hash + Json }
traits! { Action, Seat => Debug + Copy + Hash + Ord + Json }
traits! { HandState => Debug + Copy + Eq + Json }
traits! { Hand, DealerHand, Spot, Stage, Step, Round => Debug + Clone + Eq + Json }
traits! { Holding => Debug + Copy + Ord }
traits! { HandError, PlayError => Copy + Eq + std::error::Error }
traits! { HandOdds, RuleOdds => Debug + Clone + PartialEq }
traits! { Strategy => Debug + Copy + Eq + Hash }
traits! { Play<'static>, Entry<u8>, Terms<'static> => Debug + Copy }
traits! { Decks, Rules, Outcome => Debug + Copy + Eq + Hash + Json }
traits! { RuleChanges => Debug + Copy + Default + Eq + Json }
traits! { SpotResult, Settlement => Debug + Clone + Eq }

variants! { Rank { Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King } }
variants! { Suit { Spades, Hearts, Diamonds, Clubs } }
fields! { Card { rank: Rank, suit: Suit } }
fields! { Stake { seat: Seat, bet: Chips, chips: Chips } }
fields! { Score { total: u8, soft: bool } }
variants! { Action { Hit, Stand, Double, Split, Surrender, Unknown } }
variants! { HandState { Open, Natural, Bust, Surrendered, Stood } }
fields! { Hand { cards: Vec<Card>, score: Score, bet: Chips, state: HandState, doubled: bool } }
variants! { Holding { Hard(u8), Soft(u8), Pair(u8) } }
fields! { Advice { best: Action, otherwise: Action } }
fields! { ChartRow { holding: Holding, advice: [Advice; 10] } }
variants! { HandError { TooFewCards, Bust(u8) } }
fields! { RuleOdds { expected: f64, chart: Vec<ChartRow> } }
variants! { Strategy { Best, Basic, LikeTheDealer } }
fields! { Play<'static> { stake: Stake, insured: bool, actions: &'static [Action] } }
variants! { PlayError {
    BadStakes, NoHand(Seat), NotAsked(Seat), NotOffered(Seat, Action), WrongDecisions(Seat)
} }
fields! { DealerHand { cards: Vec<Card>, score: Score } }
fields! { Spot {
    seat: Seat, bet: Chips, chips: Chips, hands: Vec<Hand>, insurance: Chips, actions: Vec<Action>
} }
variants! { Stage {
    Dealt, Insurance { waiting: Vec<Seat> }, Turn { seat: Seat, hand: usize }, Dealer, Playing
} }
variants! { Step {
    InsuranceOffered { seats: Vec<Seat> }, Insured { seat: Seat, insurance: Chips, chips: Chips },
    Peeked { natural: bool }, Turn { seat: Seat, hand: usize },
    Acted { seat: Seat, hand: usize, action: Action, hands: Vec<Hand>, chips: Chips },
    Drew { seat: Seat, hand: usize, hands: Vec<Hand> }, DealerRevealed { dealer: DealerHand },
    DealerDrew { dealer: DealerHand }
} }
fields! { Round { dealer: DealerHand, spots: Vec<Spot>, stage: Stage } }
variants! { RulesError { Decks, Word(&'static str, &'static str), ClassicSurrender } }
fields! { Rules {
    variant: Variant, decks: Decks, soft17: Soft17, soft21: Soft21, payout: Payout, surrender: bool
} }
fields! { RuleChanges {
    variant: Option<Variant>, decks: Option<Decks>, soft17: Option<Soft17>, soft21: Option<Soft21>,
    payout: Option<Payout>, surrender: Option<bool>
} }
variants! { Outcome { Win, Lose, Push, Blackjack, Surrender, Unknown } }
fields! { HandResult { outcome: Outcome, profit: Chips } }
fields! { SpotResult { seat: Seat, hands: Vec<HandResult>, profit: Chips } }
fields! { Settlement { payouts: Vec<SpotResult>, dealer_profit: Chips } }
fields! { Entry<u8> { seat: Seat, player: u8, bet: Chips, commitment: Option<Commitment> } }
fields! { Terms<'static> { table: &'static str, round: u64, rules: Rules, server: Commitment } }

items! {
    Rank::ALL => [Rank; 13];
    Rank::points => fn(Rank) -> u8;
    Rank::letter => fn(Rank) -> char;
    Suit::ALL => [Suit; 4];
    Suit::letter => fn(Suit) -> char;
    Card::points => fn(Card) -> u8;
    parse_cards => fn(&str) -> Result<Vec<Card>, CardError>;
    Dealer::new => fn(Rules, Shoe) -> Dealer;
    Dealer::deal => fn(&Dealer, &[Stake]) -> Result<Round, PlayError>;
    Dealer::next_step => fn(&Dealer, &Round) -> Option<Step>;
    Dealer::play_on => fn(&Dealer, &mut Round) -> Result<Vec<Step>, PlayError>;
    Dealer::insure => fn(&Dealer, &Round, Seat, bool) -> Result<Step, PlayError>;
    Dealer::act => fn(&Dealer, &Round, Seat, Action) -> Result<Step, PlayError>;
    Score::of => fn(&[Card]) -> Score;
    Score::plus => fn(Score, u8) -> Score;
    Score::is_bust => fn(Score) -> bool;
    Score::dealer_draws => fn(Score, Soft17) -> bool;
    Score::player_is_asked => fn(Score, Soft21) -> bool;
    Hand::is_pair => fn(&Hand) -> bool;
    MAX_BET => Chips;
    HandOdds::of_turn => fn(&Rules, &Round) -> Option<HandOdds>;
    HandOdds::of_cards => fn(&Rules, &[Card], Card, &[Card]) -> Result<HandOdds, HandError>;
    HandOdds::values => fn(&HandOdds) -> &[(Action, f64)];
    HandOdds::best => fn(&HandOdds) -> (Action, f64);
    HandOdds::value => fn(&HandOdds, Action) -> Option<f64>;
    HandOdds::bust_chance => fn(&HandOdds) -> f64;
    insurance_value => fn(&Rules, &Round) -> f64;
    DEALER_CARDS => [u8; 10];
    RuleOdds::of => fn(&Rules) -> RuleOdds;
    expected_result => fn(&Rules, Strategy) -> f64;
    dealer_bust_chances => fn(&Rules) -> [f64; 10];
    DealerHand::is_natural => fn(&DealerHand) -> bool;
    DealerHand::has_hidden_card => fn(&DealerHand) -> bool;
    Spot::staked => fn(&Spot) -> Chips;
    Spot::insurance_cost => fn(&Spot) -> Chips;
    Spot::choices => fn(&Spot, &Hand, &Rules) -> Vec<Action>;
    Round::spot => fn(&Round, Seat) -> Option<&Spot>;
    Round::turn => fn(&Round) -> Option<(&Spot, &Hand)>;
    Round::cards_dealt => fn(&Round) -> usize;
    Round::apply => fn(&mut Round, &Step) -> Result<(), PlayError>;
    Payout::ratio => fn(Payout) -> (Chips, Chips);
    Decks::count => fn(Decks) -> usize;
    Rules::CLASSIC => Rules;
    Rules::CASINO => Rules;
    Rules::MAX_HANDS => usize;
    Rules::is_casino => fn(&Rules) -> bool;
    Rules::with => fn(Rules, &RuleChanges) -> Result<Rules, RulesError>;
    SEATS => usize;
    Seat::FIRST => Seat;
    Seat::index => fn(Seat) -> usize;
    Round::settle => fn(&Round, &Rules) -> Settlement;
    Shoe::new => fn(Decks, Seed, &[Card]) -> Shoe;
    Shoe::card => fn(&Shoe, usize) -> Card;
    VERSION => u32;
    Secret::commitment => fn(&Secret) -> Commitment;
    basic_strategy => fn(&Hand, Card, &[Action]) -> Action;
}
