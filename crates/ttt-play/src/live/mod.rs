//! Games between two devices: what a client and a server say to each other, and the referee.
//!
//! Nothing here opens a socket. A [`Session`](crate::Session) is the client, and `ttt-server` has a
//! [`Referee`] in each room. With the feature `serde`, the messages are the protocol's JSON.

mod code;
mod protocol;
mod referee;

pub use code::{Code, NotACode};
pub use protocol::{
    Hello, Offer, PROTOCOL, Proposal, Reason, Reply, Request, Secret, State, Terms, Wish,
};
pub use referee::{Ledger, Now, Referee};
