## Why the server cannot be reached

connect-error = { $cause ->
        [unknown-host] { $address }에 연결할 수 없습니다. 호스트를 찾지 못했으니 링크의 철자를 확인하세요.
        [refused] { $address }에서 연결을 거부했습니다. 서버가 켜져 있는지, 포트가 맞는지 확인하세요.
        [timed-out] { $address } 연결 시간이 초과되었습니다. 호스트와 같은 네트워크인지, 방화벽이 포트를 막지 않는지 확인하세요.
        [not-blackjack] { $address }에 있는 것은 블랙잭 서버가 아닙니다. 포트와 http, https 여부를 확인하세요.
        [other-version] { $address }의 블랙잭은 버전이 다릅니다. 오래된 쪽을 업데이트하세요.
        [busy] { $address }의 서버가 지금은 연결을 받을 수 없습니다. 잠시 뒤에 다시 시도하세요.
        [closed] { $address }의 서버가 연결을 끊었습니다.
        [upgrade-stripped] { $address }까지 가는 길의 프록시가 게임의 WebSocket에 필요한 Upgrade 헤더를 지웁니다. https 링크나 다른 네트워크를 이용해 주세요. 호스트의 프록시라면 Upgrade와 Connection 헤더를 전달하도록 설정해야 합니다.
        [password] { $address }까지 가는 길의 프록시나 로그인 페이지가 비밀번호를 요구합니다. 브라우저에서 네트워크에 로그인하거나, 호스트에게 비밀번호가 없는 링크를 요청하세요.
        [forbidden] { $address }까지 가는 길의 프록시나 방화벽이 연결을 막습니다(403). https 링크나 다른 네트워크를 이용해 주세요.
        [redirected] 프록시나 로그인 페이지가 { $address } 연결을 다른 주소({ $detail })로 돌립니다. 서버의 주소가 맞다면 그 주소로 접속하고, 아니라면 브라우저에서 네트워크에 로그인하세요.
        [untrusted] { $address }의 인증서를 신뢰할 수 없습니다. 호스트가 직접 만든 인증서라면 --ca-file로 지정하세요.
        [not-in-ca-file] { $address }의 인증서는 CA 파일에 없고, 그 안의 인증서로 서명되지도 않았습니다. 호스트에게 현재 인증서를 요청하세요.
        [tls] { $address }에 TLS로 연결할 수 없습니다: { $detail }
        [ca-file] CA 파일을 쓸 수 없습니다: { $detail }
       *[network] { $address }에 연결할 수 없습니다: { $detail }
    }

# A direct connection has failed too. $variable is http_proxy or https_proxy.
proxy-error = { $address }에 직접 연결할 수도, 프록시({ $proxy })를 거쳐 연결할 수도 없습니다. { $cause ->
        [unsupported] { $variable }에는 http:// 프록시만 쓸 수 있습니다.
        [unreachable] 프록시가 응답하지 않으니 { $variable } 설정을 확인하세요.
        [password] 프록시가 비밀번호를 요구하거나, 입력한 비밀번호를 거부했습니다. 이렇게 설정하세요: { $variable }=http://사용자:비밀번호@{ $proxy }
        [redirects] 프록시가 연결을 다른 주소({ $detail })로 돌립니다. 브라우저로 그곳에 로그인한 뒤 다시 시도하세요.
        [no-way] 프록시가 서버에 연결하지 못했습니다({ $detail }). 링크가 맞는지, 서버가 켜져 있는지 확인하세요.
       *[refuses] 프록시가 연결을 거부했습니다({ $detail }). 443 포트의 https만 허용하는 프록시가 많으니 호스트에게 그런 링크를 요청하세요.
    }
