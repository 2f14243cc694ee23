//! The agent of `own_agent` as an engine for Gomocup tournaments.

#[expect(dead_code, reason = "it has a `main` of its own")]
mod own_agent;

fn main() -> std::process::ExitCode {
    ttt_gomocup::serve("centrist", own_agent::Centrist)
}
