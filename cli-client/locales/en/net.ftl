## Why the server cannot be reached

connect-error = { $cause ->
        [unknown-host] Cannot connect to { $address }: unknown host. Check the link's spelling.
        [refused] Cannot connect to { $address }: connection refused. Is the server running, and on that port?
        [timed-out] Cannot connect to { $address }: timed out. Check that you are on the host's network, and that no firewall blocks the port.
        [not-blackjack] { $address } is not a blackjack server. Check the port, and whether the link is http or https.
        [other-version] { $address } runs another version of blackjack. Update whichever is older.
        [busy] The server at { $address } cannot take a connection right now. Try again shortly.
        [closed] The server at { $address } closed the connection.
        [upgrade-stripped] A proxy on the way to { $address } drops the Upgrade header, which the game's WebSocket needs. Try an https link or another network. If it is the host's proxy, it must pass Upgrade and Connection on.
        [password] A proxy or a sign-in page on the way to { $address } asks for a password. Sign in to the network in a browser, or ask the host for a link that needs none.
        [forbidden] A proxy or firewall on the way to { $address } forbids the connection (403). Try an https link or another network.
        [redirected] A proxy or a sign-in page redirects { $address } to { $detail }. If that is the server's address, use it in the link; if not, sign in to the network in a browser.
        [untrusted] The certificate of { $address } is not one that this system trusts. For a certificate of the host's own making, pass --ca-file.
        [not-in-ca-file] The certificate of { $address } is not in the CA file, nor signed by one there. Ask the host for the current one.
        [tls] Cannot connect to { $address } with TLS: { $detail }.
        [ca-file] Cannot use the CA file { $detail }.
       *[network] Cannot connect to { $address }: { $detail }.
    }

# A direct connection has failed too. $variable is http_proxy or https_proxy.
proxy-error = Cannot connect to { $address }, direct or through the proxy { $proxy }. { $cause ->
        [unsupported] Only an http:// proxy can be used in { $variable }.
        [unreachable] The proxy does not answer: check { $variable }.
        [password] The proxy asks for a password, or refused the one given. Set { $variable }=http://USER:PASSWORD@{ $proxy }
        [redirects] The proxy redirects to { $detail }. Sign in there in a browser, and try again.
        [no-way] The proxy cannot reach the server ({ $detail }). Check the link, and that the server is running.
       *[refuses] The proxy refuses ({ $detail }). Many allow only https on port 443: ask the host for such a link.
    }
