//! The options that bound a search.

use std::time::Duration;

use clap::Args;
use ttt_core::Limits;

const MAX_SECONDS: f64 = 1e7;
const MAX_MEBIBYTES: u64 = 1 << 20;

/// `--time`, `--nodes`, `--threads` and `--memory`.
#[derive(Args, Clone, Debug, Default, PartialEq)]
#[command(about = None, long_about = None)]
pub struct SearchOptions {
    /// The most time to think about one move or position [a move's default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = Self::seconds, allow_negative_numbers = true)]
    time: Option<Duration>,
    /// The most positions to visit; without --time and --threads, every machine gives the same answer
    #[arg(long, value_name = "N", value_parser = nodes, allow_negative_numbers = true)]
    nodes: Option<u64>,
    /// The most threads for a search, 1 to 256 [default: all cores]
    #[arg(long, value_name = "N", value_parser = threads, allow_negative_numbers = true)]
    threads: Option<usize>,
    /// The most memory for a search, in MiB or with a unit: 512, 2G [default: 256]
    #[arg(long, value_name = "MIB", value_parser = memory_bytes, allow_negative_numbers = true)]
    memory: Option<usize>,
}

impl SearchOptions {
    /// `defaults` on all cores, with whatever the options change. A limit on nodes takes the place
    /// of the default time and threads, so that the search is repeatable.
    pub fn limits(&self, defaults: Limits) -> Limits {
        let mut limits = match self.nodes {
            Some(nodes) => defaults.without_time().with_nodes(nodes).with_threads(1),
            None => defaults.with_all_cores(),
        };
        if let Some(threads) = self.threads {
            limits = limits.with_threads(threads);
        }
        if let Some(time) = self.time {
            limits = limits.with_time(time);
        }
        if let Some(bytes) = self.memory {
            limits = limits.with_memory(bytes);
        }
        limits
    }

    /// As [`SearchOptions::limits`], with so many nodes unless the options set a limit of their own.
    pub fn repeatable_limits(&self, nodes: u64) -> Limits {
        let nodes = self.nodes.or(self.time.is_none().then_some(nodes));
        Self { nodes, ..self.clone() }.limits(Limits::unlimited())
    }

    /// Reads a number of seconds as `--time` does, for other options of its kind.
    ///
    /// # Errors
    /// With the range that is allowed.
    pub fn seconds(text: &str) -> Result<Duration, String> {
        match text.trim().parse() {
            Ok(seconds) if seconds > 0.0 && seconds <= MAX_SECONDS => {
                Ok(Duration::from_secs_f64(seconds))
            }
            _ => Err(format!(
                "give a number of seconds above 0 and up to {MAX_SECONDS}, such as 0.5"
            )),
        }
    }
}

fn nodes(text: &str) -> Result<u64, String> {
    match text.trim().replace(['_', ','], "").parse() {
        Ok(nodes @ 1..) => Ok(nodes),
        _ => Err("give a whole number from 1, such as 100000".to_owned()),
    }
}

fn threads(text: &str) -> Result<usize, String> {
    match text.trim().parse() {
        Ok(threads @ 1..=Limits::MAX_THREADS) => Ok(threads),
        _ => Err(format!("give a whole number from 1 to {}", Limits::MAX_THREADS)),
    }
}

/// The value of `--memory`.
///
/// # Errors
/// If it is no size, or too small.
pub fn memory_bytes(text: &str) -> Result<usize, String> {
    let text = text.trim().to_ascii_lowercase();
    let (digits, unit) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let scale = match unit.trim() {
        "" | "m" | "mb" | "mib" => 1,
        "g" | "gb" | "gib" => 1024,
        _ => 0,
    };
    match digits.parse().map(|number: u64| number.saturating_mul(scale)) {
        Ok(mebibytes @ 1..=MAX_MEBIBYTES) => {
            Ok(usize::try_from(mebibytes << 20).unwrap_or(usize::MAX))
        }
        _ => {
            Err(format!("give a whole number of MiB from 1 to {MAX_MEBIBYTES}, or one such as 2G"))
        }
    }
}
