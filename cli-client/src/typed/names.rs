//! Players' names.

use blackjack_game::SEATS;
use blackjack_protocol::Name;

use super::{InputError, trim};

pub(super) const COMMAS: [char; 3] = [',', '，', '、'];

/// Reads one name.
pub(crate) fn parse_name(text: &str) -> Result<Name, InputError> {
    text.parse().map_err(InputError::Name)
}

/// Reads the names of one to eight players, with commas between.
pub(crate) fn parse_names(text: &str) -> Result<Vec<Name>, InputError> {
    let text = trim(text);
    let mut names: Vec<Name> = Vec::new();
    for part in text.strip_suffix(COMMAS).unwrap_or(text).split(COMMAS) {
        let name = parse_name(part)?;
        if names.iter().any(|other| other.looks_like(&name)) {
            return Err(InputError::SameName(name));
        } else if names.len() == SEATS {
            return Err(InputError::TooManyNames);
        }
        names.push(name);
    }
    Ok(names)
}

#[cfg(test)]
mod tests {
    use blackjack_protocol::NameError;

    use super::*;

    #[test]
    fn commas_of_any_width_separate_names() {
        let names = parse_names("\u{feff}pobi， Mary Ann ,포비,\r").unwrap();
        assert_eq!(
            names.iter().map(Name::as_str).collect::<Vec<_>>(),
            ["pobi", "Mary Ann", "포비"]
        );
    }

    #[test]
    fn each_refusal_has_its_cause() {
        for (text, error) in [
            (" ", InputError::Name(NameError::Blank)),
            (",,", InputError::Name(NameError::Blank)),
            ("a,,b", InputError::Name(NameError::Blank)),
            ("a,딜러", InputError::Name(NameError::Reserved)),
            ("a,b,c,d,e,f,g,h,i", InputError::TooManyNames),
            ("pobi,POBI", InputError::SameName("POBI".parse().unwrap())),
        ] {
            assert_eq!(parse_names(text), Err(error), "{text}");
        }
    }
}
