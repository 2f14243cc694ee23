//! What the player is told of the keys.

use ratatui::crossterm::event::KeyCode;
use ttt_play::{Action, Branch, Caption, Choice, Edit, Phase, Place, Series, View};

use super::phases::{is_puzzle, takes_cells};
use crate::screens::reader::Help;
use crate::widgets::{Key, Picker};

const GAME: Help = &[
    &[
        Caption::HelpCursor,
        Caption::HelpCell,
        Caption::HelpHint,
        Caption::HelpPatterns,
        Caption::HelpValues,
        Caption::HelpUndo,
        Caption::HelpReview,
        Caption::HelpFiles,
        Caption::HelpResign,
        Caption::HelpNextGame,
        Caption::HelpLeaveGame,
    ],
    &[Caption::HelpShift, Caption::HelpPoints, Caption::HelpMarks],
];

const ONLINE: Help = &[
    &[
        Caption::HelpCursor,
        Caption::HelpCell,
        Caption::HelpProposals,
        Caption::HelpAnswer,
        Caption::HelpResign,
        Caption::HelpInvite,
        Caption::HelpReview,
        Caption::HelpLeaveGame,
    ],
    &[Caption::HelpShift, Caption::HelpMarks],
];

const REVIEW: Help = &[
    &[
        Caption::HelpStep,
        Caption::HelpErrors,
        Caption::HelpLines,
        Caption::HelpEnds,
        Caption::HelpRetry,
        Caption::HelpChoices,
        Caption::HelpAnalyse,
        Caption::HelpPractise,
        Caption::HelpPatterns,
        Caption::HelpLeaveReview,
    ],
    &[Caption::HelpStar, Caption::HelpNumbers, Caption::HelpGrades, Caption::HelpPlot],
];

const PUZZLE: Help = &[
    &[
        Caption::HelpCursor,
        Caption::HelpCell,
        Caption::HelpHint,
        Caption::HelpPatterns,
        Caption::HelpSolution,
        Caption::HelpAfterPuzzle,
        Caption::HelpRestart,
        Caption::HelpNextPuzzle,
        Caption::HelpLeavePuzzles,
    ],
    &[Caption::HelpShift],
];

const ANALYSIS: Help = &[
    &[
        Caption::HelpEitherSide,
        Caption::HelpCell,
        Caption::HelpBest,
        Caption::HelpWalk,
        Caption::HelpJump,
        Caption::HelpOtherLine,
        Caption::HelpPromote,
        Caption::HelpDeleteLine,
        Caption::HelpComment,
        Caption::HelpSaveTree,
        Caption::HelpRule,
        Caption::HelpOpenFile,
        Caption::HelpSetUp,
        Caption::HelpPlayOn,
        Caption::HelpHide,
        Caption::HelpLeaveAnalysis,
    ],
    &[Caption::HelpList, Caption::HelpShift],
];

const EDITOR: Help = &[
    &[
        Caption::HelpCycle,
        Caption::HelpChangeCell,
        Caption::HelpTurn,
        Caption::HelpClear,
        Caption::HelpDone,
        Caption::HelpLeaveEditor,
    ],
    &[Caption::HelpShift],
];

pub(super) fn help(phase: Phase, is_online: bool) -> Help {
    match phase {
        _ if is_online => ONLINE,
        Phase::Review | Phase::Line => REVIEW,
        Phase::Analysis => ANALYSIS,
        Phase::Editing => EDITOR,
        _ if is_puzzle(phase) => PUZZLE,
        _ => GAME,
    }
}

/// What to press next, where that may not be plain.
pub(super) fn tip(view: &View) -> Option<Caption> {
    Some(match view.phase {
        _ if view.room.is_some_and(|state| state.offer.is_some() || state.seat.is_none()) => {
            return None;
        }
        Phase::ToMove if view.board.mark_count() <= 1 => Caption::TipToMove,
        Phase::Over => Caption::TipOver,
        Phase::Refuted => Caption::TipRefuted,
        Phase::PuzzleOver => Caption::TipPuzzleOver,
        _ => return None,
    })
}

/// The row of keys at the foot.
pub(super) fn bar(view: &View, series: Option<&Series>, picker: &Picker) -> Vec<Key> {
    let values = ('v', if view.values.is_some() { Caption::ToHide } else { Caption::ToValues });
    let (mut keys, mut letters) = (Vec::new(), Vec::new());
    let open = |action, key: (char, Caption)| view.allows(&action).then_some(key);
    let names_a_pattern = view.comment.iter().any(|words| words.patterns().next().is_some());
    let better = |label| open(Action::Follow(Branch::Better), ('b', label));
    let caption = |(choice, _): &(Choice, _)| match choice {
        Choice::Stay => Caption::ToStay,
        Choice::Swap => Caption::ToSwap,
        _ => Caption::ToTwo,
    };
    let choices = ('1'..).zip(view.choices.iter().map(caption));
    match view.phase {
        Phase::Review => {
            keys.extend([(KeyCode::Left, Caption::ToBack), (KeyCode::Right, Caption::ToOn)]);
            keys.extend(
                view.allows(&Action::Finish).then_some((KeyCode::Char('f'), Caption::ToFinishNow)),
            );
            keys.extend(
                view.allows(&Action::Go(Place::LaterMistake))
                    .then_some((KeyCode::Down, Caption::ToNextError)),
            );
            letters.extend(
                better(Caption::ToBetter)
                    .into_iter()
                    .flat_map(|better| [('w', Caption::ToWhy), better]),
            );
            letters.extend(names_a_pattern.then_some(('i', Caption::ToPatterns)));
            letters.extend([('p', Caption::ToRetry), ('y', Caption::ToAnalyse)]);
            letters.extend(
                open(Action::Practise, ('z', Caption::ToPractise)).into_iter().chain([values]),
            );
        }
        Phase::Line => {
            keys.extend([(KeyCode::Left, Caption::ToBack), (KeyCode::Right, Caption::ToOn)]);
            letters.extend(open(Action::PlayOn, ('p', Caption::ToPlayOn)));
            letters.extend(
                view.review
                    .and(open(Action::Follow(Branch::Sequel), ('w', Caption::ToWhatFollows))),
            );
            letters.extend(
                better(Caption::ToBetterLine).into_iter().chain([('y', Caption::ToAnalyse)]),
            );
        }
        Phase::Analysis => {
            letters.extend([('u', Caption::ToBack), ('r', Caption::ToOn)]);
            letters.extend(open(Action::Go(Place::LaterLine), (']', Caption::ToOtherLine)));
            letters.extend(open(Action::Promote, ('p', Caption::ToPromote)));
            letters.extend([('m', Caption::ToComment), ('w', Caption::ToSave)]);
            letters.extend(open(Action::DeleteLine, ('x', Caption::ToDelete)));
            letters.push(('o', Caption::ToOpen));
            letters.extend(view.takes_moves.then_some(('t', Caption::ToBest)));
            letters.extend(open(Action::Edit(Edit::Begin), ('s', Caption::ToSetUp)));
            letters.extend(open(Action::PlayOn, ('n', Caption::ToPlayOn)));
            letters.extend([('z', Caption::ToRule), values]);
        }
        Phase::Editing => letters.extend([
            ('s', Caption::ToDone),
            ('t', Caption::ToTurn),
            ('x', Caption::ToClear),
            ('u', Caption::ToUndo),
        ]),
        _ if view.room.is_some() => {
            letters.extend(choices);
            let keys = [
                (Action::Agree(true), ('y', Caption::ToAccept)),
                (Action::Agree(false), ('z', Caption::ToDecline)),
                (Action::Next, ('n', Caption::ToRematch)),
                (Action::Review, ('w', Caption::ToReview)),
                (Action::OfferDraw, ('=', Caption::ToDraw)),
                (Action::Undo, ('u', Caption::ToUndo)),
                (Action::Resign, ('x', Caption::ToResign)),
                (Action::Look, ('p', Caption::ToInvite)),
            ];
            letters.extend(keys.into_iter().filter_map(|(action, key)| open(action, key)));
        }
        Phase::Choosing => {
            letters.extend(choices);
            letters.extend([
                ('t', Caption::ToHint),
                ('u', Caption::ToUndo),
                ('s', Caption::ToSave),
            ]);
        }
        Phase::Over => {
            letters.extend([('n', Caption::ToNextGame), ('w', Caption::ToReview)]);
            letters.extend(series.and_then(Series::level).map(|_| ('c', Caption::ToChangeLevel)));
            letters.extend([('u', Caption::ToUndo), ('s', Caption::ToSave)]);
        }
        phase if is_puzzle(phase) => {
            letters.push(('n', Caption::ToNextPuzzle));
            letters.extend(open(Action::Hint, ('t', Caption::ToHint)));
            letters.extend(open(Action::Resign, ('x', Caption::ToSolution)));
            letters.extend(open(Action::Follow(Branch::Sequel), ('w', Caption::ToStep)));
            letters.extend(open(Action::Analyse, ('y', Caption::ToAnalyse)));
            letters.extend(open(Action::Undo, ('u', Caption::ToStartAgain)));
            letters.push(('i', Caption::ToPatterns));
        }
        _ => letters.extend([
            ('t', Caption::ToHint),
            values,
            ('u', Caption::ToUndo),
            ('r', Caption::ToRedo),
            ('s', Caption::ToSave),
            ('x', Caption::ToResign),
        ]),
    }
    let leave = match view.phase {
        Phase::Editing => Caption::ToCancel,
        phase if phase.is_game() => Caption::ToMenu,
        _ => Caption::ToClose,
    };
    letters.extend([('?', Caption::ToHelp), ('q', leave)]);
    let key = |(letter, action)| {
        if takes_cells(view.phase) {
            picker.key(letter, action)
        } else {
            (KeyCode::Char(letter), action)
        }
    };
    keys.into_iter().chain(letters.into_iter().map(key)).collect()
}
