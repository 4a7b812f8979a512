//! What the odds command says, in each language.

use blackjack_cli_client::Lang;
use blackjack_game::{Action, Rules, Soft17};

pub(super) struct Words {
    pub(super) rules: fn(&Rules) -> String,
    pub(super) expected: &'static str,
    pub(super) best_play: &'static str,
    pub(super) basic_strategy: &'static str,
    pub(super) like_the_dealer: &'static str,
    pub(super) dealer_shows: &'static str,
    pub(super) dealer_busts: &'static str,
    pub(super) hard: &'static str,
    pub(super) soft: &'static str,
    pub(super) pair: &'static str,
    /// Hit, stand, double, split and surrender.
    actions: [&'static str; 5],
    pub(super) small_letter: &'static str,
    /// From the player's cards and the dealer's.
    pub(super) hand: fn(&str, &str) -> String,
    pub(super) best: &'static str,
    pub(super) bust_on_hit: &'static str,
}

impl Words {
    pub(super) fn of(lang: Lang) -> &'static Self {
        match lang {
            Lang::En => &ENGLISH,
            Lang::Ko => &KOREAN,
        }
    }

    pub(super) fn action(&self, action: Action) -> &'static str {
        self.actions.get(action as usize).unwrap_or(&"?")
    }
}

const ENGLISH: Words = Words {
    rules: |rules| {
        let Rules { variant, decks, soft17, payout, surrender, .. } = *rules;
        let plural = if decks.count() == 1 { "" } else { "s" };
        let dealer = if soft17 == Soft17::Hit { "hits" } else { "stands on" };
        let surrender = if surrender { ", surrender" } else { "" };
        format!(
            "{variant}: {decks} deck{plural}, dealer {dealer} soft 17, blackjack pays {payout}{surrender}"
        )
    },
    expected: "Expected result, as a share of the bet",
    best_play: "Best play",
    basic_strategy: "Basic strategy",
    like_the_dealer: "Hitting to 17",
    dealer_shows: "Dealer shows",
    dealer_busts: "Dealer busts %",
    hard: "Hard",
    soft: "Soft",
    pair: "Pair",
    actions: ["Hit", "Stand", "Double", "Split", "Surrender"],
    small_letter: "A small letter says what to do when the first choice is not on offer.",
    hand: |hand, dealer| format!("{hand} against the dealer's {dealer}"),
    best: "best",
    bust_on_hit: "Chance to bust on a hit",
};

const KOREAN: Words = Words {
    rules: |rules| {
        let Rules { variant, decks, soft17, payout, surrender, .. } = *rules;
        let dealer = if soft17 == Soft17::Hit { "히트" } else { "스탠드" };
        let surrender = if surrender { ", 서렌더 가능" } else { "" };
        format!(
            "{variant}: {decks}덱, 딜러는 소프트 17에서 {dealer}, 블랙잭 배당 {payout}{surrender}"
        )
    },
    expected: "베팅 금액 대비 기대 수익",
    best_play: "최선의 플레이",
    basic_strategy: "기본 전략",
    like_the_dealer: "17까지 받기",
    dealer_shows: "딜러 카드",
    dealer_busts: "딜러 버스트 %",
    hard: "하드",
    soft: "소프트",
    pair: "페어",
    actions: ["히트", "스탠드", "더블", "스플릿", "서렌더"],
    small_letter: "소문자는 첫 번째 선택을 할 수 없을 때의 차선입니다.",
    hand: |hand, dealer| format!("내 카드 {hand}, 딜러 카드 {dealer}"),
    best: "최선",
    bust_on_hit: "한 장 더 받을 때 버스트할 확률",
};
