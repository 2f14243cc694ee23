//! Proves the empty boards up to 12x12, and writes `docs/reference/atlas.md` from their ledger.
//!
//! `atlas [SECONDS [BOARD...]]` gives so long to each board that is not in the ledger yet. Unless
//! they are named, it skips the boards within which an open one fits.

use std::collections::HashMap;
use std::error::Error;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::time::{Duration, Instant};

use sha2::{Digest, Sha256};
use ttt_core::{Board, Limits, Proof, ProofError, Rules, Value};

type Fallible<T> = Result<T, Box<dyn Error>>;
/// The rows of the ledger, by the board that each begins with.
type Ledger = HashMap<String, Vec<String>>;

const MOST_SIDE: usize = 12;
const MEMORY: usize = 8 << 30;
const LEDGER: &str = "docs/reference/atlas.tsv";
const CERTIFICATES: &str = "target/atlas";
/// A board that took so many nodes has its cost on the page too.
const NODES_OF_NOTE: u64 = 2_000_000;

const INTRODUCTION: &str = "\
# Atlas

This page gives the value of every empty freestyle board up to 12x12: W if the starter wins, D if it is a draw, and ? if
it is [open](../figures.md#open-boards). The second player never wins. Columns are the longer side and rows the shorter.
**Bold** values had been published, or are said in the sources below to follow from one that was.

Every value here was proven for its own board. The ledger [atlas.tsv](atlas.tsv) has a row for each, with the nodes and
seconds that solving and writing a certificate took on one thread, and the size and SHA-256 of that certificate, which
`ttt-check` accepted. This command proves the boards that the ledger lacks, for up to 60 seconds each, leaves their
certificates in `target/atlas`, and writes this page:

```sh
cargo run --release --example atlas -- 60
```

Boards that are named after the seconds, as in `7200 9x8:5`, are the only ones tried. To prove a board again, delete its
row. The same search writes the same certificate, but any change to the solver may lead it to another.";

const SOURCES: &str = "\
## Published results

The credits are the customary ones, and were not checked against the papers.

| Result | By |
|---|---|
| Three in a line is a win from 4x3 on. | folklore |
| 5x5:4 is a draw, and 6x5:4 a win. | C. Y. Lee, as reported in *Winning Ways*; Uiterwijk and van den Herik (2000) |
| Four in a line on four rows is a draw up to 8x4, and a win on 9x4. | Charatsidis (2017); Uiterwijk (2019) |
| 7x7:5 and 8x8:5 are draws. | C.-Y. Chen (2013); Hsu and others (2018, 2020) |
| 15x15:5 is a win, in freestyle and with exactly five. | Allis, van den Herik and Huntjens (1993) |
| 9x6:6 and 7x7:6 are draws. | by pairings |
| Eight in a line is a draw on the infinite board, by tiles that serve on any finite board too. | Zetters (1980) |
| Nine or more in a line is a draw on any board. | Pollak and Shannon (1954); by a pairing, Hales and Jewett (1963) |";

/// `long` is at least `short`.
fn published(long: usize, short: usize, length: usize) -> Option<Value> {
    match length {
        3 if long >= 4 && short >= 3 => Some(Value::Win),
        4 if long >= 6 && short >= 5 || (long, short) == (9, 4) => Some(Value::Win),
        3 => Some(Value::Draw),
        4 if long <= 5 || long <= 8 && short == 4 => Some(Value::Draw),
        5 if long <= 8 => Some(Value::Draw),
        6 if long <= 7 || long <= 9 && short <= 6 => Some(Value::Draw),
        8.. => Some(Value::Draw),
        _ => None,
    }
}

fn name(long: usize, short: usize, length: usize) -> String {
    format!("{long}x{short}:{length}")
}

/// The boards of one win length, each after all that fit within it.
fn boards(length: usize) -> impl Iterator<Item = (usize, usize)> {
    let longs = move |short: usize| (length.max(short)..=MOST_SIDE).map(move |long| (long, short));
    (2..=MOST_SIDE).flat_map(longs)
}

fn ledger() -> Fallible<Ledger> {
    let fields = |row: &str| Vec::from_iter(row.split('\t').map(str::to_owned));
    let text = fs::read_to_string(LEDGER).map_err(|cause| format!("{LEDGER}: {cause}"))?;
    Ok(text.lines().skip(1).map(fields).map(|row| (row[0].clone(), row)).collect())
}

/// Adds a board to the ledger, if it is proven in time.
fn prove(rules: Rules, time: Duration) -> Fallible<()> {
    let name = name(rules.width(), rules.height(), rules.win_length());
    let path = format!("{CERTIFICATES}/{}.proof", name.replace(':', "-"));
    let limits = Limits::unlimited().with_threads(1).with_memory(MEMORY).with_time(time);
    let start = Instant::now();
    let solution = match Proof::new(Board::new(rules), limits)?.certify(File::create(&path)?) {
        Err(ProofError::Unfinished(solution)) => {
            eprintln!("{name} has no certificate after {} nodes", solution.nodes);
            return Ok(fs::remove_file(path)?);
        }
        solution => solution?,
    };
    let seconds = start.elapsed().as_secs_f64();
    let value = ttt_check::verify(BufReader::new(File::open(&path)?))?.value;
    eprintln!("{name} is a {value}, checked in {:.1} s", start.elapsed().as_secs_f64() - seconds);
    let (mut file, mut hasher, mut bytes) = (BufReader::new(File::open(&path)?), Sha256::new(), 0);
    while let count @ 1.. = file.fill_buf()?.len() {
        hasher.update(file.buffer());
        file.consume(count);
        bytes += count;
    }
    let hash: String = hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
    let row = format!("{name}\t{value}\t{}\t{seconds:.3}\t{bytes}\t{hash}\n", solution.nodes);
    Ok(File::options().append(true).open(LEDGER)?.write_all(row.as_bytes())?)
}

/// One win length's table, or its one value if all its boards have the same.
fn section(length: usize, ledger: &Ledger) -> Fallible<String> {
    let value = |(long, short)| ledger.get(&name(long, short, length)).map(|row| row[1].as_str());
    let longs = length..=MOST_SIDE;
    let mut table =
        format!("| |{}\n", longs.clone().map(|long| format!(" {long} |")).collect::<String>());
    table += &format!("|---:|{}\n", ":-:|".repeat(longs.clone().count()));
    for short in 2..=MOST_SIDE {
        table += &format!("| {short} |");
        for long in longs.clone() {
            let letter = |value: &str| value[..1].to_uppercase();
            table += &match (value((long, short)), published(long, short, length)) {
                _ if long < short => " |".to_owned(),
                (None, _) => " ? |".to_owned(),
                (Some(ours), None) => format!(" {} |", letter(ours)),
                (Some(ours), Some(known)) if known.to_string() == ours => {
                    format!(" **{}** |", letter(ours))
                }
                (_, Some(known)) => {
                    Err(format!("{long}x{short}:{length} is published as a {known}"))?
                }
            };
        }
        table += "\n";
    }
    let is_all = |&it: &&str| boards(length).all(|sides| value(sides) == Some(it));
    Ok(match ["win", "draw"].into_iter().find(is_all) {
        Some(value) => format!("## {length} in a line\n\nEvery board is a {value}.\n\n"),
        None => format!("## {length} in a line\n\n{table}\n"),
    })
}

fn hardest(ledger: &Ledger) -> Fallible<String> {
    let mut rows = Vec::new();
    for row in ledger.values() {
        let [name, value, nodes, seconds, bytes, hash] = &row[..] else {
            return Err(format!("{LEDGER}: the row of {} must have six fields", row[0]).into());
        };
        let (nodes, seconds) = (nodes.parse::<u64>()?, seconds.parse::<f64>()?);
        let (millions, megabytes) = (nodes as f64 / 1e6, bytes.parse::<f64>()? / 1e6);
        let cost = format!("{millions:.1} | {seconds:.1} | {megabytes:.2}");
        rows.push((nodes, format!("| {name} | {value} | {cost} | `{hash:.16}` |\n")));
    }
    rows.retain(|row| row.0 >= NODES_OF_NOTE);
    rows.sort();
    let heading = "## The hardest boards\n\n\
        | Board | Value | Million nodes | Seconds | Certificate, MB | Its SHA-256 begins |\n\
        |---|---|---:|---:|---:|---|\n";
    Ok(rows.iter().fold(heading.to_owned(), |table, row| table + &row.1))
}

fn main() -> Fallible<()> {
    let mut arguments = std::env::args().skip(1);
    let time = Duration::from_secs(arguments.next().map_or(Ok(60), |text| text.parse())?);
    let named = arguments.map(|text| text.parse()).collect::<Result<Vec<Rules>, _>>()?;
    fs::create_dir_all(CERTIFICATES)?;
    for length in 2..=MOST_SIDE {
        for (long, short) in boards(length) {
            let (rules, ledger) = (Rules::rectangular(long, short, length)?, ledger()?);
            let is_open = |sides: (usize, usize)| {
                boards(length).any(|it| it == sides)
                    && !ledger.contains_key(&name(sides.0, sides.1, length))
            };
            let is_next = !is_open((long - 1, short)) && !is_open((long, short - 1));
            if is_open((long, short)) && (named.contains(&rules) || named.is_empty() && is_next) {
                prove(rules, time)?;
            }
        }
    }
    let ledger = ledger()?;
    let values =
        (2..=MOST_SIDE).map(|length| section(length, &ledger)).collect::<Fallible<String>>()?;
    let page = format!("{INTRODUCTION}\n\n{values}{}\n{SOURCES}\n", hardest(&ledger)?);
    Ok(fs::write("docs/reference/atlas.md", page)?)
}
