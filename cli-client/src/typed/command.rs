//! What a player can tell the session to do, and the slash commands that say so.

use blackjack_game::Chips;
use blackjack_protocol::{Choice, MAX_CHAT_CHARS, Name, PlayerId, Request, SettingsChanges, View};

use super::{InputError, fold, names::COMMAS, parse_name, parse_settings, pasted::code_in, trim};

/// How many rounds `/history` shows unless told.
const RECENT_ROUNDS: u32 = 5;

/// Something for [`Session::run`](crate::session::Session::run) to do.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Command {
    /// Answers [`Update::NameNeeded`](crate::session::Update::NameNeeded).
    Name(Name),
    /// Answers the open bet prompt. The session adds its part in the shuffle.
    Bet(Chips),
    /// Answers any other open prompt.
    Choose(Choice),
    /// Comes straight back as [`Update::Show`](crate::session::Update::Show).
    Show(Panel),
    /// Any other request: chat, hints, the lobby, the owner's controls. The session follows up,
    /// so `Create` goes on to join the new table and `Leave` leads to the lobby.
    Send(Request),
    /// Stands on the hand in play, waits for its results, and quits.
    Finish,
    /// Leaves the table and ends the session.
    Quit,
}

/// Something that the client shows without asking the server.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Panel {
    Help,
    Table,
    Standings,
    Settings,
    Invitation,
}

/// Whether `line` is a slash command, and so never an answer.
pub(crate) fn is_command(line: &str) -> bool {
    trim(line).starts_with(['/', '／'])
}

impl Command {
    /// Reads a slash command. Names are those of the players in `view`.
    pub(crate) fn parse(line: &str, view: Option<&View>) -> Result<Self, InputError> {
        let line = trim(line).trim_start_matches(['/', '／']);
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (word, rest) = (fold(word), rest.trim());
        Ok(match word.as_str() {
            "help" | "?" | "" | "도움말" => Self::Show(Panel::Help),
            "table" | "테이블" => Self::Show(Panel::Table),
            "standings" | "순위" => Self::Show(Panel::Standings),
            "invite" | "초대" => Self::Show(Panel::Invitation),
            "set" | "settings" | "설정" if rest.is_empty() => Self::Show(Panel::Settings),
            "quit" | "exit" | "q" | "종료" => Self::Quit,
            _ => Self::Send(request(&word, rest, view)?),
        })
    }
}

fn request(word: &str, rest: &str, view: Option<&View>) -> Result<Request, InputError> {
    let needed =
        |example| Some(rest).filter(|rest| !rest.is_empty()).ok_or(InputError::Usage(example));
    let number = |default, example| match fold(rest).as_str() {
        "" => Ok(default),
        digits => {
            digits.parse().ok().filter(|number| *number > 0).ok_or(InputError::Usage(example))
        }
    };
    Ok(match word {
        "say" | "chat" | "말" if rest.chars().count() > MAX_CHAT_CHARS => {
            Err(InputError::ChatTooLong)?
        }
        "say" | "chat" | "말" => Request::Chat { text: needed("/say hello")?.into() },
        "hint" | "힌트" => Request::Hint,
        "review" | "복기" => Request::Review,
        "history" | "기록" => {
            let last = Some(number(RECENT_ROUNDS, "/history 10")?);
            Request::History { table: None, after: 0, last }
        }
        "sit" | "앉기" => Request::Sit,
        "out" | "쉬기" => Request::SitOut,
        "watch" | "관전" => Request::Watch,
        "leave" | "lobby" | "나가기" => Request::Leave,
        "list" | "page" | "목록" => {
            Request::List { page: number(1, "/list 2")? - 1, follow: view.is_none() }
        }
        "quick" | "빠른참가" => Request::QuickJoin,
        "create" | "만들기" => Request::Create(parse_settings(rest)?.into()),
        // A whole link may be for another server, whose secret code must not be sent to this one.
        "join" | "참가" if rest.contains('/') => Err(InputError::Usage("/join CODE"))?,
        "join" | "참가" => {
            Request::Join { table: code_in(needed("/join CODE")?).into(), watch: false }
        }
        "operator" => Request::Operator { key: needed("/operator KEY")?.into() },
        "pause" => Request::Pause,
        "resume" => Request::Resume,
        "set" | "settings" | "설정" => configure(parse_settings(rest)?, view)?,
        "bots" => configure(parse_settings(&format!("bots={}", needed("/bots 2")?))?, view)?,
        "remove" | "kick" => Request::Remove { player: player(needed("/remove NAME")?, view)? },
        "owner" => Request::HandOver { player: player(needed("/owner NAME")?, view)? },
        "transfer" => transfer(rest, view)?,
        "newlink" => Request::NewInvitation,
        "close" => Request::Close,
        _ => return Err(InputError::NoSuchCommand(word.chars().take(20).collect())),
    })
}

/// Tries the changes here first, since the server gives its cause in English only.
fn configure(changes: SettingsChanges, view: Option<&View>) -> Result<Request, InputError> {
    view.map(|view| view.coming_settings().with(&changes))
        .transpose()
        .map_err(InputError::Settings)?;
    Ok(Request::Configure(changes.into()))
}

fn player(name: &str, view: Option<&View>) -> Result<PlayerId, InputError> {
    let key = parse_name(name)?.key();
    let found = view.and_then(|view| view.players.iter().find(|player| player.name.key() == key));
    found.map(|player| player.id).ok_or_else(|| InputError::NoSuchPlayer(name.trim().into()))
}

/// Names can hold spaces and commas, so this tries each place where the second could begin.
fn transfer(names: &str, view: Option<&View>) -> Result<Request, InputError> {
    let gaps = names.match_indices(COMMAS).chain(names.match_indices(' '));
    let readings = gaps.map(|(at, gap)| {
        let (from, to) = (player(&names[..at], view)?, player(&names[at + gap.len()..], view)?);
        Ok(Request::Transfer { from, to })
    });
    readings.min_by_key(Result::is_err).unwrap_or(Err(InputError::Usage("/transfer OLD, NEW")))
}

#[cfg(test)]
mod tests {
    use blackjack_protocol::{Event, Settings, SettingsError, TableId};

    use super::*;

    fn parse(line: &str) -> Result<Command, InputError> {
        let mut view = View::new(TableId::main(), Settings::default());
        for (id, name) in [(1, "Mary Ann"), (2, "포비")] {
            let (player, name) = ([id; 8].into(), name.parse().unwrap());
            view.apply(id.into(), &Event::Joined { player, name, chips: 1, bot: false }).unwrap();
        }
        Command::parse(line, Some(&view))
    }

    #[test]
    fn players_are_named_by_name() {
        let (mary, pobi) = ([1; 8].into(), [2; 8].into());
        assert_eq!(parse("／REMOVE mary ann"), Ok(Command::Send(Request::Remove { player: mary })));
        for line in ["/transfer Mary Ann 포비", "/transfer mary ann, 포비"] {
            assert_eq!(parse(line), Ok(Command::Send(Request::Transfer { from: mary, to: pobi })));
        }
        assert_eq!(parse("/owner jason"), Err(InputError::NoSuchPlayer("jason".into())));
    }

    #[test]
    fn a_command_that_cannot_run_says_why() {
        assert_eq!(parse("/dance now"), Err(InputError::NoSuchCommand("dance".into())));
        assert_eq!(parse("/list 0"), Err(InputError::Usage("/list 2")));
        assert_eq!(parse("/set chips=5"), Err(InputError::Settings(SettingsError::MinAboveChips)));
    }
}
