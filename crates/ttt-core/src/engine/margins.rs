//! The search's margins by name, with the range in which each may be tuned.

macro_rules! margins {
    ($($(#[$doc:meta])+ $name:ident in $range:expr,)+) => {
        /// Scores are on the estimate's scale, and depths in eighths of a ply.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Margins {
            $($(#[$doc])+ pub(super) $name: i32,)+
        }

        #[cfg(feature = "tuning")]
        impl Margins {
            /// Each margin with its name and range.
            pub fn each(&mut self) -> Vec<(&'static str, &mut i32, std::ops::RangeInclusive<i32>)> {
                vec![$((stringify!($name), &mut self.$name, $range),)+]
            }
        }
    };
}

margins! {
    /// Reverse futility pruning: how far the estimate must be over `beta`.
    above_base in -40..=160,
    /// What each ply of depth adds to that.
    above_per_ply in 10..=190,
    /// What having to defend adds to it.
    above_if_defending in -100..=200,
    /// Razoring: how far the estimate must be under `alpha`.
    below_base in 20..=500,
    /// What the square of the depth adds to that.
    below_per_ply_squared in 5..=120,
    /// The depth from which a position with no move in the table is searched less deeply.
    unknown_from_depth in 16..=56,
    /// By how much.
    unknown_reduction in 0..=15,
    /// The depth that a move takes if it makes no threat.
    cost_of_quiet in 1..=14,
    /// The same for one that makes an open three.
    cost_of_three in 1..=14,
    /// The same for a four.
    cost_of_four in 1..=14,
    /// The same for a defence.
    cost_of_defence in 1..=14,
    /// In 1024ths: the more that every move takes, for the doubt about which is best.
    cost_for_doubt in 0..=40,
    /// How far past the horizon a threat is still met.
    overtime in 0..=32,
    /// Late move reduction, in 1024ths: for the logarithms of the move's place and of the depth.
    reduction_for_lateness in 0..=60,
    /// In 1024ths: for how far its rank is below the best.
    reduction_for_rank in 2..=50,
    /// More if the estimate has not risen.
    reduction_unless_improving in -6..=14,
    /// More for a defence.
    reduction_if_defending in -16..=16,
    /// Less where the exact score is wanted.
    reduction_spared_principal in -4..=20,
    /// Late move pruning: the moves that are always tried.
    quota_base in 2..=16,
    /// In 1024ths: the more that depth allows.
    quota_per_depth in 0..=800,
    /// A move is skipped if its reduction passes the depth by more.
    most_excess_reduction in -12..=36,
    /// Futility pruning: the most that a quiet move is thought to gain.
    futility_base in -40..=240,
    /// What depth adds to that.
    futility_per_depth in 1..=25,
    /// In 256ths: the part of a move's history in its rank.
    rank_for_history in 0..=30,
    /// What a countermove's rank gains.
    rank_for_countermove in 0..=700,
    /// How far to each side of the last score an iteration looks first.
    window in 10..=100,
    /// How much less deeply it looks again, each time that the score is above its window.
    root_for_surprise in 0..=12,
    /// At the root, in 16ths: the reduction for lateness.
    root_for_lateness in 0..=80,
    /// At the root, in 1024ths: the reduction for rank.
    root_for_rank in 0..=48,
    /// At the root, a move is skipped if its reduction passes the depth by more.
    root_excess_reduction in -12..=36,
}

impl Margins {
    /// The margins that the engine plays with. The file is what `{:#?}` prints.
    pub const BUILT_IN: Self = include!("margins.txt");

    /// Those of a thread that looks for what these would miss. It follows threats further, and
    /// trusts the ranks less.
    pub(super) fn for_a_helper(self) -> Self {
        Self {
            cost_of_three: (self.cost_of_three - 2).max(1),
            cost_of_quiet: self.cost_of_quiet + 2,
            reduction_for_rank: self.reduction_for_rank * 3 / 4,
            root_for_lateness: self.root_for_lateness / 2,
            root_for_rank: self.root_for_rank / 2,
            ..self
        }
    }
}
