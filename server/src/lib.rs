//! The blackjack server: lobby, tables, stores and the browser page.

mod coach;
mod page;
