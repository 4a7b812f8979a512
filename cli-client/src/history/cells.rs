//! Keeping people's text from becoming something else in a spreadsheet.

use unicode_normalization::UnicodeNormalization;

/// A date may hold any of these, cut to three letters or more.
const MONTHS_AND_DAYS: &str = "january february march april may june july august september \
    october november december monday tuesday wednesday thursday friday saturday sunday";

/// Words that stand before the digits of a time or a number.
const PREFIXES: &str = "오전 오후 e";

/// Words that stand after them.
const SUFFIXES: &str = "am pm a p t z 년 월 일 시 분 초 원 年 月 日 時 分 秒";

/// Puts an apostrophe before text that a spreadsheet would run as a formula, or turn into a
/// number, a date, a time, a truth value or an error.
pub(super) fn as_text(text: &str) -> String {
    let plain = text.nfkc().collect::<String>().to_lowercase();
    let is_formula = plain.starts_with(['=', '+', '-', '@', '\'']);
    let is_truth = matches!(plain.as_str(), "true" | "false");
    let is_error = plain == "#n/a" || (plain.starts_with('#') && plain.ends_with(['!', '?']));
    if is_formula || is_truth || is_error || is_figure(&plain) {
        format!("'{text}")
    } else {
        text.into()
    }
}

/// Whether `text` has digits, and no word but those of numbers, dates and times.
fn is_figure(text: &str) -> bool {
    let Some(first_digit) = text.find(char::is_numeric) else { return false };
    let (before, after) = text.split_at(first_digit);
    let is_in = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    let fits_anywhere = |word: &str| {
        is_in(PREFIXES, word)
            || (word.len() >= 3 && MONTHS_AND_DAYS.split(' ').any(|it| it.starts_with(word)))
    };
    words(before).all(fits_anywhere)
        && words(after).all(|it| fits_anywhere(it) || is_in(SUFFIXES, it))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_would_not_stay_text_is_marked() {
        let formulas = ["=1+1", "+82", "-_-", "@pobi", "＝A1", "TRUE", "#N/A", "#REF!"];
        let numbers = ["007", "1e5", "$5", "(5)", "5%", "1 1/2", "500원", "๑๒"];
        let dates =
            ["1-2", "May 5", "5 May", "SEPT2", "Jan-24", "Mon, March 1", "5월 5일", "5月5日"];
        let times = ["5pm", "5:30 a", "오후 3:00", "3시 30분", "2026-05-05T10:00"];
        for text in [formulas, numbers, dates].concat().into_iter().chain(times) {
            assert_eq!(as_text(text), format!("'{text}"));
        }
    }

    #[test]
    fn other_names_are_left_alone() {
        for text in
            ["포비", "player1", "p1", "2pac", "a=b", "e", "🙂", "May", "Maya 5", "Bot 1", "#pobi"]
        {
            assert_eq!(as_text(text), text);
        }
    }
}
