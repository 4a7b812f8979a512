//! What comes before a client starts: the choice among recent servers, and a word on the locale.

use std::{
    io::{self, BufRead, IsTerminal, Write},
    path::Path,
};

use blackjack_protocol::plain_text;

use crate::{
    Lang, Link,
    tokens::{Visit, VisitFile},
    typed::parse_amount,
    wording::say,
};

const MAX_OFFERED: usize = 5;

/// Where to play when no link was given. A person at a terminal is offered the servers that `home`
/// remembers. Anyone else goes to this machine, and nothing is read.
pub fn choose_server(home: &Path, lang: Lang) -> io::Result<Link> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Ok(Link::default());
    }
    let servers = recent_servers(VisitFile::in_folder(home).visits());
    ask(&servers, lang, io::stdin().lock(), io::stdout())
}

/// Each server once, by its latest address, with the name of the latest table there.
fn recent_servers(mut visits: Vec<Visit>) -> Vec<(Link, String)> {
    let (mut servers, mut addresses) = (Vec::new(), Vec::new());
    visits.retain(|visit| {
        let is_new = !servers.contains(&visit.server) && !addresses.contains(&visit.address);
        servers.push(visit.server);
        addresses.push(visit.address.clone());
        is_new
    });
    let is_default = |link: &Link| link.is_loopback() && link.port == Link::default().port;
    let links = visits.into_iter().filter_map(|it| Some((it.address.parse().ok()?, it.name)));
    links.filter(|(link, _)| !is_default(link)).take(MAX_OFFERED).collect()
}

fn ask(
    servers: &[(Link, String)],
    lang: Lang,
    input: impl BufRead,
    mut output: impl Write,
) -> io::Result<Link> {
    if servers.is_empty() {
        return Ok(Link::default());
    }
    writeln!(output, "{}", say!(lang, "recent-servers"))?;
    for (number, (link, name)) in (1..).zip(servers) {
        writeln!(output, "{}", format!("{number}.  {link}  {}", plain_text(name)).trim_end())?;
    }
    writeln!(output, "{}", say!(lang, "ask-server"))?;
    for line in input.split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        let listed = |number: i64| servers.get(usize::try_from(number - 1).ok()?);
        let link = match parse_amount(&line) {
            _ if line.trim().is_empty() => break,
            Ok(number) => listed(number).map(|(link, _)| link.clone()),
            Err(_) => line.parse().ok(),
        };
        match link {
            Some(link) => return Ok(link),
            None => writeln!(output, "{}", say!(lang, "input-server", count = servers.len()))?,
        }
    }
    Ok(Link::default())
}

/// What to tell someone whose locale names another encoding than UTF-8, the only one that the client
/// writes. It is in ASCII, which they can read. `C` names none, and counts only on a terminal.
pub fn locale_warning() -> Option<String> {
    let variables = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter(|_| cfg!(unix));
    let mut set = variables.filter_map(|name| Some((name, std::env::var(name).ok()?)));
    let (name, locale) = set.find(|(_, value)| !value.is_empty())?;
    let is_utf8 = locale.to_ascii_lowercase().replace('-', "").contains("utf8");
    let is_moot = matches!(locale.as_str(), "C" | "POSIX") && !io::stdout().is_terminal();
    (!is_utf8 && !is_moot).then(|| {
        format!(
            "Your locale ({name}={}) is not UTF-8, so Korean and card symbols may be garbled. \
             Set {name}=C.UTF-8 in a UTF-8 terminal, or play with --lang en --ascii.",
            locale.escape_default()
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::unplugged::server_key;

    fn servers() -> Vec<(Link, String)> {
        let visit = |server, address: &str, table: &str| Visit {
            server: server_key(server),
            address: address.into(),
            table: table.parse().unwrap(),
            code: "secret".into(),
            name: format!("Table {table}"),
        };
        recent_servers(vec![
            visit(1, "http://new.example", "a"),
            visit(2, "http://127.0.0.1:2121", "main"),
            visit(1, "http://old.example", "b"),
            visit(3, "https://club.example/cards", "c"),
        ])
    }

    fn answer(input: &str) -> (String, String) {
        let mut output = Vec::new();
        let link = ask(&servers(), Lang::En, input.as_bytes(), &mut output).unwrap();
        (link.to_string(), String::from_utf8(output).unwrap())
    }

    #[test]
    fn each_server_is_offered_once_by_its_latest_address() {
        let (link, output) = answer("２\r\n");
        assert_eq!(link, "https://club.example/cards");
        let list =
            "1.  http://new.example  Table a\n2.  https://club.example/cards  Table c\nWhich";
        assert!(output.contains(list), "{output}");
    }

    #[test]
    fn enter_is_this_machine_and_a_link_is_taken_after_a_refusal() {
        assert_eq!(answer("\n1\n").0, Link::default().to_string());
        let (link, output) = answer("3\npc:99/t/main\n");
        assert_eq!(link, "http://pc:99/t/main");
        assert!(output.contains("a number from 1 to 2"), "{output}");
    }
}
