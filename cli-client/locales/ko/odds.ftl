## The report of `blackjack odds`

odds-rules = { $rules }: { $decks }덱, 딜러는 소프트 17에서 { $soft17 ->
        [hit] 히트
       *[stand] 스탠드
    }, 블랙잭 배당 { $payout }{ $surrender ->
        [yes] , 서렌더 가능
       *[no] { "" }
    }
odds-expected = 베팅 금액 대비 기대 수익
odds-best-play = 최선의 플레이
odds-basic-strategy = 기본 전략
odds-like-the-dealer = 17까지 받기
odds-dealer-shows = 딜러 카드
odds-dealer-busts = 딜러 버스트 %
odds-hard = 하드
odds-soft = 소프트
odds-pair = 페어
odds-action = { $action ->
        [hit] 히트
        [stand] 스탠드
        [double] 더블
        [split] 스플릿
        [surrender] 서렌더
       *[other] ?
    }
odds-small-letter = 소문자는 첫 번째 선택을 할 수 없을 때의 차선입니다.
odds-hand = 내 카드 { $hand }, 딜러 카드 { $dealer }
odds-best = 최선
odds-bust-on-hit = 한 장 더 받을 때 버스트할 확률: { $percent }%
