## The report of `blackjack odds`

odds-rules = { $rules }: { $decks ->
        [one] 1 deck
       *[other] { $decks } decks
    }, dealer { $soft17 ->
        [hit] hits
       *[stand] stands on
    } soft 17, blackjack pays { $payout }{ $surrender ->
        [yes] , surrender
       *[no] { "" }
    }
odds-expected = Expected result, as a share of the bet
odds-best-play = Best play
odds-basic-strategy = Basic strategy
odds-like-the-dealer = Hitting to 17
odds-dealer-shows = Dealer shows
odds-dealer-busts = Dealer busts %
odds-hard = Hard
odds-soft = Soft
odds-pair = Pair
odds-action = { $action ->
        [hit] Hit
        [stand] Stand
        [double] Double
        [split] Split
        [surrender] Surrender
       *[other] ?
    }
odds-small-letter = A small letter says what to do when the first choice is not on offer.
odds-hand = { $hand } against the dealer's { $dealer }
odds-best = best
odds-bust-on-hit = Chance to bust on a hit: { $percent }%
