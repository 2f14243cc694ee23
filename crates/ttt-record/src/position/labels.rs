//! The letters and numbers beside a drawn board.

use crate::rows::Rows;

/// A drawing without its labels.
pub(super) struct Unlabelled {
    pub(super) lines: Vec<String>,
    /// How many columns were labelled.
    pub(super) columns: Option<usize>,
    /// Which way the rows count, if they are labelled.
    pub(super) rows: Option<Rows>,
}

/// A number, or a letter as its place in the alphabet.
fn value(word: &str) -> Option<usize> {
    match *word.trim_end_matches([':', '.', ')']).as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(usize::from(letter.to_ascii_lowercase() - b'a'))
        }
        ref digits => str::from_utf8(digits).ok()?.parse().ok(),
    }
}

fn counts_up(values: &[usize]) -> bool {
    matches!(values, [0 | 1, _, ..]) && values.windows(2).all(|pair| pair[0] + 1 == pair[1])
}

/// How many columns a line labels, if it does nothing else.
fn column_labels(line: &str) -> Option<usize> {
    let words: Vec<&str> =
        line.split([' ', '\t', '|', ',']).filter(|word| !word.is_empty()).collect();
    let values: Vec<usize> = words.iter().map(|word| value(word)).collect::<Option<_>>()?;
    // Long numbers are written downwards, and Go boards have no column I.
    let are_numbers = !words.is_empty() && words.iter().all(|word| word.parse::<usize>().is_ok());
    let are_letters =
        values.first() == Some(&0) && values.len() > 1 && values.is_sorted_by(|a, b| a < b);
    let is_labelled_row = line.contains('|') && line.trim_end().ends_with('|') && words.len() == 1;
    (are_letters || are_numbers && !is_labelled_row).then_some(words.len())
}

/// A line's first word, if no frame comes before it, and the rest.
fn split_label(line: &str) -> (&str, &str) {
    let line = line.trim_start();
    line.split_at(line.find([' ', '\t', '|', ',']).unwrap_or(line.len()))
}

/// `is_rule` tells the lines of the frame, which have no label.
pub(super) fn remove(lines: &[String], is_rule: impl Fn(&str) -> bool) -> Unlabelled {
    let heading = lines.iter().take_while(|line| column_labels(line).is_some()).count();
    // In a table of numbers every line looks like labels, and only the first can be.
    let heading = if heading == lines.len() { heading.min(1) } else { heading };
    let columns = lines[..heading].iter().filter_map(|line| column_labels(line)).max();
    let mut lines =
        lines[heading..].strip_suffix(&lines[..heading]).unwrap_or(&lines[heading..]).to_vec();
    let footing =
        lines.pop_if(|line| line.contains(char::is_alphabetic) && column_labels(line).is_some());
    let columns = columns.or(footing.and_then(|line| column_labels(&line)));

    // A table has its labels inside the frame.
    let is_table = lines.iter().all(|line| line.trim_start().starts_with('|'));
    let inside = |line: &'_ str| line.trim_start()[usize::from(is_table)..].to_owned();
    let rows: Vec<String> =
        lines.iter().filter(|line| !is_rule(line)).map(|line| inside(line)).collect();
    let labels: Vec<&str> = rows.iter().map(|row| split_label(row).0).collect();
    let mut values: Vec<usize> =
        labels.iter().map(|label| value(label)).collect::<Option<_>>().unwrap_or_default();
    let counts_down = counts_up(&values);
    values.reverse();
    let counts_upwards = counts_up(&values);
    // Where the cells' own numbers do not fit, the game labels a row with its first number and a plus.
    let are_sums = labels
        .iter()
        .all(|label| label.strip_suffix('+').is_some_and(|n| n.parse::<usize>().is_ok()));
    if counts_down || counts_upwards || are_sums {
        let ends_with_label =
            |(row, label): (&String, &&str)| row.split([' ', '|']).next_back() == Some(label);
        let are_repeated = rows.iter().zip(&labels).all(ends_with_label);
        for line in lines.iter_mut().filter(|line| !is_rule(line)) {
            let row = inside(line);
            let (label, rest) = split_label(&row);
            let rest = rest.strip_suffix(label).filter(|_| are_repeated).unwrap_or(rest);
            *line = rest.strip_prefix([',', '\t']).unwrap_or(rest).to_owned();
        }
    }
    let rows = counts_upwards.then_some(Rows::Up).or(counts_down.then_some(Rows::Down));
    Unlabelled { lines, columns, rows }
}
