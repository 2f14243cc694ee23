//! The words round a position, and what they say of the side to move and the rules.

use ttt_core::{Player, Rule, Rules};

use super::marks::Caption;

/// Whether a line is words, and no part of a board. One mistyped mark does not make it so.
pub(crate) fn is_prose(line: &str) -> bool {
    let is_word = |word: &str| {
        let foreign = word.chars().filter(|c| !"xobXOB".contains(*c)).count();
        foreign >= 2 && word.len() >= 3 && !super::marks::is_blank_word(word)
    };
    let has_frame = line.contains(|c| "|│[]/".contains(c));
    line.trim().starts_with("```")
        || !has_frame && line.split(|c: char| !c.is_alphabetic()).any(is_word)
}

fn side(word: &str) -> Option<Player> {
    match word {
        "x" | "black" => Some(Player::X),
        "o" | "white" => Some(Player::O),
        _ => None,
    }
}

impl Caption {
    /// The text without its caption, and what that says.
    pub(super) fn split(text: &str) -> (String, Self) {
        let mut caption = Self::default();
        let mut lines: Vec<&str> = text.lines().collect();
        if let Some(last) = lines.last_mut() {
            *last = caption.without_rule(last);
        }
        if let [line] = &mut lines[..] {
            *line = &line[..caption.read_phrases(line).unwrap_or(line.len())];
        } else {
            let is_outer = |line: &&str| is_prose(line) || line.trim().is_empty() && line.len() < 2;
            let start = lines.iter().take_while(|line| is_outer(line)).count();
            let end = lines.iter().rposition(|line| !is_outer(line)).map_or(start, |last| last + 1);
            for line in lines[..start].iter().chain(&lines[end..]) {
                caption.read_phrases(line);
            }
            lines = lines[start..end].to_vec();
        }
        (caption.without_suffix(&lines.join("\n")).to_owned(), caption)
    }

    /// Takes off the last words of `xx.x/oo.o/..../.... x 3 exact setup`, or `ultimate e5`.
    fn without_rule<'a>(&mut self, line: &'a str) -> &'a str {
        let last_word = |text: &'a str| {
            text.trim_end().rsplit_once(char::is_whitespace).unwrap_or(("", text.trim_end()))
        };
        let (mut rest, mut found) = (line, *self);
        for _ in 0..3 {
            match last_word(rest) {
                (before, word) if word.eq_ignore_ascii_case("setup") => {
                    (rest, found.is_set_up) = (before, true);
                }
                (before, word) if word.parse::<Rule>().is_ok() => {
                    (rest, found.rule) = (before, word.parse().ok());
                }
                (before, word) if last_word(before).1.parse() == Ok(Rule::Ultimate) => {
                    let Ok(cell) = word.parse() else { break };
                    (rest, found.sent) = (before, Some(cell));
                }
                _ => break,
            }
        }
        // In a sentence, Caro may be a player.
        if is_prose(rest) {
            return line;
        }
        *self = found;
        rest
    }

    /// Notes phrases such as `O to move` and `4 in a row`, and says where the first begins.
    fn read_phrases(&mut self, line: &str) -> Option<usize> {
        let (written, line) = (line, line.to_ascii_lowercase());
        let mut words = Vec::new();
        let mut at = 0;
        for piece in line.split_inclusive(|c: char| !c.is_ascii_alphanumeric()) {
            let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
            words.extend((!word.is_empty()).then_some((at, word)));
            at += piece.len();
        }
        let mut first = None;
        for (index, &(at, word)) in words.iter().enumerate() {
            let next: Vec<&str> = words[index + 1..].iter().take(3).map(|word| word.1).collect();
            let previous = index.checked_sub(1).map_or("", |index| words[index].1);
            let may_be_rule = matches!(previous, "row" | "line" | "rule")
                || matches!(previous, "move" | "play") && !written[at..].starts_with("Caro")
                || previous.contains('x') && previous.parse::<Rules>().is_ok();
            match (side(word), word.parse(), &next[..]) {
                (.., [_, "in", "a"]) if word == "exactly" => self.rule = Some(Rule::Exact),
                _ if may_be_rule && word.parse::<Rule>().is_ok() => self.rule = word.parse().ok(),
                (.., [cell, ..]) if word == "around" && previous == "board" => {
                    self.sent = cell.parse().ok();
                }
                _ if word == "setup" => self.is_set_up = true,
                (Some(side), _, ["to", "move" | "play", ..] | ["is", "thinking", ..]) => {
                    self.to_move = Some(side);
                }
                (_, Ok(length), ["in", "a", "row" | "line"]) => self.win_length = Some(length),
                _ => continue,
            }
            first = first.or(Some(line[..at].trim_end_matches([' ', '(']).len()));
        }
        first
    }

    /// Takes off a side and a win length after the board, as in `x../.o./... x 3`.
    fn without_suffix<'a>(&mut self, text: &'a str) -> &'a str {
        if super::drawing::spaces_as_cells(&[text.to_owned()]).is_some() {
            return text;
        }
        let last_word = |text: &'a str| text.trim_end().rsplit_once(char::is_whitespace);
        let (mut rest, mut found) = (text, *self);
        if let Some((before, Ok(length @ 2..))) = last_word(rest).map(|(a, b)| (a, b.parse())) {
            (rest, found.win_length) = (before, Some(length));
        }
        if let Some((before, Ok(side))) = last_word(rest).map(|(a, b)| (a, b.parse())) {
            (rest, found.to_move) = (before, Some(side));
        }
        // Where spaces part the cells, a last `x` or `3` is one of them.
        let rest = rest.trim_end();
        let is_run = |word: &str| super::marks::is_run(word) && word.parse::<u16>().is_err();
        let is_solid = rest.split_whitespace().all(is_run) && !rest.contains(['|', '│']);
        let is_closed_list = rest.ends_with(']') && super::lists::is_list(rest);
        let is_own_line = text.trim_end().rsplit_once('\n').is_some_and(|(above, last)| {
            above.trim_end() == rest
                && last.split_whitespace().count() < above.lines().count().min(3)
        });
        if rest == text.trim_end() || !(is_solid || is_closed_list || is_own_line) {
            return text;
        }
        *self = found;
        rest
    }
}
