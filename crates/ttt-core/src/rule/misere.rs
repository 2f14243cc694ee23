//! Misère: whoever completes a line loses.

use super::home::{Ends, Evaluation, Facts, Grid, Home, Pruning, Sizes};
use crate::Symmetry;

pub(crate) struct Misere;

impl Home for Misere {
    const FACTS: Facts = Facts {
        name: "misere",
        usual: (3, 3, 3),
        sizes: Sizes::Any(5),
        ends: [Ends::Any; 2],
        line_loses: true,
        marks_fall: false,
        grid: Grid::Whole,
        pruning: Pruning::Plain,
        evaluation: Evaluation::Lines,
    };
    const SYMMETRIES: &'static [Symmetry] = &Symmetry::ALL;
}
