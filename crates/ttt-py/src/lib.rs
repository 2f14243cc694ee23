//! `ttt._native`, the compiled part of the Python package. `python/ttt` has its types and the rest.

mod agent;
mod arguments;
mod arrays;
mod batch;
mod board;
mod callback;
mod files;
mod game;
mod grading;
mod matches;
mod names;
mod picture;
mod reading;
mod review;
mod search;
mod solving;
mod status;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::agent::{PyAgent, levels};
    #[pymodule_export]
    use crate::batch::Batch;
    #[pymodule_export]
    use crate::board::{PyBoard, rules};
    #[pymodule_export]
    use crate::files::{PyReader, game_files, read_all, write_games};
    #[pymodule_export]
    use crate::game::PyGame;
    #[pymodule_export]
    use crate::grading::{Exam, holds_out, shortest_defeat};
    #[pymodule_export]
    use crate::matches::{play_match, read_openings};
    #[pymodule_export]
    use crate::picture::annotated;
    #[pymodule_export]
    use crate::review::review;
    #[pymodule_export]
    use crate::search::PyLimits;
    #[pymodule_export]
    use crate::solving::{analyze, solve};
    #[pymodule_export]
    use crate::status::show_progress;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
