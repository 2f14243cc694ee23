//! One client's WebSocket.
//!
//! It has one request under way at a time, and only the latest state waits to be sent to it. So
//! however fast a client writes or slowly it reads, nothing piles up.

use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use tokio::sync::{oneshot, watch};
use tokio::time::{sleep_until, timeout};
use ttt_play::live::{Code, Reason, Reply, Wish};

use crate::gate::{Address, Bucket, MESSAGES, Use};
use crate::hub::Event;
use crate::{Shared, parse};

const MOST_MESSAGE_BYTES: usize = 2048;
/// After so long a silence a client is pinged, and after as long again it is dropped.
/// It has the same time to say hello, and to take what it is sent.
const PATIENCE: Duration = Duration::from_secs(10);
/// The most time that a refused client has to read why.
const FAREWELL: Duration = Duration::from_secs(1);

pub(crate) fn text(reply: &Reply) -> Utf8Bytes {
    serde_json::to_string(reply).expect("every key is text").into()
}

/// Why a conversation is over, if the client has yet to be told.
type End = Option<Reason>;

struct Client {
    id: u64,
    socket: WebSocket,
    shared: Arc<Shared>,
    address: Address,
    messages: Bucket,
    heard: Instant,
    is_pinged: bool,
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.shared.hub.send(Event::Leave { client: self.id });
    }
}

/// A refusal comes over the socket too, because a browser shows a page nothing of an HTTP error.
pub(crate) fn accept(
    upgrade: WebSocketUpgrade,
    shared: Arc<Shared>,
    address: Address,
    room: Result<Option<Code>, Reason>,
) -> Response {
    static IDS: AtomicU64 = AtomicU64::new(0);
    let upgrade = upgrade.max_message_size(MOST_MESSAGE_BYTES).max_frame_size(MOST_MESSAGE_BYTES);
    upgrade.read_buffer_size(512).write_buffer_size(0).on_upgrade(move |socket| async move {
        let pass = shared.gate.admit(Some(address), Use::Socket);
        let (id, messages) = (IDS.fetch_add(1, Ordering::Relaxed), Bucket::default());
        let mut client = Client {
            id,
            socket,
            shared,
            address,
            messages,
            heard: Instant::now(),
            is_pinged: false,
        };
        let end = match pass.as_ref().map_err(|&reason| reason).and(room) {
            Ok(room) => client.converse(room).await.err().flatten(),
            Err(reason) => Some(reason),
        };
        // One that is not counted must not stay.
        let time = if pass.is_ok() { FAREWELL } else { FAREWELL / 20 };
        let _ = timeout(time, client.close(end)).await;
    })
}

impl Client {
    async fn converse(&mut self, room: Option<Code>) -> Result<(), End> {
        let hello = timeout(PATIENCE, self.receive()).await.map_err(|_| Reason::BadMessage)??;
        let (hello, (news, mut latest)) =
            (parse::hello(&hello)?, watch::channel(Utf8Bytes::default()));
        let (client, address) = (self.id, self.address);
        let _ =
            self.shared.hub.send(Event::Enter { client, address, room, hello: hello.into(), news });
        // No request is read before the first state, so none can come from outside a room.
        let mut is_inside = false;
        loop {
            let message = tokio::select! {
                biased;
                changed = latest.changed() => changed.map(|()| None).map_err(|_| None)?,
                message = self.receive(), if is_inside => Some(message?),
            };
            let Some(message) = message else {
                let state = latest.borrow_and_update().clone();
                self.send(Message::Text(state)).await?;
                is_inside = true;
                continue;
            };
            let (request, (answer, answered)) = (parse::request(&message)?, oneshot::channel());
            let is_look = request.wish == Wish::Look;
            let _ = self.shared.hub.send(Event::Ask { client, request, answer });
            // Without an answer it has been put out of the room, and the news says why.
            let Ok(reply) = answered.await else { continue };
            let state =
                Some(latest.borrow_and_update()).filter(|it| it.has_changed()).map(|it| it.clone());
            for text in state.into_iter().chain((!is_look).then(|| text(&reply))) {
                self.send(Message::Text(text)).await?;
            }
        }
    }

    /// The next text. It may be cancelled without losing any.
    async fn receive(&mut self) -> Result<Utf8Bytes, End> {
        loop {
            let deadline = self.heard + PATIENCE * (1 + u32::from(self.is_pinged));
            let message = tokio::select! {
                biased;
                message = self.socket.recv() => message.ok_or(None)?.map_err(reason_for)?,
                () = sleep_until(deadline.into()) => {
                    if std::mem::replace(&mut self.is_pinged, true) {
                        return Err(None);
                    }
                    self.send(Message::Ping(Default::default())).await?;
                    continue;
                }
            };
            (self.heard, self.is_pinged) = (Instant::now(), false);
            if !self.messages.take(MESSAGES, self.heard) {
                return Err(Some(Reason::TooFast));
            }
            self.shared.gate.take_message(self.address)?;
            match message {
                Message::Text(text) => return Ok(text),
                Message::Binary(_) => return Err(Some(Reason::BadMessage)),
                Message::Close(_) => return Err(None),
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        timeout(PATIENCE, self.socket.send(message)).await.ok().and_then(Result::ok).ok_or(None)
    }

    async fn close(&mut self, end: End) -> Result<(), End> {
        let _ = self.shared.hub.send(Event::Leave { client: self.id });
        if let Some(reason) = end {
            self.send(Message::Text(text(&reason.into()))).await?;
        }
        let _ = self.send(Message::Close(None)).await;
        // To drop a connection with unread bytes resets it, and the refusal might be lost.
        while let Some(Ok(_)) = self.socket.recv().await {}
        if end == Some(Reason::TooLarge) {
            std::future::pending::<()>().await;
        }
        Ok(())
    }
}

fn reason_for(error: axum::Error) -> End {
    match error.source()?.downcast_ref()? {
        tungstenite::Error::Capacity(_) => Some(Reason::TooLarge),
        tungstenite::Error::Utf8(_) => Some(Reason::BadMessage),
        _ => None,
    }
}
