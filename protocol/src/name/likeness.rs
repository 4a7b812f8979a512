//! Whether one name could be taken for another, by the confusable skeleton of UTS #39.

use unicode_normalization::UnicodeNormalization;
use unicode_security::{GeneralSecurityProfile, mixed_script::AugmentedScriptSet, skeleton};

use crate::text::visible;

/// Whether the names are the same but for case and width, or are drawn the same.
///
/// Skeletons are too coarse for ordinary names: Marnie and Mamie share one, as do 각가 and 가까. So
/// they are compared only if the names differ in characters outside everyday Latin and Hangul.
pub(super) fn are_alike(one: &str, other: &str) -> bool {
    let (one, other) = (visible(one), visible(other));
    let unusual = |name: &str| String::from_iter(name.chars().filter(|c| !is_everyday(*c)));
    folded(&one) == folded(&other)
        || (unusual(&one) != unusual(&other) && have_one_shape(&one, &other))
}

/// Whether the two can be drawn the same, in some mix of capitals and small letters.
pub(super) fn have_one_shape(one: &str, other: &str) -> bool {
    shapes(one).into_iter().zip(shapes(other)).any(|(one, other)| one == other)
}

/// The skeletons of the name as typed, in small letters and in capitals. Case matters to a
/// look-alike: Greek Β passes for B, but β does not pass for b.
fn shapes(name: &str) -> [String; 3] {
    let shape = |text: &str| String::from_iter(skeleton(text));
    let folded = folded(name);
    [shape(name).to_lowercase(), shape(&folded), shape(&folded.to_uppercase())]
}

fn folded(name: &str) -> String {
    name.nfkc().flat_map(char::to_lowercase).collect()
}

fn is_everyday(c: char) -> bool {
    let is_latin = || AugmentedScriptSet::for_char(c) == AugmentedScriptSet::for_char('a');
    c.is_ascii() || ('가'..='힣').contains(&c) || (c.identifier_allowed() && is_latin())
}
