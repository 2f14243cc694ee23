//! The worker's side: a job comes in as text, and its answers go out as text.

use serde::{Deserialize, Serialize};
use ttt_core::Limits;
use ttt_play::{Job, Thinker};

use crate::json::{pack, unpack};

/// A worker's memory never shrinks, and a phone has little.
const MEMORY: usize = 96 << 20;

/// A job, and the limit that a link may have set.
#[derive(Serialize, Deserialize)]
pub(crate) struct Order {
    pub(crate) job: Job,
    pub(crate) nodes: Option<u64>,
    /// Whether other workers have shares of the same job, and need memory too.
    pub(crate) is_shared: bool,
}

/// Runs the jobs of one [`App`](crate::App).
#[derive(Debug, Default)]
pub struct Searcher(Thinker);

impl Searcher {
    /// Returns the last answer. Those on the way go to `meanwhile`.
    ///
    /// # Errors
    /// If the text is no job.
    pub fn run(
        &mut self,
        job: &str,
        limits: Limits,
        mut meanwhile: impl FnMut(String),
    ) -> Result<String, String> {
        let Order { job, nodes, is_shared } = unpack(job).ok_or("that is no job")?;
        // With a limit on nodes the memory is the terminal's, so that the game is too.
        let limits = match nodes {
            Some(nodes) => limits.with_nodes(nodes),
            None => limits.with_memory(if is_shared { MEMORY / 2 } else { MEMORY }),
        };
        Ok(pack(&self.0.run(&job, &limits, |so_far| meanwhile(pack(&so_far)))))
    }
}
