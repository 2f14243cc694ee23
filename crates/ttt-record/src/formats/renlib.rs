//! RenLib's libraries: a tree of moves on 15x15, two bytes to a node.

use std::borrow::Cow;

use ttt_core::{Move, Rule};

use super::transcript::Transcript;
use crate::error::{Fault, RecordError};
use crate::game::{Game, Node, Step, Tree};
use crate::source::encoding_of;

pub(super) const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;
pub(super) const SIDE: usize = 15;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const IS_EXTENDED: u8 = 0x01;
/// In the second byte of an extension: a few letters that are shown on the move's cell.
const HAS_LABEL: u8 = 0x01;
/// Parts a comment's title from its body.
const TITLE_END: char = '\u{8}';

struct Entry<'a> {
    place: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

/// A text ends with a zero, and takes an even number of bytes.
fn text<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = rest.iter().position(|&byte| byte == 0)?;
    let text = &rest[..length];
    *rest = rest.get((length + 2) & !1..).unwrap_or_default();
    Some(text)
}

fn entry<'a>(rest: &mut &'a [u8]) -> Option<Entry<'a>> {
    let mut pair = || rest.split_off(..2).map(|pair| [pair[0], pair[1]]);
    let [place, flags] = pair()?;
    let [_, more] = if flags & IS_EXTENDED != 0 { pair()? } else { [0; 2] };
    let comment = if flags & (HAS_COMMENT | HAS_OLD_COMMENT) != 0 { text(rest)? } else { &[] };
    let label = if more & HAS_LABEL != 0 { text(rest)? } else { &[] };
    Some(Entry { place, flags, comment, label })
}

fn entries(mut rest: &[u8]) -> impl Iterator<Item = Result<Entry<'_>, Fault>> {
    std::iter::from_fn(move || (!rest.is_empty()).then(|| entry(&mut rest).ok_or(Fault::CutShort)))
}

pub(super) fn read(bytes: &[u8]) -> Result<Transcript, RecordError> {
    let body = bytes.get(HEADER_BYTES..).ok_or(Fault::CutShort);
    let tree = body.and_then(read_tree).map_err(|fault| RecordError::new(1, fault))?;
    let (size, end) = (Some((SIDE, SIDE)), tree.line_end(Node::ROOT));
    Ok(Transcript { size, likely_rule: Rule::Renju, tree, end, ..Transcript::default() })
}

fn read_tree(body: &[u8]) -> Result<Tree, Fault> {
    // The file does not name its encoding, and one comment is too little to tell it by.
    let mut all_text = Vec::new();
    for entry in entries(body) {
        let Entry { comment, label, .. } = entry?;
        all_text.extend(
            [comment, label]
                .iter()
                .filter(|it| !it.is_ascii())
                .flat_map(|it| it.iter().chain(b"\n")),
        );
    }
    let encoding = encoding_of(&all_text, None);
    let decode = |bytes| -> Cow<str> { encoding.decode_without_bom_handling(bytes).0 };

    let (mut tree, mut at, mut forks) = (Tree::default(), Node::ROOT, Vec::new());
    for (index, entry) in entries(body).enumerate() {
        let Entry { place, flags, comment, label } = entry?;
        forks.extend((flags & HAS_SIBLING != 0).then_some(at));
        let cell = place.checked_sub(1).map(|it| Move::new((it % 16).into(), (it / 16).into()));
        // A first node with no cell stands for the empty board, and any other for a pass.
        if index > 0 || cell.is_some() {
            at = tree.read_step(at, cell.map_or(Step::Pass, Step::Move))?;
        }
        tree.add_comment(at, &decode(comment).replace(TITLE_END, "\n"));
        if !label.is_empty() {
            tree.keep(at, "N", &decode(label));
        }
        if flags & IS_MARKED != 0 {
            tree.keep(at, "HO", "1");
        }
        if flags & IS_LEAF != 0 {
            at = forks.pop().unwrap_or_default();
        }
    }
    if forks.is_empty() { Ok(tree) } else { Err(Fault::CutShort) }
}

/// The board must be of RenLib's size. A line stops before an edit.
pub(super) fn write(game: &Game) -> Vec<u8> {
    let (tree, _) = game.with_foul();
    let mut bytes = [SIGNATURE, &[3, 4], &[0xff; 10]].concat();
    let mut waiting = vec![(Node::ROOT, false)];
    while let Some((node, has_sibling)) = waiting.pop() {
        let is_kept = |&child: &Node| !matches!(tree.step(child), Some(Step::Edit(_)));
        let children = tree.children(node).iter().copied().filter(is_kept).rev();
        let before = waiting.len();
        waiting.extend(children.enumerate().map(|(from_the_end, it)| (it, from_the_end > 0)));

        let property = |name| tree.properties(node).iter().find(|it| it.name == name);
        let comment = tree.comment(node).replacen('\n', &TITLE_END.to_string(), 1);
        let comment = comment.replace('\n', "\r\n");
        let label = property("N").map_or("", |it| &it.value);
        let flags = [
            (HAS_SIBLING, has_sibling),
            (IS_LEAF, waiting.len() == before),
            (IS_MARKED, property("HO").is_some()),
            (HAS_COMMENT, !comment.is_empty()),
            (IS_EXTENDED, !label.is_empty()),
        ];
        bytes.push(tree.cell(node).map_or(0, |cell| (16 * cell.row() + cell.column() + 1) as u8));
        bytes.push(flags.iter().filter(|flag| flag.1).map(|flag| flag.0).sum());
        if !label.is_empty() {
            bytes.extend([0, HAS_LABEL]);
        }
        for text in [&comment, label].into_iter().filter(|text| !text.is_empty()) {
            bytes.extend(text.bytes().filter(|&byte| byte != 0));
            bytes.resize((bytes.len() + 2) & !1, 0);
        }
    }
    bytes
}
