//! The options for what the terminal can show.

use clap::{Args, ColorChoice};

/// `--color` and `--ascii`.
#[derive(Args, Clone, Debug, Default, PartialEq)]
#[command(about = None, long_about = None)]
pub struct ScreenOptions {
    /// When to use colour; auto means on a terminal, unless NO_COLOR is set [default: auto]
    #[arg(long, value_name = "WHEN", num_args = 0..=1, default_missing_value = "always", ignore_case = true)]
    pub(super) color: Option<ColorChoice>,
    /// Draw with ASCII characters only [default: unless the locale is UTF-8]
    #[arg(long)]
    ascii: bool,
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

impl ScreenOptions {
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
