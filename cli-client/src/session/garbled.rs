//! Telling an event that cannot be read from one that a later release added.

/// The types of the events that this release knows.
const EVENTS: &str = "joined queued seated unseated left forgotten presence status rebought \
    transferred owner paused settings stacked betting betting_cancelled bet_placed bet_returned timed_out bets_closed \
    dealt settled closed new_evening started finishing finished awarded standings eliminated \
    bet_sealed bet_defaulted reseated restacked new_season muted claimed claim_ended \
    insurance_offered insured peeked turn acted drew dealer_revealed dealer_drew";

/// Whether `frame`, which holds no event that can be read, has the type of a known one.
pub(super) fn is_garbled(frame: &str) -> bool {
    let fields: serde_json::Value = serde_json::from_str(frame).unwrap_or_default();
    EVENTS.split(' ').any(|kind| fields["type"] == kind)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_known_events_are_those_of_the_protocols_manual() {
        let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/protocol.md");
        let manual = std::fs::read_to_string(manual).unwrap();
        let rows = manual.lines().skip_while(|line| !line.starts_with("| Event |")).skip(2);
        let cells = rows.map_while(|row| row.split('|').nth(1));
        let listed = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2));
        assert_eq!(EVENTS.split(' ').collect::<BTreeSet<_>>(), listed.collect());
    }
}
