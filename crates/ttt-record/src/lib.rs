#![doc = include_str!("../README.md")]

mod assumed;
mod error;
mod formats;
mod game;
mod labels;
mod moves;
mod openings;
mod position;
mod rows;
mod source;
mod stream;
mod text;

pub use assumed::Assumed;
pub use error::{Fault, RecordError};
pub use formats::{
    Format, Link, Loss, MAX_GAME_BYTES, Note, Reader, Reading, Unfit, decode_text, fits_psq,
    is_recognised, write_psq,
};
pub use game::{
    Date, Defeat, Ending, Game, GameId, Name, NameError, Node, Origin, ParseStartError,
    ParseTimeControlError, Property, Seat, Stage, Standing, Start, Step, TimeControl, Tree,
};
pub use labels::{Labels, ParseLabelsError};
pub use moves::{read_moves, read_on_any_board};
pub use openings::read_openings;
pub use position::read_position;
pub use rows::{ParseRowsError, Rows};
pub use source::read_lines;
pub use stream::PositionStream;
pub use text::{plain_form, printable, printable_path, quoted};
