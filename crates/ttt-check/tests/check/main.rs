//! The checker against the solver's certificates, against false ones, and against a plain search.

mod damage;
mod forgeries;
mod mutations;
mod program;
mod round_trips;
mod support;
