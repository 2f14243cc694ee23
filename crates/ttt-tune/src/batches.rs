//! Packs samples into the batches that `train/batches.py` reads: change both together.
//!
//! A batch has a fixed size, so that the trainer compiles one step. Its positions share a role, and
//! each takes whole blocks of cells. It has a lexicon of only the patterns that it uses.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use ttt_core::Rule;
use ttt_core::tuning::{Description, Lens, Version};

use crate::games::Game;
use crate::samples::{Sample, samples_of};

const POSITIONS: usize = 256;
const BLOCK: usize = 16;
const BLOCKS: usize = 2048;
const PATTERNS: usize = 1792;
/// So many games are shuffled together, which bounds the memory.
const GAMES_AT_ONCE: usize = 20_000;

/// With six in a line, self-play draws every game and learns that nothing matters. So some freestyle
/// games with five teach longer lines too. A prime keeps no step with the list of rules.
const GAMES_PER_LONGER_LESSON: usize = 7;

/// What a place in a block holds. It is 0 if there is no cell.
const CELL: u8 = 1;
const CANDIDATE: u8 = 2;

#[derive(Default)]
struct Batch {
    /// Each pattern in use, and where each is by its number.
    lexicon: Vec<Description>,
    places: Vec<Option<u16>>,
    /// For each cell.
    patterns: Vec<[u16; 4]>,
    distances: Vec<[u8; 2]>,
    kinds: Vec<u8>,
    /// For each block, its position.
    owners: Vec<u16>,
    /// For each position: the cell of its best move, or -1.
    best: Vec<i32>,
    /// For each position: its target, and the engine's own log-odds and rank of the best move.
    numbers: Vec<[f32; 3]>,
}

impl Batch {
    fn new(lexicon: &[Description]) -> Self {
        Self { places: vec![None; lexicon.len()], ..Self::default() }
    }

    fn has_room_for(&self, sample: &Sample) -> bool {
        let spots = &sample.scene.spots;
        let unknown = || {
            let numbers = spots.iter().flat_map(|spot| spot.patterns);
            numbers.filter(|number| self.places[usize::from(*number)].is_none()).count()
        };
        let room = PATTERNS - self.lexicon.len();
        self.best.len() < POSITIONS
            && self.kinds.len() + spots.len() <= BLOCKS * BLOCK
            && (4 * spots.len() <= room || unknown() <= room)
    }

    fn add(&mut self, Sample { scene, target, best }: &Sample, lexicon: &[Description]) {
        let start = self.kinds.len();
        for (place, spot) in scene.spots.iter().enumerate() {
            self.patterns.push(spot.patterns.map(|number| {
                *self.places[usize::from(number)].get_or_insert_with(|| {
                    self.lexicon.push(lexicon[usize::from(number)]);
                    self.lexicon.len() as u16 - 1
                })
            }));
            self.distances.push(spot.distances);
            self.kinds.push(if place < scene.moves.len() { CANDIDATE } else { CELL });
        }
        self.fill_blocks(self.kinds.len().div_ceil(BLOCK), self.best.len());
        self.best.push(best.map_or(-1, |best| (start + best) as i32));
        let rank = best.map(|best| scene.spots[best].rank);
        self.numbers.push([*target, scene.log_odds, rank.unwrap_or(0.0)]);
    }

    fn fill_blocks(&mut self, blocks: usize, owner: usize) {
        self.patterns.resize(blocks * BLOCK, [0; 4]);
        self.distances.resize(blocks * BLOCK, [0; 2]);
        self.kinds.resize(blocks * BLOCK, 0);
        self.owners.resize(blocks, owner as u16);
    }

    fn write(mut self, (role, mover): (usize, usize), output: &mut impl Write) -> io::Result<()> {
        let counts = [role, self.best.len()].map(|it| it as u32);
        self.fill_blocks(BLOCKS, POSITIONS - 1);
        self.lexicon.resize(PATTERNS, Description::default());
        self.best.resize(POSITIONS, -1);
        self.numbers.resize(POSITIONS, [0.0; 3]);
        let mut bytes: Vec<u8> = counts.iter().flat_map(|it| it.to_le_bytes()).collect();
        let traits = self.lexicon.iter().flat_map(|it| [it.traits[mover], it.traits[mover ^ 1]]);
        bytes.extend(traits.flatten().flat_map(u64::to_le_bytes));
        bytes.extend(self.lexicon.iter().map(|it| u8::from(it.is_idle)));
        bytes.extend(self.patterns.as_flattened().iter().flat_map(|it| it.to_le_bytes()));
        bytes.extend(self.distances.as_flattened());
        bytes.extend(self.kinds);
        bytes.extend(self.owners.iter().flat_map(|it| it.to_le_bytes()));
        bytes.extend(self.best.iter().flat_map(|it| it.to_le_bytes()));
        bytes.extend(self.numbers.as_flattened().iter().flat_map(|it| it.to_le_bytes()));
        output.write_all(&bytes)
    }
}

/// Writes the positions of `games`, shuffled, with what `engine` makes of each.
pub(crate) fn write(engine: &Version, games: &[Game], output: &mut impl Write) -> io::Result<()> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(0);
    for games in games.chunks(GAMES_AT_ONCE) {
        let (mut lenses, mut groups) = (HashMap::new(), BTreeMap::new());
        for (game, index) in games.iter().zip(0..) {
            let rules = game.opening.rules();
            let teaches_longer = index % GAMES_PER_LONGER_LESSON == 0
                && (rules.win_length(), rules.rule()) == (5, Rule::Freestyle);
            for is_longer in [false].into_iter().chain(teaches_longer.then_some(true)) {
                let lens = (lenses.entry((rules, is_longer)))
                    .or_insert_with(|| Lens::new(&game.opening, is_longer));
                for sample in samples_of(engine, lens, game) {
                    // A pattern's traits depend on the role, and on the side that has it.
                    let group = groups.entry((sample.scene.role, sample.scene.mover.index()));
                    group.or_insert_with(|| (lens.lexicon().to_vec(), Vec::new())).1.push(sample);
                }
            }
        }
        for (group, (lexicon, mut samples)) in groups {
            samples.shuffle(&mut dice);
            let mut batch = Batch::new(&lexicon);
            for sample in &samples {
                if !batch.has_room_for(sample) {
                    std::mem::replace(&mut batch, Batch::new(&lexicon)).write(group, output)?;
                }
                batch.add(sample, &lexicon);
            }
            batch.write(group, output)?;
        }
    }
    Ok(())
}
