//! Games in files: the project's own format, those of other programs and sites, and bare moves or
//! positions.

mod bare;
mod format;
mod kind;
mod link;
mod native;
mod note;
mod psq;
mod reader;
mod renlib;
mod rif;
mod sgf;
mod sites;
mod small;
mod transcript;
mod writer;

pub use format::Format;
pub use kind::{decode_text, is_recognised};
pub use link::Link;
pub use note::{Note, Reading};
pub use psq::fits_psq;
pub use reader::{MAX_GAME_BYTES, Reader};
pub use writer::{Loss, Unfit, write_psq};
