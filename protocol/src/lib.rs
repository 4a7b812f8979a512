//! The messages of the blackjack server, and the table view that they fold into.
