//! Reading what a client has sent. The fuzz target `live` includes this file.

use std::ops::RangeInclusive;

use ttt_play::live::{Hello, PROTOCOL, Reason, Request, Secret};

/// The shortest holds 128 bits in base 64.
const SECRET_BYTES: RangeInclusive<usize> = 22..=128;

/// All that a hello has in every version of the protocol.
#[derive(serde::Deserialize)]
struct AnyHello {
    protocol: u32,
}

pub(crate) fn hello(json: &str) -> Result<Hello, Reason> {
    let AnyHello { protocol } = serde_json::from_str(json).map_err(|_| Reason::BadMessage)?;
    if protocol != PROTOCOL {
        return Err(Reason::OtherProtocol);
    }
    let hello: Hello = serde_json::from_str(json).map_err(|_| Reason::BadMessage)?;
    match &hello.secret {
        Some(Secret(secret)) if !SECRET_BYTES.contains(&secret.len()) => Err(Reason::BadSecret),
        _ => Ok(hello),
    }
}

pub(crate) fn request(json: &str) -> Result<Request, Reason> {
    serde_json::from_str(json).map_err(|_| Reason::BadMessage)
}
