//! Steps as they wait to be written, and their bytes.

use std::collections::HashMap;

use crate::hash::mix;
use crate::{Move, Rules};

/// Marks a word that stands for a step, and not for a number.
const WITHIN: u32 = 1 << 31;
const BUILT_IN: u32 = 3;
pub(in crate::solver) const DONE: Step = Step(WITHIN);
pub(in crate::solver) const LEMMA: Step = Step(WITHIN | 1);
pub(super) const POTENTIAL: Step = Step(WITHIN | 2);
const PASS: u32 = 3;
const MEET: u32 = 4;
const PAIR: u32 = 5;
const PAIRING: u32 = 6;
const MIRROR: u32 = 7;
const BLOCK: u32 = 8;
const SPLIT: u32 = 9;
/// With its count of cases added, if that is from 1 to 5.
const SHORT_MEET: u32 = 9;
const FIRST_MOVE: u32 = 15;
const UNPAIRED: u32 = u32::MAX;

/// Where a step lies among the words.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::solver) struct Step(u32);

pub(in crate::solver) enum Case {
    /// The answer to a move or a pass.
    Answer(Option<Move>, Step),
    /// The first move is no better than the second.
    Like(Move, Move),
}

pub(in crate::solver) struct Steps {
    rules: Rules,
    /// Each step is its count of words, and then the numbers and steps that it is written with.
    words: Vec<u32>,
    /// Steps by their hashes, so that most of those which come again are kept once.
    recent: Vec<u32>,
}

fn put_number(bytes: &mut Vec<u8>, number: usize) {
    let (end, mut rest) = (bytes.len(), number / 240);
    bytes.push((number % 240) as u8);
    while rest > 0 {
        bytes.insert(end, 240 + ((rest - 1) % 16) as u8);
        rest = (rest - 1) / 16;
    }
}

pub(super) fn put_bits(bytes: &mut Vec<u8>, bits: &[bool]) {
    let byte = |eight: &[bool]| eight.iter().rfold(0, |byte, &bit| byte << 1 | u8::from(bit));
    bytes.extend(bits.chunks(8).map(byte));
}

impl Steps {
    /// It finds again about so many `recent` steps.
    pub(in crate::solver) fn new(rules: Rules, recent: usize) -> Self {
        Self { rules, words: vec![0; BUILT_IN as usize], recent: vec![0; recent.max(1)] }
    }

    /// The steps that are added from now on are no less than this.
    pub(super) fn next(&self) -> Step {
        Step(WITHIN | self.words.len() as u32)
    }

    pub(super) fn words_since(&self, start: Step) -> usize {
        (self.next().0 - start.0) as usize
    }

    pub(super) fn forget_since(&mut self, start: Step) {
        self.words.truncate((start.0 - WITHIN) as usize);
    }

    fn place(&self, cell: Move) -> u32 {
        self.rules.place_of(cell) as u32
    }

    fn add(&mut self, words: &[u32]) -> Step {
        let start = self.words.len();
        self.words.push(words.len() as u32);
        self.words.extend(words);
        let hash = words.iter().fold(1, |hash, &word| mix(hash, word.into()));
        let slot = (hash >> 32) as usize % self.recent.len();
        let slot = &mut self.recent[slot];
        // What is there may have been forgotten, but the same words are always the same step.
        let (old, new) = self.words.split_at(start);
        match old.get(*slot as usize..).is_some_and(|old| old.starts_with(new)) {
            true => self.words.truncate(start),
            false => *slot = start as u32,
        }
        Step(WITHIN | *slot)
    }

    pub(in crate::solver) fn play(&mut self, cell: Option<Move>, next: Step) -> Step {
        self.add(&[cell.map_or(PASS, |cell| FIRST_MOVE + self.place(cell)), next.0])
    }

    pub(in crate::solver) fn meet(&mut self, cases: &[Case]) -> Step {
        let mut words = match cases.len() as u32 {
            count @ 1..=5 => vec![SHORT_MEET + count],
            count => vec![MEET, count],
        };
        for case in cases {
            match *case {
                Case::Answer(cell, step) => {
                    words.extend([cell.map_or(0, |it| 2 + self.place(it)), step.0])
                }
                Case::Like(cell, better) => words.extend([1, self.place(cell), self.place(better)]),
            }
        }
        self.add(&words)
    }

    pub(super) fn pair(&mut self, cells: &[Move], next: Step) -> Step {
        let mut words = vec![if next == DONE { PAIRING } else { PAIR }, cells.len() as u32 / 2];
        words.extend(cells.iter().map(|&cell| self.place(cell)));
        words.extend((next != DONE).then_some(next.0));
        self.add(&words)
    }

    /// The `lines` are given by their places in the layout.
    pub(super) fn split(&mut self, cells: &[Move], lines: &[usize], next: Step) -> Step {
        let mut words = vec![SPLIT, (cells.len() + lines.len()) as u32];
        words.extend(cells.iter().map(|&cell| self.place(cell)));
        words.extend(lines.iter().map(|line| (self.rules.cell_count() + line) as u32));
        words.push(next.0);
        self.add(&words)
    }

    pub(in crate::solver) fn mirror(&mut self, image: u8, next: Step) -> Step {
        self.add(&[MIRROR, image.into(), next.0])
    }

    pub(super) fn block(&mut self, next: Step) -> Step {
        self.add(&[BLOCK, next.0])
    }

    /// Adds the bytes of a lemma's step, and of all that it rests on.
    pub(in crate::solver) fn put(&self, step: Step, bytes: &mut Vec<u8>) {
        let (numbers, partners) = (HashMap::new(), vec![UNPAIRED; self.rules.cell_count()]);
        Encoder { steps: self, bytes, numbers, count: 0, pairing: Vec::new(), partners }.put(step);
    }
}

struct Encoder<'a> {
    steps: &'a Steps,
    bytes: &'a mut Vec<u8>,
    /// For each step that is written, how many were before it.
    numbers: HashMap<Step, usize>,
    count: usize,
    pairing: Vec<[u32; 2]>,
    /// For each first cell of a pair that is still to be written, the second.
    partners: Vec<u32>,
}

impl Encoder<'_> {
    fn put(&mut self, step: Step) {
        let start = (step.0 - WITHIN) as usize;
        if start < BUILT_IN as usize {
            return put_number(self.bytes, start);
        }
        let words = &self.steps.words[start + 1..][..self.steps.words[start] as usize];
        // A last move is no longer than a reference to it.
        if let Some(number) = self.numbers.get(&step).filter(|_| words[1..] != [DONE.0]) {
            let first = FIRST_MOVE as usize + self.steps.rules.cell_count();
            return put_number(self.bytes, first + self.count - 1 - number);
        }
        if let [PAIRING, _, cells @ ..] = words {
            self.put_pairing(cells.as_chunks().0);
        } else {
            for &word in words {
                if word >= WITHIN {
                    self.put(Step(word))
                } else {
                    put_number(self.bytes, word as usize)
                }
            }
        }
        self.numbers.insert(step, self.count);
        self.count += 1;
    }

    fn put_pairing(&mut self, pairs: &[[u32; 2]]) {
        put_number(self.bytes, PAIRING as usize);
        let Self { bytes, pairing, partners, .. } = self;
        pairs.iter().for_each(|&[first, second]| partners[first as usize] = second);
        let mut take = |&[first, second]: &[u32; 2]| {
            let is_due = partners[first as usize] == second;
            if is_due {
                partners[first as usize] = UNPAIRED;
            }
            is_due
        };
        let is_kept = Vec::from_iter(pairing.iter().map(&mut take));
        put_bits(bytes, &is_kept);
        let mut is_kept = is_kept.into_iter();
        pairing.retain(|_| is_kept.next() == Some(true));
        put_number(bytes, pairs.len() - pairing.len());
        for pair in pairs.iter().filter(|pair| take(pair)) {
            pair.iter().for_each(|&cell| put_number(bytes, cell as usize));
            pairing.push(*pair);
        }
    }
}
