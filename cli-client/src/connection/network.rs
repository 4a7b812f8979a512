//! Reaching a server over the network: through a proxy or direct, with TLS or without.

use std::{path::Path, time::Duration};

use futures::{StreamExt, stream::FuturesUnordered};
use tokio::{
    net::{TcpStream, lookup_host},
    time::{sleep, timeout},
};

use super::{
    ConnectError,
    connector::{CONNECT_LIMIT, Transport, in_time},
    error::ProxyFailure,
    proxy::Proxy,
    tls::Tls,
};
use crate::Link;

/// The head start that each of a host's addresses has over the next.
const ADDRESS_STAGGER: Duration = Duration::from_millis(100);

/// Tries the proxy, if there is one, and then the direct way. A way has failed unless `greet`
/// succeeds on it, since a proxy can open a tunnel and then spoil what goes through.
pub(super) async fn open<T, Greeting: Future<Output = Result<T, ConnectError>>>(
    link: &Link,
    proxy: Option<Proxy>,
    ca_file: Option<&Path>,
    greet: impl Fn(Box<dyn Transport>) -> Greeting,
) -> Result<T, ConnectError> {
    let tls = link.tls.then(|| Tls::new(ca_file)).transpose()?;
    let finish = |stream| async {
        match &tls {
            Some(tls) => greet(tls.secure(&link.host, stream).await?).await,
            None => greet(stream).await,
        }
    };
    let direct = in_time(async { finish(Box::new(dial(&link.address()).await?)).await });
    let Some(proxy) = proxy else {
        return direct.await;
    };
    let tunnel = timeout(CONNECT_LIMIT, proxy.tunnel(link)).await;
    let proxied = match tunnel.unwrap_or(Err(ProxyFailure::Unreachable)) {
        Ok(tunnel) => in_time(finish(tunnel)).await,
        Err(failure) => Err(proxy.failed(failure)),
    };
    match proxied {
        Ok(greeted) => Ok(greeted),
        Err(proxied) => direct.await.map_err(|direct| more_telling(proxied, direct)),
    }
}

/// The cause from the way that got further.
fn more_telling(proxied: ConnectError, direct: ConnectError) -> ConnectError {
    match proxied {
        ConnectError::Proxy(_, ProxyFailure::PasswordWanted) => proxied,
        ConnectError::Proxy(..) if !direct.is_silence() => direct,
        _ => proxied,
    }
}

/// Races the host's addresses, so that a dead IPv6 route does not hide a working IPv4 one.
pub(super) async fn dial(address: &str) -> Result<TcpStream, ConnectError> {
    let addresses = lookup_host(address).await.map_err(|_| ConnectError::UnknownHost)?;
    let attempts = addresses.zip(0..).map(|(address, place)| async move {
        sleep(ADDRESS_STAGGER * place).await;
        TcpStream::connect(address).await
    });
    let mut attempts: FuturesUnordered<_> = attempts.collect();
    let mut failure = ConnectError::UnknownHost;
    while let Some(attempt) = attempts.next().await {
        match attempt {
            Ok(stream) => return Ok(stream.set_nodelay(true).map(|()| stream)?),
            Err(error) if failure != ConnectError::Refused => failure = error.into(),
            Err(_) => {}
        }
    }
    Err(failure)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use rustls::{ServerConfig, pki_types::PrivateKeyDer};
    use tokio::{
        io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
        net::{TcpListener, TcpSocket},
    };
    use tokio_rustls::TlsAcceptor;

    use super::*;

    #[tokio::test]
    async fn tls_goes_through_the_tunnel_to_the_server() {
        let made = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
        let ca_file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&ca_file, made.cert.pem()).unwrap();
        let key = PrivateKeyDer::try_from(made.signing_key.serialize_der()).unwrap();
        #[expect(deprecated, reason = "ring is the only provider built")]
        let config = ServerConfig::builder().with_no_client_auth();
        let config = config.with_single_cert(vec![made.cert.der().clone()], key).unwrap();

        let (listener, blocked) =
            (TcpListener::bind("127.0.0.1:0").await.unwrap(), TcpSocket::new_v4().unwrap());
        blocked.bind(([127, 0, 0, 1], 0).into()).unwrap();
        let link = format!("https://{}", blocked.local_addr().unwrap()).parse().unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let env = |name: &str| (name == "https_proxy").then(|| address.clone());
        // Chosen for another link, since one to loopback gets none.
        let proxy = Proxy::choose(&"https://cards.test".parse().unwrap(), env);
        tokio::spawn(async move {
            let mut head = BufReader::new(listener.accept().await.unwrap().0).lines();
            while !head.next_line().await.unwrap().unwrap().is_empty() {}
            let mut tunnel = head.into_inner();
            tunnel.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await.unwrap();
            let mut server = TlsAcceptor::from(Arc::new(config)).accept(tunnel).await.unwrap();
            server.write_u8(21).await.unwrap();
            server.shutdown().await.unwrap();
        });
        let greet = async |mut stream: Box<dyn Transport>| Ok(stream.read_u8().await?);
        assert_eq!(open(&link, proxy, Some(ca_file.path()), greet).await, Ok(21));
    }
}
