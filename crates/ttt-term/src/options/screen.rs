//! The options for what the terminal can show.

use clap::{Args, ColorChoice};
use ttt_play::Catalogue;

/// `--color`, `--ascii` and `--lang`.
#[derive(Args, Clone, Debug, Default, PartialEq)]
#[command(about = None, long_about = None)]
pub struct ScreenOptions {
    /// When to use colour; auto means on a terminal, unless NO_COLOR is set [default: auto]
    #[arg(long, value_name = "WHEN", num_args = 0..=1, default_missing_value = "always", ignore_case = true)]
    pub(super) color: Option<ColorChoice>,
    /// Draw with ASCII characters only [default: unless the locale is UTF-8]
    #[arg(long)]
    ascii: bool,
    /// The language, such as es [default: the system's]
    #[arg(long, value_name = "TAG", value_parser = language)]
    lang: Option<Catalogue>,
}

fn language(tag: &str) -> Result<Catalogue, String> {
    Catalogue::for_language(tag).ok_or_else(|| {
        let known = Catalogue::all().map(|it| format!("{} ({})", it.tag(), it.name()));
        format!("the languages are {}", known.collect::<Vec<_>>().join(", "))
    })
}

/// The first of the system's languages that has a catalogue. The locale `C` asks for English.
fn language_of_the_system() -> Option<Catalogue> {
    let tags = sys_locale::get_locales().take_while(|tag| !["C", "POSIX"].contains(&tag.as_str()));
    tags.into_iter().find_map(|tag| Catalogue::for_language(&tag))
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

impl ScreenOptions {
    /// Puts the program's messages in the language that is asked for, or else in the system's if the
    /// terminal can show it. Not to be called for JSON, which is the same everywhere.
    pub fn choose_language(&self) {
        let usual = || language_of_the_system().filter(|_| self.use_unicode());
        self.lang.or_else(usual).unwrap_or(Catalogue::ENGLISH).make_default();
    }

    /// Whether to use colour on an output that is, or is not, a terminal.
    pub fn use_color(&self, is_terminal: bool) -> bool {
        match self.color.unwrap_or_default() {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => {
                let is_dumb = variable("TERM").is_some_and(|term| term == "dumb");
                is_terminal && !is_dumb && variable("NO_COLOR").is_none()
            }
        }
    }

    /// Whether to draw with box lines and other characters beyond ASCII.
    pub fn use_unicode(&self) -> bool {
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let is_utf8 =
            |locale: String| locale.to_ascii_lowercase().replace('-', "").contains("utf8");
        // Windows sets no locale variable, and its console takes Unicode.
        !self.ascii && locale.map_or(cfg!(windows), is_utf8)
    }
}
