## The top row

screen-lobby = 로비
screen-connecting = { $address }에 연결하는 중…
screen-reconnecting = 다시 연결 중({ $attempt })
screen-paused = 일시 정지
screen-stacked = 카드 순서 지정됨
screen-checked = ✓ 셔플 검증됨
screen-not-checked = 검증 못 함
screen-often-not-checked = ! 자주 검증 못 함
screen-false = { $round }라운드 검증 실패

## The felt. A line printed on it has at most 20 columns.

screen-felt =
    블랙잭 배당 { $payout }
    { $soft17 ->
        [hit] 딜러 소프트 17 히트
       *[stand] 딜러는 17에서 멈춤
    }
screen-free-seats = 빈자리 { $count }
screen-in-line = 대기 { $count }명
screen-watching = 관전 { $count }명
screen-shuffles = 섞는 중…
screen-betting = 베팅 중…
screen-bust = 버스트
screen-insured = 보험
screen-seconds = { $count }초
screen-tag-bot = 봇
screen-tag-away = 부재
screen-tag-out = 휴식
screen-tag-offline = 끊김
screen-tag-left = 나감

## Questions

screen-your-bet = 베팅
screen-your-turn = 내 차례
screen-insurance = 보험
screen-rebuy = 칩 부족
screen-first-bet = 금액을 입력하거나 방향키로 고르세요.
screen-bet-range = { $min }~{ $max }
screen-ask-turn = 한 장 더 받을까요? (나 { $score }, 딜러 { $dealer })
screen-ask-insurance = { $cost }칩을 내고 보험에 들겠습니까? 딜러가 블랙잭이면 2:1로 받습니다.
screen-ask-rebuy = 칩이 최소 베팅 금액보다 적습니다. { $chips }칩으로 다시 시작하겠습니까?
screen-bust-chance = (버스트 확률 { $chance })
screen-leave-chat = Esc로 채팅을 닫고 답하세요.
screen-too-soon = 너무 일찍 누른 키는 받지 않습니다.

## Waiting

screen-waiting-for-bets = 베팅을 기다립니다.
screen-waiting-for-insurance = 보험 선택을 기다립니다.
screen-shuffling = 딜러가 카드를 섞습니다.
screen-dealing = 딜러가 카드를 나눕니다.
screen-dealers-turn = 딜러의 차례입니다.
screen-you-queue = { $place }번째로 자리를 기다리고 있습니다.
screen-you-watch = 관전 중입니다. z를 누르면 참여합니다.
screen-you-sit-out = 쉬는 중입니다. z를 누르면 돌아옵니다.

## The log

screen-log = 채팅과 기록
screen-say = 채팅
screen-welcome = 어서 오세요! 채팅은 t, 게임 방법은 ?를 누르세요.
screen-alone = 아직 혼자입니다. i로 초대하거나 o에서 봇을 부르세요.
screen-round-result = { $round }라운드: { $result }
screen-dealer-result = 딜러 { $profit }

## Pages and menus

screen-help = 도움말
screen-rules = 규칙
screen-owner = 방장 메뉴
screen-how-to-play = 21을 넘지 않으면서 딜러보다 21에 가까우면 이깁니다. J, Q, K는 10, A는 11 또는 1입니다. 카드를 받으려면 y, 멈추려면 n이고, 가능할 때 더블은 d, 스플릿은 p, 서렌더는 r입니다.
screen-copied = 복사했습니다(터미널이 허용하는 경우).
screen-no-room-for-qr = 창을 키우면 QR 코드도 보입니다.
screen-lobby-empty = 공개 테이블이 없습니다. c로 새로 만들거나 e로 코드를 입력하세요.
screen-code = 코드로 참가
screen-code-placeholder = 링크에서 /t/ 다음 부분
screen-pick-remove = 누구를 내보낼까요?
screen-pick-owner = 누구에게 방장을 넘길까요?
screen-pick-absent = 누구의 이름과 칩인가요?
screen-pick-heir = 누구에게 줄까요?
screen-pick-nobody = 고를 사람이 없습니다.
screen-confirm-quit = 베팅한 채로 종료할까요? 이미 받은 패는 그대로 스탠드합니다.
screen-confirm-leave = 로비로 나갈까요? { $bet ->
        [yes] 이미 받은 패는 그대로 스탠드합니다.
       *[no] 칩은 돌아올 때까지 그대로 남습니다.
    }
screen-confirm-watch = 자리를 내놓고 관전할까요?
screen-confirm-remove = { PARTICLE($name, "을", "를") } 내보낼까요?
screen-confirm-owner = { $name }에게 방장을 넘길까요?
screen-confirm-transfer = { $from }의 이름과 칩을 { $to }에게 줄까요?
screen-confirm-new-link = 링크를 바꿀까요? 지금 링크는 더 쓸 수 없습니다.
screen-confirm-close = 이번 라운드를 마치고 테이블을 닫을까요?

## The form

screen-new-table = 새 테이블
screen-settings = 설정
screen-setting = { $setting ->
        [name] 이름
        [private] 비공개
        [rules] 규칙
        [bots] 봇
        [chips] 시작 칩
        [min-bet] 최소 베팅
        [max-bet] 최대 베팅
        [min-players] 시작 인원
        [bet-time] 베팅 시간
        [turn-time] 차례 시간
        [pace] 진행 간격
        [hints] 힌트
        [match] 매치 라운드 수
        [knockout] 탈락전
        [rebuys] 리바이 횟수
        [chat] 채팅
        [decks] 덱 수
        [soft17] 딜러의 소프트 17
        [soft21] 내 소프트 21
        [payout] 블랙잭 배당
        [surrender] 서렌더
        [stack] 미리 정한 카드
       *[other] { $setting }
    }
screen-setting-empty = { $setting ->
        [name] 비워도 됩니다
        [max-bet] 제한 없음
        [match] 자유 플레이
        [rebuys] 제한 없음
       *[other] { "" }
    }
screen-option = { $option ->
        [on] 켬
        [off] 끔
        [classic] 클래식
        [casino] 카지노
        [hit] 히트
        [stand] 스탠드
        [ask] 물어보기
       *[other] { $option }
    }

## Keys

screen-key-add-bot = 봇 늘리기
screen-key-all-in = 올인
screen-key-ascii = 기호 켜고 끄기
screen-key-back = 닫기
screen-key-bet = 베팅
screen-key-change = 조절
screen-key-chat = 채팅
screen-key-choose = 이동
screen-key-close = 닫기
screen-key-close-table = 테이블 닫기
screen-key-code = 코드 입력
screen-key-come-back = 돌아오기
screen-key-command = 명령 입력
screen-key-commands = 명령 목록
screen-key-continue = 계속
screen-key-copy = 링크 복사
screen-key-create = 만들기
screen-key-drop-bot = 봇 줄이기
screen-key-hand-over = 방장 넘기기
screen-key-help = 도움말
screen-key-hint = 힌트
screen-key-history = 최근 라운드
screen-key-invite = 초대
screen-key-join = 참가
screen-key-leave = 로비로 나가기
screen-key-log = 기록 전체
screen-key-new-link = 링크 바꾸기
screen-key-no = 아니오
screen-key-owner = 방장
screen-key-page = 쪽
screen-key-pause = 일시 정지
screen-key-quick-join = 빠른 참가
screen-key-quit = 종료
screen-key-remove = 내보내기
screen-key-resume = 계속하기
screen-key-review = 복기
screen-key-rules = 규칙
screen-key-save = 저장
screen-key-scroll = 스크롤
screen-key-select = 선택
screen-key-send = 보내기
screen-key-settings = 설정 바꾸기
screen-key-sit = 앉기
screen-key-sit-out = 잠시 쉬기
screen-key-standings = 순위
screen-key-transfer = 접속이 끊긴 사람의 이름과 칩 넘겨주기
screen-key-watch = 관전
screen-key-yes = 예
