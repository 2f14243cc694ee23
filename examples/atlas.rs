//! Writes `docs/reference/atlas.md`: the value of every empty board up to 12x12.
//!
//! The argument is the seconds to give a hard board. Their work is kept in `target/atlas`, so each
//! run goes on from the last.

use std::collections::HashMap;
use std::error::Error;
use std::time::Duration;

use ttt_core::{Board, Limits, Proof, Rules, Solver, Value};

const MOST_SIDE: usize = 12;
const MEMORY: usize = 2 << 30;

const INTRODUCTION: &str = "\
# Atlas

The value of every empty freestyle board up to 12x12: W if the starter wins, D if it is a draw, and ? if it is
open. The second player never wins. Columns are the longer side and rows the shorter. **Bold** values had been
published, or are said in the sources below to follow from one that was; the solver has proven them again.
Every value here was proven for its own board, and none inferred from another's.

```sh
cargo run --release --example atlas -- 60 > docs/reference/atlas.md
```

That gives each board a second, and then 60 more unless a board that fits within it is still open. Each run
goes on from the last, with the [checkpoints](../guide/long-proofs.md) in `target/atlas/WxH-K`.
The hardest board that we have settled is 9x8:5, a [draw](../figures.md#solved-boards). It shows as ? until it has had many runs,
or one of `ttt-cli solve --value-only` with that checkpoint.";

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
| Eight in a line is a draw on the infinite board; no finite board is credited to it. | Zetters (1980) |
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
        9.. => Some(Value::Draw),
        _ => None,
    }
}

fn solve(rules: Rules, more_time: Option<Duration>) -> Result<Value, Box<dyn Error>> {
    let limits = |time| Limits::unlimited().with_all_cores().with_memory(MEMORY).with_time(time);
    let board = Board::new(rules);
    let value = Solver::with_limits(limits(Duration::from_secs(1))).solve_value(&board).value;
    let Some(time) = more_time.filter(|_| value == Value::Unknown) else { return Ok(value) };
    let folder =
        format!("target/atlas/{}x{}-{}", rules.width(), rules.height(), rules.win_length());
    let proof =
        Proof::new(board, limits(time))?.with_checkpoint(folder, |error| eprintln!("{error}"));
    let solution = proof.solve_value()?;
    eprintln!("{rules}: {} after {} nodes", solution.value, solution.nodes);
    Ok(solution.value)
}

/// One win length's table, or its one value if all its boards have the same.
fn section(length: usize, time: Duration) -> Result<String, Box<dyn Error>> {
    let (longs, mut values) = (length..=MOST_SIDE, HashMap::new());
    let mut table =
        format!("| |{}\n", longs.clone().map(|long| format!(" {long} |")).collect::<String>());
    table += &format!("|---:|{}\n", ":-:|".repeat(longs.clone().count()));
    for short in 2..=MOST_SIDE {
        table += &format!("| {short} |");
        for long in longs.clone() {
            if long < short {
                table += " |";
                continue;
            }
            let within = [(long - 1, short), (long, short - 1)];
            let is_hopeful = within.iter().all(|sides| values.get(sides) != Some(&Value::Unknown));
            let value =
                solve(Rules::rectangular(long, short, length)?, is_hopeful.then_some(time))?;
            values.insert((long, short), value);
            let letter = match value {
                Value::Win => "W",
                Value::Draw => "D",
                _ => "?",
            };
            table += &match published(long, short, length).filter(|_| value != Value::Unknown) {
                Some(known) if known == value => format!(" **{letter}** |"),
                Some(known) => {
                    return Err(format!("{long}x{short}:{length} is published as a {known}").into());
                }
                None => format!(" {letter} |"),
            };
        }
        table += "\n";
    }
    let is_all = |value| values.values().all(|&it| it == value);
    Ok(match [Value::Win, Value::Draw].into_iter().find(|&value| is_all(value)) {
        Some(value) => format!("## {length} in a line\n\nEvery board is a {value}.\n"),
        None => format!("## {length} in a line\n\n{table}"),
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let seconds = std::env::args().nth(1).map_or(Ok(60), |text| text.parse())?;
    let sections = (2..=MOST_SIDE).map(|length| section(length, Duration::from_secs(seconds)));
    println!(
        "{INTRODUCTION}\n\n{}\n{SOURCES}",
        sections.collect::<Result<Vec<_>, _>>()?.join("\n")
    );
    Ok(())
}
