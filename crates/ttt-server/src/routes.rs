//! What is answered at each path.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{ConnectInfo, Path, Query, State, WebSocketUpgrade};
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router, middleware};
use qrcode::QrCode;
use qrcode::render::svg;
use tokio::sync::oneshot;
use tower_http::services::ServeDir;
use ttt_play::live::{Code, PROTOCOL, Reason, Reply};

use crate::gate::Address;
use crate::hub::Event;
use crate::{Shared, socket};

pub(crate) const NO_SITE: &str =
    "There is no site, so only ttt-tui can play. Run `cargo xtask live`, or give --site.";
const MOST_LINK_BYTES: usize = 256;
/// Drawing a QR code takes as long as so many messages do.
const MESSAGES_FOR_A_PICTURE: usize = 50;

pub(crate) fn router(shared: &Arc<Shared>) -> Router {
    let router = Router::new()
        .route("/health", get("ok\n"))
        .route("/live.json", get(Json(serde_json::json!({ "protocol": PROTOCOL }))))
        .route("/live/{room}", get(open_socket))
        .route("/live/{room}/state", get(state))
        .route("/live/{room}/qr.svg", get(picture));
    let router = match shared.options.site() {
        Some(site) => router.fallback_service(ServeDir::new(site).with_buf_chunk_size(16 << 10)),
        None => router.fallback((StatusCode::NOT_FOUND, NO_SITE)),
    };
    router.layer(middleware::map_response(add_headers)).with_state(Arc::clone(shared))
}

async fn add_headers(mut response: Response) -> Response {
    let headers = [
        (header::CACHE_CONTROL, "no-cache"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "SAMEORIGIN"),
    ];
    response.headers_mut().extend(headers.map(|(name, it)| (name, HeaderValue::from_static(it))));
    response
}

impl Shared {
    /// A proxy adds its own client last. What stands before that, anyone could have written.
    fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Address {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
        let mut client = peer;
        while self.options.proxy.contains(&client)
            && let Some(hop) = hops.next().and_then(|hop| hop.trim().parse().ok())
        {
            client = hop;
        }
        client.into()
    }

    /// A browser always names the page's origin. Other programs need not.
    fn allows_origin(&self, headers: &HeaderMap) -> bool {
        let Some(origin) = headers.get(header::ORIGIN) else { return true };
        let parts = |uri: Uri| Some((uri.scheme()?.clone(), uri.authority()?.clone()));
        let Some(origin) = Uri::try_from(origin.as_bytes()).ok().and_then(parts) else {
            return false;
        };
        let given = self.options.address.as_ref().and_then(|it| parts(it.parse().ok()?));
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
        given.as_ref() == Some(&origin) || host.is_some_and(|host| origin.1 == host)
    }
}

async fn open_socket(
    State(shared): State<Arc<Shared>>,
    ConnectInfo(peer): ConnectInfo<IpAddr>,
    Path(room): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !shared.allows_origin(&headers) {
        return (StatusCode::FORBIDDEN, "A page from another site cannot play here.\n")
            .into_response();
    }
    let room = if room == "new" { Ok(None) } else { room.parse().map(Some) };
    let address = shared.client(peer, &headers);
    socket::accept(upgrade, shared, address, room.map_err(|_| Reason::NoSuchRoom))
}

fn answer(reply: Reply) -> Response {
    let status = match reply {
        Reply::Refused { reason: Reason::NoSuchRoom, .. } => StatusCode::NOT_FOUND,
        Reply::Refused { reason: Reason::TooLarge, .. } => StatusCode::URI_TOO_LONG,
        Reply::Refused { reason: Reason::Unavailable, .. } => StatusCode::SERVICE_UNAVAILABLE,
        Reply::Refused { .. } => StatusCode::TOO_MANY_REQUESTS,
        _ => StatusCode::OK,
    };
    (status, Json(reply)).into_response()
}

/// A look at a room by someone who does not enter it.
async fn state(
    State(shared): State<Arc<Shared>>,
    ConnectInfo(peer): ConnectInfo<IpAddr>,
    Path(room): Path<String>,
    headers: HeaderMap,
) -> Response {
    let address = shared.client(peer, &headers);
    let look = async {
        shared.gate.take_message(address)?;
        let room: Code = room.parse().map_err(|_| Reason::NoSuchRoom)?;
        let (answer, answered) = oneshot::channel();
        let _ = shared.hub.send(Event::Glance { room, address, answer });
        answered.await.map_err(|_| Reason::Unavailable)
    };
    answer(look.await.unwrap_or_else(Reply::from))
}

#[derive(serde::Deserialize)]
struct Site {
    site: String,
}

/// The QR code of the link to a room. It says nothing of whether there is such a room.
async fn picture(
    State(shared): State<Arc<Shared>>,
    ConnectInfo(peer): ConnectInfo<IpAddr>,
    Path(room): Path<String>,
    Query(Site { site }): Query<Site>,
    headers: HeaderMap,
) -> Response {
    let address = shared.client(peer, &headers);
    let draw = || {
        (0..MESSAGES_FOR_A_PICTURE).try_for_each(|_| shared.gate.take_message(address))?;
        let link = room.parse::<Code>().map_err(|_| Reason::NoSuchRoom)?.link(&site);
        let code = (link.len() <= MOST_LINK_BYTES).then(|| QrCode::new(link).ok()).flatten();
        Ok::<_, Reason>(code.ok_or(Reason::TooLarge)?.render::<svg::Color>().build())
    };
    match draw() {
        Ok(picture) => ([(header::CONTENT_TYPE, "image/svg+xml")], picture).into_response(),
        Err(reason) => answer(reason.into()),
    }
}
