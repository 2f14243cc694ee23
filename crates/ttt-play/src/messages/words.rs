//! Sentences for a player, with what to stress in them.

use std::fmt;

use ttt_coach::MotifKind;
use ttt_core::Player;

/// Text in pieces, each with a tone that a front end may show as a colour. Displays as plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words(Vec<(String, Tone)>);

/// What a piece of [`Words`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// Ordinary text.
    Plain,
    /// A player's name or mark.
    Side(Player),
    /// What the eye should find first.
    Strong,
    /// Good news.
    Good,
    /// Bad news.
    Bad,
    /// The name of a pattern, of which [`diagrams`](crate::diagrams) has a picture.
    Pattern(MotifKind),
}

impl Words {
    /// Reads a catalogue's text, in which tags such as `<good>` and `</good>` set the tones.
    pub(super) fn from_markup(markup: &str) -> Self {
        let (mut pieces, mut tones) = (Vec::new(), Vec::new());
        for (place, part) in markup.split('<').enumerate() {
            let (tag, text) = part.split_once('>').filter(|_| place > 0).unwrap_or(("", part));
            match tag {
                "strong" => tones.push(Tone::Strong),
                "good" => tones.push(Tone::Good),
                "bad" => tones.push(Tone::Bad),
                "X" => tones.push(Tone::Side(Player::X)),
                "O" => tones.push(Tone::Side(Player::O)),
                _ if tag.starts_with('/') => drop(tones.pop()),
                _ => {
                    let kind = MotifKind::ALL
                        .into_iter()
                        .find(|kind| !tag.is_empty() && format!("{kind:?}") == tag);
                    tones.extend(kind.map(Tone::Pattern));
                }
            }
            if !text.is_empty() {
                let text = text.replace("&lt;", "<").replace("&amp;", "&");
                pieces.push((text, tones.last().copied().unwrap_or(Tone::Plain)));
            }
        }
        Self(pieces)
    }

    /// The patterns that it names, in order.
    pub fn patterns(&self) -> impl Iterator<Item = MotifKind> {
        self.pieces()
            .filter_map(|(_, tone)| if let Tone::Pattern(kind) = tone { Some(kind) } else { None })
    }

    /// The pieces, in order.
    pub fn pieces(&self) -> impl Iterator<Item = (&str, Tone)> {
        self.0.iter().map(|(text, tone)| (text.as_str(), *tone))
    }
}

/// Text from outside, made so that [`Words::from_markup`] finds no tag in it.
pub(super) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

impl fmt::Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pieces().try_for_each(|(text, _)| f.write_str(text))
    }
}
