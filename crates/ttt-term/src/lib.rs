#![doc = include_str!("../README.md")]

mod data_folder;
mod draft;
mod files;
mod journal;
mod lock;
mod options;
mod signs;
mod text;

pub use data_folder::{data_folder, import_sources, open_library, open_library_in, open_source};
pub use draft::Draft;
pub use files::{
    FileError, game_files, id_named, load, load_openings, open_typed, read_games, save,
    save_question,
};
pub use lock::try_lock;
pub use options::{
    BoardOptions, GameOptions, OptionsError, ScreenOptions, SearchOptions, fresh_seed,
    memory_bytes, parse_arguments,
};
pub use signs::{PLAYABLE, is_in_winning_board, is_shown_playable, part_of_large_mark};
pub use text::{padded, wrapping};
