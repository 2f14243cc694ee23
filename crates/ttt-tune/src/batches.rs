//! Packs samples into the batches that `train/batches.py` reads: change both together.
//!
//! A batch has a fixed size, so that the trainer compiles one step. Its positions share a role, and
//! each takes whole blocks of cells. It has a lexicon of only the patterns that it uses.

use std::collections::BTreeMap;
use std::io::{self, Write};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use ttt_core::tuning::Version;

use crate::games::Game;
use crate::samples::{Sample, samples_of};

const POSITIONS: usize = 256;
const BLOCK: usize = 16;
const BLOCKS: usize = 2048;
const PATTERNS: usize = 2304;
/// So many games are shuffled together, which bounds the memory.
const GAMES_AT_ONCE: usize = 20_000;

/// A prime, so that it keeps no step with the list of rules.
const GAMES_PER_LONGER_LESSON: usize = 3;

const IS_POOLED: u8 = 1;
const IS_CANDIDATE: u8 = 2;

#[derive(Default)]
struct Batch {
    /// The traits of each pattern in use, and where each is by its number.
    lexicon: Vec<[u64; 2]>,
    places: Vec<Option<u16>>,
    /// For each cell.
    patterns: Vec<[u16; 4]>,
    distances: Vec<[u8; 2]>,
    flags: Vec<u8>,
    /// For each block, its position.
    owners: Vec<u16>,
    /// For each position: the cell of its best move, or -1.
    best: Vec<i32>,
    /// For each position: its target, and the engine's own log-odds and rank of the best move.
    numbers: Vec<[f32; 3]>,
}

impl Batch {
    fn new(lexicon: &[[u64; 2]]) -> Self {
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
            && self.flags.len() + spots.len() <= BLOCKS * BLOCK
            && (4 * spots.len() <= room || unknown() <= room)
    }

    fn add(&mut self, Sample { scene, target, best }: &Sample, lexicon: &[[u64; 2]]) {
        let start = self.flags.len();
        for spot in &scene.spots {
            self.patterns.push(spot.patterns.map(|number| {
                *self.places[usize::from(number)].get_or_insert_with(|| {
                    self.lexicon.push(lexicon[usize::from(number)]);
                    self.lexicon.len() as u16 - 1
                })
            }));
            self.distances.push(spot.distances);
            let is_candidate = u8::from(spot.rank.is_some());
            self.flags.push((IS_POOLED * u8::from(spot.is_pooled)) | (IS_CANDIDATE * is_candidate));
        }
        self.fill_blocks(self.flags.len().div_ceil(BLOCK), self.best.len());
        self.best.push(best.map_or(-1, |best| (start + best) as i32));
        let rank = best.and_then(|best| scene.spots[best].rank);
        self.numbers.push([*target, scene.log_odds, rank.unwrap_or(0.0)]);
    }

    fn fill_blocks(&mut self, blocks: usize, owner: usize) {
        self.patterns.resize(blocks * BLOCK, [0; 4]);
        self.distances.resize(blocks * BLOCK, [0; 2]);
        self.flags.resize(blocks * BLOCK, 0);
        self.owners.resize(blocks, owner as u16);
    }

    fn write(mut self, role: usize, output: &mut impl Write) -> io::Result<()> {
        let counts = [role, self.best.len()].map(|it| it as u32);
        self.fill_blocks(BLOCKS, POSITIONS - 1);
        self.lexicon.resize(PATTERNS, [0; 2]);
        self.best.resize(POSITIONS, -1);
        self.numbers.resize(POSITIONS, [0.0; 3]);
        let mut bytes: Vec<u8> = counts.iter().flat_map(|it| it.to_le_bytes()).collect();
        bytes.extend(self.lexicon.as_flattened().iter().flat_map(|it| it.to_le_bytes()));
        bytes.extend(self.patterns.as_flattened().iter().flat_map(|it| it.to_le_bytes()));
        bytes.extend(self.distances.as_flattened());
        bytes.extend(self.flags);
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
        // A pattern's traits depend on the role, and on the side that has it.
        let mut groups = BTreeMap::new();
        for (game, index) in games.iter().zip(0..) {
            for sample in samples_of(engine, game, index % GAMES_PER_LONGER_LESSON == 0) {
                let scene = &sample.scene;
                let new_group = || (scene.lexicon(&game.opening), Vec::new());
                let group =
                    groups.entry((scene.role(), scene.mover.index())).or_insert_with(new_group);
                group.1.push(sample);
            }
        }
        for ((role, _), (lexicon, mut samples)) in groups {
            samples.shuffle(&mut dice);
            let mut batch = Batch::new(&lexicon);
            for sample in &samples {
                if !batch.has_room_for(sample) {
                    std::mem::replace(&mut batch, Batch::new(&lexicon)).write(role, output)?;
                }
                batch.add(sample, &lexicon);
            }
            batch.write(role, output)?;
        }
    }
    Ok(())
}
