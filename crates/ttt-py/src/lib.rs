//! `ttt._native`, the compiled part of the Python package. `python/ttt` has its types and the rest.

mod agent;
mod arguments;
mod arrays;
mod batch;
mod board;
mod grading;
mod names;
mod picture;
mod search;
mod solving;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::agent::{PyAgent, levels};
    #[pymodule_export]
    use crate::batch::Batch;
    #[pymodule_export]
    use crate::board::PyBoard;
    #[pymodule_export]
    use crate::grading::Exam;
    #[pymodule_export]
    use crate::search::PyLimits;
    #[pymodule_export]
    use crate::solving::{analyze, solve};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
