//! `blackjack local`.

use crate::{
    ONE_PLAYER, TWO_PLAYERS,
    program::{Finished, run},
};

const KOREAN_ROUND: &str = "\
게임에 참여할 사람의 이름을 입력하세요.(쉼표 기준으로 분리)

pobi의 베팅 금액은?

jason의 베팅 금액은?

딜러와 pobi, jason에게 2장을 나누었습니다.
딜러: 3다이아몬드
pobi카드: 2하트, 8스페이드
jason카드: 7클로버, K스페이드

pobi는 한장의 카드를 더 받겠습니까?(예는 y, 아니오는 n)
pobi카드: 2하트, 8스페이드, A클로버
pobi는 한장의 카드를 더 받겠습니까?(예는 y, 아니오는 n)
jason은 한장의 카드를 더 받겠습니까?(예는 y, 아니오는 n)
jason카드: 7클로버, K스페이드

딜러는 16이하라 한장의 카드를 더 받았습니다.

딜러 카드: 3다이아몬드, 9클로버, 8다이아몬드 - 결과: 20
pobi카드: 2하트, 8스페이드, A클로버 - 결과: 21
jason카드: 7클로버, K스페이드 - 결과: 17

## 최종 승패
딜러: 1승 1패
pobi: 승
jason: 패

## 최종 수익
딜러: 10000
pobi: 10000
jason: -20000
";

fn local(stack: &str, flags: &[&str], input: impl AsRef<[u8]>) -> Finished {
    run(&[&["local", "--stack", stack], flags].concat(), input)
}

#[test]
fn the_korean_round_is_printed_line_for_line_however_the_answers_are_written() {
    for input in [
        "pobi,jason\n10000\n20000\ny\nn\nn\n",
        "\u{feff} pobi， jason,\r\n1만원\r\n２０，０００\r\nㅛ\r\n아니요\r\n STAND ",
    ] {
        assert_eq!(local(TWO_PLAYERS, &["--lang", "ko"], input).printed(&[]).output, KOREAN_ROUND);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_language_follows_the_locale() {
    let home = tempfile::tempdir().unwrap();
    let mut command = crate::support::blackjack(home.path());
    let program = crate::program::Program::spawn(command.arg("local").env("LC_ALL", "ko_KR.UTF-8"));
    program.feed("지훈\n1\n").printed(&["지훈의 베팅 금액은?", "## 최종 수익"]);
}

#[test]
fn each_refusal_has_its_cause_and_the_question_comes_again() {
    let input =
        b"a,A\ndealer\na\x1b[2J\npobi\n0\n10.5\n1.000\n99999999999999999999\n5\n501\nall\n\n\
                  \xb8\xb8\n100\n\nd\ny\nn\n";
    let (names, bet, card) = ("\nWho is playing?", "\nHow much does pobi bet?", "\nAnother card");
    local(ONE_PLAYER, &["--min-bet", "10", "--max-bet", "500"], input).printed(
        &[
            ["is there twice", names],
            ["the dealer's", names],
            ["control", names],
            ["more than zero", bet],
            ["whole numbers", bet],
            ["thousands or a fraction", bet],
            ["too large", bet],
            ["minimum bet is 10", bet],
            ["maximum bet is 500", bet],
            ["no chips", bet],
            ["no earlier bet", bet],
            ["not UTF-8", bet],
            ["y for yes, n for no.", card],
            ["cannot double", card],
            ["Dealer: 1 loss\npobi: win", "Dealer: -100\npobi: 100\n"],
        ]
        .concat(),
    );
}

#[test]
fn a_natural_a_push_and_a_bust_are_tallied() {
    // The dealer has 16, and draws a 2 and so 18.
    let stack = "AS TS 9H 6D KS 8S 7H TD QC 2C";
    local(stack, &["--lang", "ko"], "가을,나비,다온\n15\n20\n30\nn\ny\n").printed(&[
        "나비는 한장의",
        "다온은 한장의",
        "딜러: 1승 1무 1패\n가을: 승\n나비: 무\n다온: 패",
        "딜러: 8\n가을: 22\n나비: 0\n다온: -30\n",
    ]);
}

#[test]
fn the_casino_rules_offer_insurance_split_double_and_surrender() {
    let stack = "8H TC AD 8S 6S 6C 3C 9D 9S";
    local(stack, &["--rules", "casino"], "ann,bo\n100\n50\ny\nn\np\nㅇ\n더블\nn\nr\n").printed(&[
        "ann takes insurance for 50.",
        "bo declines insurance.",
        "no blackjack",
        "ann splits",
        "could mean yes or double",
        "ann's cards (hand 1): 8 of Hearts, 3 of Clubs, 9 of Diamonds",
        "bo surrenders",
        "Dealer: 1 win, 1 push, 1 loss\nann: win, push\nbo: loss",
        "Dealer: -125\nann: 150\nbo: -25\n",
    ]);
}

#[test]
fn input_that_ends_stands_every_hand_but_cannot_start_a_round() {
    local(TWO_PLAYERS, &[], "pobi,jason\n10\n20\n").printed(&["pobi: -10\njason: -20\n"]);
    local(TWO_PLAYERS, &[], "pobi,jason\n10\n").failed(1, "ended before the cards were dealt");
}

#[test]
fn it_gives_up_on_a_pipe_of_wrong_answers() {
    let input = |wrong| format!("pobi\n{}100\n", "y\n".repeat(wrong));
    local(ONE_PLAYER, &[], input(49)).printed(&["## Profits"]);
    local(ONE_PLAYER, &[], input(50)).failed(1, "50 answers in a row");
}

#[test]
fn flags_that_cannot_be_played_are_wrong_usage() {
    local("2H 1X", &[], "").failed(2, "1X");
    local("", &["--min-bet", "20", "--max-bet", "10"], "").failed(2, "above the maximum");
    local("", &["--surrender", "on"], "").failed(2, "casino");
}
