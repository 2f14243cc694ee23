//! Accepts connections, and bounds what each may hold before it has said what it wants.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ConnectInfo;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;

use crate::gate::Use;
use crate::{Shared, routes};

const MOST_HEADER_BYTES: usize = 32 << 10;
/// It also closes a connection that is idle between requests.
const HEADER_TIME: Duration = Duration::from_secs(10);
/// For a connection that does not become a socket.
const LIFETIME: Duration = Duration::from_secs(300);
const REFUSAL: &str = "HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\n\
                       Content-Length: 22\r\n\r\nToo many connections.\n";

/// Raises the limit on open files as far as the system lets it, and gives that.
pub(crate) fn open_files() -> usize {
    #[cfg(unix)]
    {
        use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};

        let maximum = getrlimit(Nofile).maximum;
        // macOS names no maximum, and refuses more than this.
        let _ = setrlimit(Nofile, Rlimit { current: maximum.or(Some(10_240)), maximum });
        getrlimit(Nofile).current.and_then(|most| most.try_into().ok()).unwrap_or(usize::MAX)
    }
    #[cfg(not(unix))]
    usize::MAX
}

pub(crate) fn adopt(listener: std::net::TcpListener) -> std::io::Result<TcpListener> {
    listener.set_nonblocking(true)?;
    TcpListener::from_std(listener)
}

pub(crate) async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    let router = TowerToHyperService::new(routes::router(&shared));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIME).max_buf_size(MOST_HEADER_BYTES);
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // It may have run out of files for the moment.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let peer = peer.ip().to_canonical();
        let address = (!shared.options.proxy.contains(&peer)).then(|| peer.into());
        let Ok(pass) = shared.gate.admit(address, Use::Request) else {
            let _ = stream
                .into_std()
                .and_then(|mut it| std::io::Write::write(&mut it, REFUSAL.as_bytes()));
            continue;
        };
        let _ = stream.set_nodelay(true);
        let router = router.clone();
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            router.call(request)
        });
        let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        tokio::spawn(async move {
            // A client that has gone away is no news.
            let _ = tokio::time::timeout(LIFETIME, connection).await;
            drop(pass);
        });
    }
}
