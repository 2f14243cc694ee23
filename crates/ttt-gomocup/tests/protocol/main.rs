//! The real binary, spoken to as managers speak to it.

mod clock;
mod dialect;
mod engine;
mod gomocup;
mod window;
mod yixin_commands;
mod yixin_games;
