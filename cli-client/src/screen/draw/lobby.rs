//! Before a table: giving a name, and the list of tables.

use blackjack_game::{Card, Rank, SEATS, Suit};
use blackjack_protocol::Listing;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Stylize,
    text::{Line, Span},
};

use super::{
    Painter, cards, centred, label_edge, split_off_bottom, split_off_top,
    text::{cells, pad, put, row, window, wrap},
};
use crate::{
    Lang, narrate,
    screen::{app::Focus, theme::Ink},
    wording::say,
};

pub(super) const BANNER_HEIGHT: u16 = 9;

impl Painter<'_> {
    pub(super) fn entrance(&self, buffer: &mut Buffer, area: Rect) {
        let lang = self.lang;
        let banner = if area.height >= 18 { BANNER_HEIGHT } else { 0 };
        let [banner, below] = split_off_top(centred(area, 48, banner + 9), banner);
        if !banner.is_empty() {
            self.banner(buffer, banner);
        }
        let [entry, below] = split_off_top(split_off_top(below, 1)[1], 3);
        if self.focus == Focus::Name {
            let langs =
                if self.state.offers_languages() { &[Lang::En, Lang::Ko][..] } else { &[lang] };
            let title: Vec<_> = langs.iter().map(|lang| say!(*lang, "ask-name")).collect();
            let inside = self.panel(buffer, entry, &title.join(" · "), Ink::Accent);
            let offered = self.state.suggested_name().map_or("", |name| name.as_str());
            self.field(buffer, inside, &self.app.name, offered);
            put(buffer, below, self.name_notes(below.width));
        } else {
            let text = say!(lang, "screen-connecting", address = self.address());
            put(buffer, row(entry, 1), [self.line(Ink::Faint, text).centered()]);
        }
    }

    /// A natural on the felt, over the game's name.
    pub(super) fn banner(&self, buffer: &mut Buffer, area: Rect) {
        buffer.set_style(area, self.theme.felt());
        let [hand, name] = split_off_top(centred(area, area.width, 7), 5);
        let natural = [(Rank::Ace, Suit::Spades), (Rank::Jack, Suit::Hearts)];
        cards::draw(
            buffer,
            hand,
            &natural.map(|(rank, suit)| Some(Card { rank, suit })),
            self.theme,
        );
        put(
            buffer,
            row(name, 1),
            [Line::from(self.on_felt(Ink::Accent, "B L A C K J A C K")).centered()],
        );
    }

    /// The server, as a player is told of it.
    fn address(&self) -> String {
        if self.state.setup.is_offline {
            say!(self.lang, "start-offline")
        } else {
            self.state.options().link.address()
        }
    }

    /// Why the last name was refused, how to get it back, and the choice of language.
    fn name_notes(&self, width: u16) -> Vec<Line<'static>> {
        let mut rows = self.remark(width);
        let key = |name: &str| Span::styled(format!(" {name} "), self.theme.highlight());
        if let Some(name) = self.state.claim_offer() {
            let offer = say!(self.lang, "screen-thats-me", name = self.lang.person(name, false));
            rows.extend(wrap(
                &Line::from_iter([key("Tab"), format!(" {offer}").into()]),
                width.into(),
            ));
        }
        if self.state.offers_languages() {
            let option = |lang: Lang| {
                let (ink, mark) =
                    if lang == self.lang { (Ink::Strong, '▸') } else { (Ink::Faint, ' ') };
                self.span(ink, format!(" {mark}{}", say!(lang, "screen-language")))
            };
            rows.push(Line::from_iter([key("↑↓"), option(Lang::En), option(Lang::Ko)]).centered());
        }
        rows
    }

    pub(super) fn lobby(&self, buffer: &mut Buffer, header: Rect, body: Rect) {
        let lang = self.lang;
        let address = self.address();
        let about =
            [self.span(Ink::Strong, say!(lang, "screen-lobby")), self.span(Ink::Faint, address)];
        self.header(buffer, header, about, Vec::new());
        let chosen = self.app.chosen(self.state);
        let width = body.width.saturating_sub(4);
        let mut notes = if self.focus == Focus::Dialog { Vec::new() } else { self.remark(width) };
        let details = chosen.filter(|_| body.height >= 14 && notes.is_empty()).map(|it| it.1);
        let settings = details.into_iter().flat_map(|it| narrate::settings(lang, &it.settings));
        notes.extend(settings.flat_map(|line| self.told(&line, width)));
        let height = if notes.is_empty() { 0 } else { cells(notes.len()).max(4) + 2 };
        let [list, below] = split_off_bottom(body, height.min(body.height / 2));
        let title = details.map(|it| narrate::title(&it.table, &it.settings)).unwrap_or_default();
        let inside = self.panel(buffer, below, &title, Ink::Faint);
        put(buffer, inside, notes);

        let inside = self.panel(buffer, list, &say!(lang, "lobby"), Ink::Accent);
        let Some(page) = self.state.lobby() else { return };
        if page.pages > 1 {
            let number = format!("{}/{}", page.page.saturating_add(1), page.pages);
            label_edge(buffer, row(list, 0), Line::default(), self.line(Ink::Accent, number));
        }
        let Some((cursor, _)) = chosen else {
            let lines = wrap(&say!(lang, "screen-lobby-empty").into(), inside.width.into());
            let area = centred(inside, inside.width, cells(lines.len()));
            return put(buffer, area, lines.into_iter().map(Line::centered));
        };
        let rows = page.tables.iter().enumerate();
        let rows = rows.map(|(index, it)| self.listing(it, index == cursor, inside.width.into()));
        put(buffer, inside, rows.skip(window(cursor, inside.height.into())));
    }

    fn listing(&self, listing: &Listing, chosen: bool, width: usize) -> Line<'static> {
        let Listing { table, seated, people, queued, settings, .. } = listing;
        let seat = |index| match index {
            _ if index < *people => self.span(Ink::Good, "●"),
            _ if index < *seated => self.span(Ink::Faint, "○"),
            _ => self.span(Ink::Faint, "·"),
        };
        let queue = if *queued > 0 { format!(" +{queued}") } else { String::new() };
        let name = self.span(Ink::Strong, narrate::title(table, settings));
        let star = self.span(Ink::Accent, if self.state.is_own_table(table) { "★ " } else { "" });
        let mut line =
            Line::from(pad(Line::from_iter([star, name]), (width * 3 / 10).clamp(10, 40)));
        line.push_span(" ");
        line.extend((0..SEATS).map(seat).filter(|_| width >= 64));
        line.extend(pad(format!(" {seated}/{SEATS}{queue}"), 8));
        let marks = [("lobby-private", settings.private), ("screen-in-match", listing.in_match)];
        for (key, _) in marks.into_iter().filter(|(_, applies)| *applies) {
            line.push_span(
                self.span(Ink::Accent, format!(" {} ·", say!(self.lang, key))).not_bold(),
            );
        }
        line.push_span(format!(" {}", narrate::settings_summary(self.lang, settings)));
        self.item(line, chosen, width)
    }

    /// A row of a list, marked if the cursor is on it.
    pub(super) fn item(
        &self,
        mut line: Line<'static>,
        chosen: bool,
        width: usize,
    ) -> Line<'static> {
        line.spans.insert(0, if chosen { "▸ " } else { "  " }.into());
        let restyle =
            |span: Span<'static>| if chosen { span.style(self.theme.highlight()) } else { span };
        pad(line, width).into_iter().map(restyle).collect()
    }
}
