//! Which action each key and click asks for.

use ratatui::crossterm::event::KeyCode;
use ttt_play::{Action, Branch, Choice, Edit, Phase, Place};

use super::phases::{commands, is_puzzle, is_review};
use super::question::act;
use super::rule::RuleDialog;
use super::{comment, keys};
use crate::context::{Context, Notice};
use crate::input::Input;
use crate::screen::Step;
use crate::screens::files::{FileDialog, Transfer};
use crate::screens::online::Invitation;
use crate::screens::patterns::Patterns;
use crate::screens::reader::Reader;
use crate::screens::setup::{Purpose, Setup};
use crate::widgets::{Picked, Picker};

pub(super) fn handle(input: &Input, picker: &mut Picker, context: &mut Context) -> Step {
    let Some((phase, notation)) = context.session().view().map(|view| (view.phase, view.notation))
    else {
        return Step::Close;
    };
    let is_online = phase.is_game() && context.session().room().is_some();
    let picked = match (phase, input, input.shortcut()) {
        (Phase::Analysis, &Input::Row(node), _) => {
            return act(Action::Go(Place::Node(node)), context);
        }
        (Phase::Review | Phase::Line, &Input::Row(number), _) => {
            return act(Action::Go(Place::After(number)), context);
        }
        (Phase::Analysis, Input::Paste(text), _) if notation.parse(text.trim()).is_err() => {
            match context.read(text) {
                Ok(series) => {
                    return Step::show(Action::OpenAnalysis(Box::new(series)), context);
                }
                Err(error) => context.notice = Notice::error(error),
            }
            return Step::Stay;
        }
        (Phase::Analysis, _, Some(key @ (KeyCode::Home | KeyCode::End))) => Picked::Shortcut(key),
        (Phase::Choosing, _, Some(KeyCode::Char(digit @ '1'..='3'))) => {
            return act(Action::Choose(Choice::ALL[digit as usize - '1' as usize]), context);
        }
        (
            Phase::Review | Phase::Line | Phase::Choosing | Phase::PuzzleOver | Phase::NoPuzzle,
            _,
            key,
        ) => key.map_or(Picked::Nothing, Picked::Shortcut),
        // With no cell to type, letters need no Shift. Arrows still scroll a tall board.
        (Phase::Over, _, Some(key @ (KeyCode::Char(_) | KeyCode::Esc))) => Picked::Shortcut(key),
        _ => picker.handle(input, notation, commands(phase, is_online)),
    };
    if phase == Phase::Refuted {
        context.act(Action::Look);
    }
    match picked {
        Picked::Shortcut(KeyCode::Char('?') | KeyCode::F(1)) => {
            return Step::open(Reader::help(keys::help(phase, is_online)));
        }
        Picked::Shortcut(KeyCode::Char('i')) => return Step::open(Patterns::new(context)),
        Picked::Shortcut(KeyCode::Esc) => context.act(Action::Back),
        Picked::Shortcut(key) if is_review(phase) => in_review(key, context),
        Picked::Shortcut(key) if phase == Phase::Analysis => return in_analysis(key, context),
        Picked::Shortcut(key) if phase == Phase::Editing => in_editor(key, context),
        Picked::Shortcut(KeyCode::Char(letter)) if is_online => {
            return online(letter, phase, context);
        }
        Picked::Shortcut(KeyCode::Char(letter)) => return in_play(letter, phase, context),
        // Enter only clears a refutation, or it would play the wrong move again.
        Picked::Pointed(_) | Picked::Typed(_) if matches!(phase, Phase::Refuted | Phase::Over) => {}
        Picked::Pointed(cell) => {
            let action = context.session().view().map(|view| view.pick(cell));
            action.into_iter().for_each(|action| context.act(action));
        }
        Picked::Typed(Ok(action)) => context.act(action),
        Picked::Typed(Err(error)) => context.notice = Notice::error(error),
        Picked::Shortcut(_) | Picked::Nothing => {}
    }
    Step::Stay
}

fn online(letter: char, phase: Phase, context: &mut Context) -> Step {
    let is_asked = context.session().view().is_some_and(|view| view.allows(&Action::Agree(true)));
    match letter {
        '=' => act(Action::OfferDraw, context),
        'y' | 'z' if is_asked => act(Action::Agree(letter == 'y'), context),
        'p' => {
            let awaits_friend = context.session().room().is_some_and(|state| state.open);
            Step::open(Invitation { awaits_friend })
        }
        _ => in_play(letter, phase, context),
    }
}

fn in_play(letter: char, phase: Phase, context: &mut Context) -> Step {
    let action = match letter {
        't' => Action::Hint,
        'u' => Action::Undo,
        'x' => Action::Resign,
        'n' => Action::Next,
        'w' if is_puzzle(phase) => Action::Follow(Branch::Sequel),
        'y' => Action::Analyse,
        _ if is_puzzle(phase) => return Step::Stay,
        'r' => Action::Redo,
        'v' => Action::ToggleValues,
        'w' => Action::Review,
        's' => return Step::open(FileDialog::new(Transfer::Save)),
        'o' => return Step::open(FileDialog::new(Transfer::Load)),
        'c' if context.series().level().is_some() => {
            return Step::open(Setup::new(Purpose::Rematch, context));
        }
        _ => return Step::Stay,
    };
    act(action, context)
}

fn in_review(key: KeyCode, context: &mut Context) {
    context.act(match key {
        KeyCode::Left | KeyCode::Backspace => Action::Go(Place::Earlier),
        KeyCode::Right | KeyCode::Char(' ') => Action::Go(Place::Later),
        KeyCode::Home => Action::Go(Place::After(0)),
        KeyCode::End => Action::Go(Place::After(usize::MAX)),
        KeyCode::Up => Action::Go(Place::EarlierMistake),
        KeyCode::Down | KeyCode::Tab => Action::Go(Place::LaterMistake),
        KeyCode::Char('v') => Action::ToggleValues,
        KeyCode::Char('p') | KeyCode::Enter => Action::PlayOn,
        KeyCode::Char('w') => Action::Follow(Branch::Sequel),
        KeyCode::Char('b') => Action::Follow(Branch::Better),
        KeyCode::Char('y') => Action::Analyse,
        KeyCode::Char('z') => Action::Practise,
        KeyCode::Char('f') => Action::Finish,
        _ => return,
    });
}

fn in_analysis(key: KeyCode, context: &mut Context) -> Step {
    let Some(view) = context.session().view() else { return Step::Stay };
    let action = match (key, view.top.first()) {
        (KeyCode::Char('u'), _) => Action::Undo,
        (KeyCode::Char('r'), _) => Action::Redo,
        (KeyCode::Home, _) => Action::Go(Place::After(0)),
        (KeyCode::End, _) => Action::Go(Place::After(usize::MAX)),
        (KeyCode::Char('[') | KeyCode::BackTab, _) => Action::Go(Place::EarlierLine),
        (KeyCode::Char(']') | KeyCode::Tab, _) => Action::Go(Place::LaterLine),
        (KeyCode::Char('p'), _) => Action::Promote,
        (KeyCode::Char('x') | KeyCode::Delete, _) => Action::DeleteLine,
        (KeyCode::Char('t'), Some(best)) => Action::Play(best.cell),
        (KeyCode::Char('v'), _) => Action::ToggleValues,
        (KeyCode::Char('s'), _) => Action::Edit(Edit::Begin),
        (KeyCode::Char('n'), _) => Action::PlayOn,
        (KeyCode::Char('m'), _) => return comment::open(view.annotation),
        (KeyCode::Char('z'), _) => return Step::open(RuleDialog::new(view.board.rules().rule())),
        (KeyCode::Char('w'), _) => return Step::open(FileDialog::new(Transfer::Save)),
        (KeyCode::Char('o'), _) => return Step::open(FileDialog::new(Transfer::Analyse)),
        _ => return Step::Stay,
    };
    act(action, context)
}

fn in_editor(key: KeyCode, context: &mut Context) {
    context.act(match key {
        KeyCode::Char('s') => Action::Edit(Edit::Done),
        KeyCode::Char('t') => Action::Edit(Edit::Turn),
        KeyCode::Char('x') => Action::Edit(Edit::Clear),
        KeyCode::Char('u') => Action::Undo,
        _ => return,
    });
}
