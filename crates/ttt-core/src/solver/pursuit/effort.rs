//! How a pursuit shares its work between choosing a move and proving it. Scores are the engine's.

/// With an effort of `e`, the engine spends about `2^e` nodes on choosing a move.
pub(crate) const LEAST_EFFORT: u32 = 8;
pub(crate) const MOST_EFFORT: u32 = 40;

/// The nodes that may go into proving a move before it is chosen again with more effort. So the
/// engine thinks longest where a better move would save most.
pub(crate) fn patience(effort: u32) -> u64 {
    16 << (effort + effort.saturating_sub(12).min(8) / 4)
}

/// Whether to try to prove a win. The longer the engine has looked, the lower a score will do.
pub(crate) fn is_promising(score: i32, effort: u32) -> bool {
    score >= (900 - 55 * (effort - LEAST_EFFORT) as i32).max(250)
}

/// Whether the engine has looked long enough to choose. The lower the score, the larger the proof
/// will be, and the more a wrong move costs.
pub(crate) fn is_ripe(score: i32, effort: u32) -> bool {
    let steps = (effort - LEAST_EFFORT) as i32;
    score >= (1400 - 65 * steps).max(1050 - 38 * steps).max(250)
}

/// Whether a choice has grown so hard that those before it, made with less care, are suspect.
/// They are then made again first, or one dead end deep in a line could take all the time.
pub(crate) fn outgrows(effort: u32, earlier_effort: u32, nodes_left: u64) -> bool {
    effort >= 17 && (effort > earlier_effort + 1 || nodes_left >> effort == 0)
}
