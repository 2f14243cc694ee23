//! The options of every subcommand that searches, so that a script can pass the same to each.

use ttt_term::{ScreenOptions, SearchOptions};

#[derive(clap::Args)]
pub(super) struct Common {
    /// Print each answer as one line of JSON, and ask nothing
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten)]
    pub(super) search: SearchOptions,
    #[command(flatten)]
    pub(super) screen: ScreenOptions,
}
