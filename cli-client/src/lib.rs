//! The terminal client of the blackjack server, in English and Korean.
