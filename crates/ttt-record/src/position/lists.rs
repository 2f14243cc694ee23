//! Lists in brackets, as Python, NumPy, JSON and C write them.

use super::Grid;
use super::marks::{characters, square};
use crate::error::Fault;

/// A board is two lists deep; a call or an object round it adds a little.
const MOST_DEPTH: usize = 8;
pub(super) fn is_list(text: &str) -> bool {
    let has_list_signs = text.contains([',', '\'', '"']) || text.trim_start().starts_with("[[");
    text.contains(['[', '(', '{']) && has_list_signs && !text.contains(['|', '│'])
}

/// A list that has been opened.
#[derive(Default)]
struct List {
    items: Vec<String>,
    /// Whether an item has come since the last comma.
    has_item: bool,
    has_lists: bool,
}

/// The innermost lists. Whatever else is round them, such as `board =`, is passed over.
pub(super) fn rows(text: &str) -> Result<Grid, Fault> {
    let (mut open, mut rows) = (Vec::<List>::new(), Grid::new());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let (mut length, mut item) = (first.len_utf8(), None);
        match first {
            '[' | '(' | '{' if open.len() == MOST_DEPTH => {
                return Err(Fault::TooDeep(MOST_DEPTH));
            }
            '[' | '(' | '{' => open.push(List::default()),
            ']' | ')' | '}' => {
                let list = open.pop().ok_or(Fault::Unbalanced)?;
                if !list.has_lists {
                    rows.push(list.items);
                } else if first == ']' && !list.items.is_empty() {
                    return Err(Fault::MixedList);
                }
                open.last_mut()
                    .into_iter()
                    .for_each(|outer| (outer.has_lists, outer.has_item) = (true, true));
            }
            ',' => {
                if let Some(list) = open.last_mut()
                    && !std::mem::take(&mut list.has_item)
                {
                    list.items.push(String::new());
                }
            }
            '\'' | '"' if !open.is_empty() => {
                let (quoted, _) = rest[1..].split_once(first).ok_or(Fault::OpenQuote)?;
                (length, item) = (quoted.len() + 2, Some(quoted));
            }
            _ if first.is_whitespace() || open.is_empty() => {}
            _ => {
                let is_end = |c: char| c.is_whitespace() || "[](){},'\"".contains(c);
                length = rest.find(is_end).unwrap_or(rest.len());
                item = Some(&rest[..length]);
            }
        }
        if let Some((list, item)) = open.last_mut().zip(item) {
            list.items.push(item.to_owned());
            list.has_item = true;
        }
        rest = &rest[length..];
    }
    if !open.is_empty() {
        return Err(Fault::Unbalanced);
    }
    match &rows[..] {
        [items] if items.iter().all(|item| super::marks::is_run(item)) => {
            Ok(items.iter().map(|row| characters(row)).collect())
        }
        [cells] => square(cells),
        _ => Ok(rows),
    }
}
