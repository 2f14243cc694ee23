//! Makes one certificate of those of the parts, with a small lemma for each position above them.

use std::io::Write;

use super::folder::Folder;
use super::parts::{Part, Tree};
use super::{LongProver, ProofError};
use crate::meter::Meter;
use crate::solver::certificate::steps::{Case, DONE, LEMMA, Step, Steps};
use crate::solver::certificate::{Halt, Layout, Thesis};
use crate::solver::driver::inquiry::Inquiry;
use crate::solver::freestyle::graph::Subgame;
use crate::{Board, Move};

pub(super) struct Joiner<'a> {
    pub(super) root: &'a Board,
    pub(super) thesis: Thesis,
    pub(super) folder: Option<&'a Folder>,
    pub(super) prover: &'a mut dyn LongProver,
    pub(super) meter: &'a Meter<'a>,
    pub(super) out: &'a mut dyn Write,
}

impl Joiner<'_> {
    /// Writes lemmas that prove the thesis about a part. False if a limit came first.
    pub(super) fn write(&mut self, part: &Part, tree: &Tree) -> Result<bool, ProofError> {
        let (board, Thesis { attacker, attacker_wins }) = (&part.board(self.root), self.thesis);
        if let Some(folder) = self.folder.filter(|_| tree.attacker_wins == Some(attacker_wins)) {
            return folder.copy_lemmas(&part.to_string(), self.out).map(|()| true);
        }
        let (mut steps, hero) = (Steps::new(board.rules(), 1), self.thesis.hero());
        let (moves, step) = if tree.after.is_empty() || board.is_over() {
            return self.write_afresh(board);
        } else if board.to_move() == hero {
            let mut inquiry =
                Inquiry::with_prover(self.root, self.meter, Box::new(&mut *self.prover));
            let answer =
                tree.resolve(board, attacker, true, &mut |it| inquiry.settle(it, attacker));
            drop(inquiry);
            match answer.and_then(|answer| answer.cell).filter(|it| tree.after.contains_key(it)) {
                Some(cell) => (vec![cell], steps.play(Some(cell), LEMMA)),
                None => return self.write_afresh(board),
            }
        } else if tree.is_heros_turn {
            // The side that was expected to succeed has failed, so few of its moves are parts.
            return self.write_afresh(board);
        } else {
            meet(board, &mut steps)
        };
        for cell in moves {
            if !self.write(&part.then(cell), tree.next(cell))? {
                return Ok(false);
            }
        }
        let mut bytes = Layout::new(board.rules()).statement_of(self.thesis, board);
        steps.put(step, &mut bytes);
        self.out.write_all(&bytes)?;
        Ok(true)
    }

    fn write_afresh(&mut self, board: &Board) -> Result<bool, ProofError> {
        match self.prover.certify(board, self.thesis, self.meter, self.out) {
            Ok(()) => Ok(true),
            Err(Halt::Interrupted) => Ok(false),
            Err(Halt::Io(cause)) => Err(cause.into()),
        }
    }
}

/// The foe's moves that need lemmas, and the step that meets all its moves with those.
fn meet(board: &Board, steps: &mut Steps) -> (Vec<Move>, Step) {
    match Vec::from_iter(board.blocks())[..] {
        [] => {}
        // A checker makes the block first, unless the step is the bare lemma.
        [block] => return (vec![block], steps.mirror(0, LEMMA)),
        _ => return (Vec::new(), DONE),
    }
    let (subgame, mut moves, mut cases) = (Subgame::of(board), Vec::new(), Vec::new());
    let symmetries = subgame.symmetries();
    for (number, &cell) in subgame.cells.iter().enumerate() {
        let least =
            symmetries.iter().map(|it| (usize::from(it.there.cells[number]), it.kind)).min();
        let step = match least.filter(|&(image, _)| image < number) {
            Some((_, kind)) => steps.mirror(kind, LEMMA),
            None => LEMMA,
        };
        moves.extend((step == LEMMA).then_some(cell));
        cases.push(Case::Answer(Some(cell), step));
    }
    (moves, steps.meet(&cases))
}
