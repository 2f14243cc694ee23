//! Helps for the English that front ends write themselves.

/// A clause with a capital and a full stop.
pub fn sentence(clause: impl ToString) -> String {
    let mut text = clause.to_string() + ".";
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// A number and a regular noun: `1 move`, `3 moves`.
pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
