//! Who stood better, move by move.

use ttt_core::{Assessment, Player};
use ttt_play::{Caption, Phrase, Review, ReviewedMove};

use super::Screen;
use super::style::{self, paint};
use crate::exit::Result;

/// Rows above the middle, and as many below.
const HEIGHT: i32 = 3;
const MARGIN: usize = 11;

fn is_proven(reviewed: &ReviewedMove) -> bool {
    matches!(reviewed.after, Assessment::Proven { .. })
}

/// How far the bar reaches, upwards for X. Only a proof reaches the outermost row.
fn bar(reviewed: &ReviewedMove) -> i32 {
    let reach = ((reviewed.score_for_x() - 0.5) * 2.0 * f64::from(HEIGHT)).round() as i32;
    if is_proven(reviewed) { reach } else { reach.clamp(1 - HEIGHT, HEIGHT - 1) }
}

impl Screen {
    pub(super) fn plot(&self, review: &Review) -> Result {
        let room = self.width() - MARGIN - 4;
        let pitch = (room / review.moves().len().max(1)).clamp(1, 3);
        for moves in review.moves().chunks(room / pitch) {
            self.plot_part(moves, pitch)?;
        }
        let used = |test: fn(&ReviewedMove) -> bool, key: String| {
            review.moves().iter().any(test).then_some(key)
        };
        let keys = [
            used(is_proven, format!("{} {}", self.either("█ ━", "# ="), Caption::Proven)),
            used(
                |reviewed| !is_proven(reviewed),
                format!("{} {}", self.either("░ ─", ": -"), Caption::Estimated),
            ),
            used(|reviewed| reviewed.better.is_some(), format!("^ {}", Caption::Error)),
        ];
        let legend = keys.into_iter().flatten().collect::<Vec<_>>().join("   ");
        self.line(format!("{:MARGIN$}{}", "", paint(style::FAINT, legend)))
    }

    fn plot_part(&self, moves: &[ReviewedMove], pitch: usize) -> Result {
        let row = |label: &str, text: String| {
            let spaces = (MARGIN - 1).saturating_sub(textwrap::core::display_width(label));
            self.line(format!("{:spaces$}{label} {text}", "").trim_end())
        };
        self.blank()?;
        for height in (-HEIGHT..=HEIGHT).rev() {
            let leader = if height > 0 { Player::X } else { Player::O };
            let column = |reviewed: &ReviewedMove| {
                let [line, block] = match is_proven(reviewed) {
                    true => self.either(["━", "█"], ["=", "#"]),
                    false => self.either(["─", "░"], ["-", ":"]),
                };
                if height == 0 {
                    line.repeat(pitch)
                } else if bar(reviewed) * height.signum() >= height.abs() {
                    paint(style::of(leader), block.repeat(pitch))
                } else {
                    " ".repeat(pitch)
                }
            };
            let label = match height.abs() {
                0 => Caption::Even.to_string(),
                HEIGHT => Phrase::Winning { side: leader }.to_string(),
                _ => String::new(),
            };
            row(&label, moves.iter().map(column).collect())?;
        }
        let mut numbers = String::new();
        for (place, reviewed) in moves.iter().enumerate() {
            let start = place * pitch + (pitch - 1) / 2;
            if pitch == 3 || place == 0 || reviewed.number % 5 == 0 && numbers.len() < start {
                numbers = format!("{numbers:start$}{}", reviewed.number);
            }
        }
        row(&Caption::Move.to_string(), numbers)?;
        let pointer =
            |reviewed: &ReviewedMove| format!("{:^pitch$}", reviewed.better.map_or("", |_| "^"));
        let pointers: String = moves.iter().map(pointer).collect();
        if pointers.contains('^') { row("", pointers) } else { Ok(()) }
    }
}
