//! Tests that start the real `ttt-server`, and talk to it over sockets.

mod chaos;
#[cfg(target_os = "linux")]
mod limits;
mod seats;
mod site;
mod storage;
mod support;
