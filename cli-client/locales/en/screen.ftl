## The top row

screen-lobby = Lobby
screen-connecting = Connecting to { $address }…
screen-reconnecting = reconnecting ({ $attempt })
screen-paused = paused
screen-stacked = stacked shoe
screen-checked = ✓ shuffle checked
screen-not-checked = not checked
screen-often-not-checked = ! often not checked
screen-false = ROUND { $round } IS FALSE

## The felt. A line printed on it has at most 20 columns.

screen-felt =
    Blackjack pays { $payout }
    { $soft17 ->
        [hit] Dealer hits soft 17
       *[stand] Dealer stands on 17
    }
screen-free-seats = { $count ->
        [one] 1 free seat
       *[other] { $count } free seats
    }
screen-in-line = { $count } in line
screen-watching = { $count } watching
screen-shuffles = shuffles…
screen-betting = betting…
screen-bust = bust
screen-insured = insured
screen-seconds = { $count }s
screen-tag-bot = bot
screen-tag-away = away
screen-tag-out = out
screen-tag-offline = offline
screen-tag-left = left

## Questions

screen-your-bet = Your bet
screen-your-turn = Your turn
screen-insurance = Insurance
screen-rebuy = Out of chips
screen-first-bet = Type an amount, or use the arrows.
screen-bet-range = { $min } to { $max }
screen-ask-turn = Another card? ({ $score } against { $dealer })
screen-ask-insurance = Insure for { $cost }? It pays 2:1 if the dealer has blackjack.
screen-ask-rebuy = You cannot meet the minimum bet. Start again with { $chips } chips?
screen-bust-chance = Chance to bust: { $chance }
screen-leave-chat = Press Esc to leave the chat and answer.
screen-too-soon = That key came too soon, and was not taken.

## Waiting

screen-waiting-for-bets = Waiting for bets.
screen-waiting-for-insurance = Waiting for answers on insurance.
screen-shuffling = The dealer shuffles.
screen-dealing = The dealer deals.
screen-dealers-turn = It is the dealer's turn.
screen-you-queue = You are number { $place } in line for a seat.
screen-you-watch = You are watching. Press z to play.
screen-you-sit-out = You are sitting out. Press z to play.

## The log

screen-log = Chat and log
screen-say = Say
screen-welcome = Welcome! t opens the chat, and ? shows how to play.
screen-alone = Nobody else is here yet. i shows the invitation, and o adds bots.
screen-round-result = Round { $round }: { $result }
screen-dealer-result = dealer { $profit }

## Pages and menus

screen-help = Help
screen-rules = Rules
screen-owner = Owner's controls
screen-how-to-play = Get closer to 21 than the dealer, without going over. J, Q and K count 10, and an ace 11 or 1. y takes a card and n stands; d doubles, p splits and r surrenders where offered.
screen-copied = Copied, if your terminal allows that.
screen-no-room-for-qr = A larger window also shows a QR code.
screen-lobby-empty = There is no public table yet. Press c to open one, or e to enter a code.
screen-code = Join by code
screen-code-placeholder = the end of the link, after /t/
screen-pick-remove = Remove whom?
screen-pick-owner = Hand the table to whom?
screen-pick-absent = Whose name and chips?
screen-pick-heir = Give them to whom?
screen-pick-nobody = There is nobody to choose.
screen-confirm-quit = Quit with a bet on the table? A hand that is dealt stands as it is.
screen-confirm-leave = Leave for the lobby? { $bet ->
        [yes] A hand that is dealt stands as it is.
       *[no] Your chips stay here for your return.
    }
screen-confirm-watch = Give up your place, and only watch?
screen-confirm-remove = Remove { $name } from the table?
screen-confirm-owner = Make { $name } the owner?
screen-confirm-transfer = Give the name and chips of { $from } to { $to }?
screen-confirm-new-link = Replace the link? The old one stops working.
screen-confirm-close = Finish the round and send everyone away?

## The form

screen-new-table = New table
screen-settings = Settings
screen-setting = { $setting ->
        [name] Name
        [private] Private
        [rules] Rules
        [bots] Bots
        [chips] Starting chips
        [min-bet] Minimum bet
        [max-bet] Maximum bet
        [min-players] Players to start
        [bet-time] Time to bet
        [turn-time] Time for a turn
        [pace] Dealer's pauses
        [hints] Hints
        [match] Match rounds
        [knockout] Knockout
        [rebuys] Rebuys
        [chat] Chat
        [decks] Decks
        [soft17] Dealer on soft 17
        [soft21] Player on soft 21
        [payout] Blackjack pays
        [surrender] Surrender
        [stack] Stacked cards
       *[other] { $setting }
    }
screen-setting-empty = { $setting ->
        [name] optional
        [max-bet] no limit
        [match] open play
        [rebuys] no limit
       *[other] { "" }
    }
screen-option = { $option }

## Keys

screen-key-add-bot = add a bot
screen-key-all-in = all in
screen-key-ascii = symbols on or off
screen-key-back = back
screen-key-bet = bet
screen-key-change = change
screen-key-chat = chat
screen-key-choose = move
screen-key-close = close
screen-key-close-table = close the table
screen-key-code = enter code
screen-key-come-back = come back
screen-key-command = type a command
screen-key-commands = list the commands
screen-key-continue = continue
screen-key-copy = copy link
screen-key-create = create
screen-key-drop-bot = one bot fewer
screen-key-hand-over = hand the table over
screen-key-help = help
screen-key-hint = hint
screen-key-history = recent rounds
screen-key-invite = invite
screen-key-join = join
screen-key-leave = leave for the lobby
screen-key-log = whole log
screen-key-new-link = replace the link
screen-key-no = no
screen-key-owner = owner
screen-key-page = page
screen-key-pause = pause
screen-key-quick-join = any seat
screen-key-quit = quit
screen-key-remove = remove a player
screen-key-resume = resume
screen-key-review = review
screen-key-rules = rules
screen-key-save = save
screen-key-scroll = scroll
screen-key-select = select
screen-key-send = send
screen-key-settings = change the settings
screen-key-sit = take a seat
screen-key-sit-out = sit out
screen-key-standings = standings
screen-key-transfer = give an absent player's chips to someone
screen-key-watch = watch
screen-key-yes = yes
