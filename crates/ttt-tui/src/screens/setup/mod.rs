//! The form before a series, a change of level, a run of puzzles or an analysis.

mod club;
mod rivals;
mod screen;

use ttt_core::{Board, Level, Player, Rules};
use ttt_play::{
    Action, Caption, Door, First, Name, Opponent, PRESETS, Phrase, Preset, Profile, PuzzleKind,
    PuzzlePlan, Series, Settings, board_and_rule, explain, family, sentence, what_is_known,
};
use ttt_term::{fresh_seed, open_typed};

use self::club::{Club, ClubRow};
use self::rivals::Rivals;
use super::form::{Choice, Control, Entry};
use super::online::knock;
use crate::context::Context;
use crate::screen::Step;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Computer,
    TwoPlayers,
    Online,
    Puzzles,
    Analysis,
    /// The next game of the series, against another level.
    Rematch,
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Board,
    Size,
    WinLength,
    Level,
    Skill,
    Kind,
    First,
    Name(Player),
    OwnName,
    PlayAs,
    From,
    Moves,
    Seed,
    Club(ClubRow),
}

/// A row that cannot be accepted, and why.
type Refusal = (Row, String);

pub(super) struct Setup {
    purpose: Purpose,
    focus: usize,
    refusal: Option<Refusal>,
    /// `None` for a board of one's own.
    board: Choice<Option<Rules>>,
    size: Entry,
    win_length: Entry,
    rivals: Rivals,
    /// Until the player has chosen one, the opponent is the one that suits the board.
    is_suggested: bool,
    profile: Profile,
    kind: Choice<PuzzleKind>,
    previous_level: Option<Level>,
    first: Choice<First>,
    /// Against the computer the first is the person's, whichever mark they play.
    names: [Entry; 2],
    play_as: Choice<Player>,
    from: Entry,
    /// `None` for the length that suits the player.
    moves: Choice<Option<usize>>,
    seed: Entry,
    club: Club,
}

/// The lengths on offer, at `chosen` if that is among them.
fn lengths(kind: PuzzleKind, rules: Rules, chosen: Option<usize>) -> Choice<Option<usize>> {
    let lengths = kind.lengths(rules);
    let numbers = lengths.iter().map(|&moves| (moves.to_string(), Some(moves)));
    let usual = (Caption::UsualLength.to_string(), None);
    Choice::new([usual].into_iter().chain(numbers), chosen.filter(|it| lengths.contains(it)))
}

impl Setup {
    pub(super) fn new(purpose: Purpose, context: &Context) -> Self {
        let is_rematch = purpose == Purpose::Rematch;
        let mut settings =
            if is_rematch { context.series().settings().clone() } else { context.settings.clone() };
        let play_as =
            Choice::new([Player::X, Player::O].map(|mark| (mark, mark)), settings.play_as);
        let profile = context.session().profile().clone();
        let is_suggested = !is_rematch
            && [Opponent::Human, Settings::default().opponent, profile.suggestion(settings.rules)]
                .contains(&settings.opponent);
        let opponent = match purpose {
            Purpose::TwoPlayers | Purpose::Online => Opponent::Human,
            _ if is_suggested => profile.suggestion(settings.rules),
            _ => settings.opponent,
        };
        let kinds = PuzzleKind::menu().map(|(kind, about)| (about.term(), kind));
        settings.set_players(opponent, Player::X);

        let (rules, _) = board_and_rule(settings.rules);
        let named = |preset: Preset| (preset.name.to_string(), Some(preset.rules));
        let boards: Vec<_> = PRESETS.iter().cloned().chain(family()).map(named).collect();
        let board = Choice::new(
            boards.into_iter().chain([(Caption::YourOwn.to_string(), None)]),
            Some(rules),
        );
        let own = if board.value().is_none() { rules } else { Rules::new(10, 5).unwrap_or(rules) };
        let usual = if opponent == Opponent::Human { Caption::InTurn } else { Caption::CoinToss };
        let mut starters = vec![(Phrase::from(usual), First::Usual)];
        starters.extend(
            (opponent == Opponent::Human).then_some((Caption::CoinToss.into(), First::Random)),
        );
        starters.extend(
            [Player::X, Player::O].map(|side| (Phrase::Always { side }, First::Always(side))),
        );
        if purpose == Purpose::Online {
            let own = [
                (Caption::CoinToss, First::Usual),
                (Caption::You, First::Always(Player::X)),
                (Caption::TheFriend, First::Always(Player::O)),
            ];
            starters = own.map(|(name, first)| (name.into(), first)).into();
        }
        let first = Some(settings.first).filter(|first| starters.iter().any(|(_, it)| it == first));
        Self {
            purpose,
            focus: 0,
            refusal: None,
            board,
            size: Entry::new(format!("{}x{}", own.width(), own.height())),
            win_length: Entry::new(own.win_length()),
            rivals: Rivals::new(opponent),
            is_suggested,
            profile,
            kind: Choice::new(kinds, PuzzleKind::Mixed),
            previous_level: opponent.level().filter(|_| is_rematch),
            first: Choice::new(starters, first.unwrap_or_default()),
            names: [Player::X, Player::O].map(|player| Entry::new(settings.name(player))),
            play_as,
            from: Entry::new(Caption::EmptyBoard),
            moves: lengths(PuzzleKind::Mixed, rules, None),
            seed: Entry::new(Caption::AnySeed),
            club: Club::new(&settings),
        }
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = vec![Row::Board];
        if self.board.value().is_none() {
            rows.extend([Row::Size, Row::WinLength]);
        }
        let level = [Row::Level].into_iter().chain(self.rivals.is_skill().then_some(Row::Skill));
        match self.purpose {
            Purpose::Computer => {
                rows.extend(level.chain([Row::First, Row::OwnName, Row::PlayAs, Row::From]))
            }
            Purpose::TwoPlayers => {
                rows.extend([Row::Name(Player::X), Row::Name(Player::O), Row::First, Row::From])
            }
            Purpose::Online => rows.extend([Row::First, Row::From]),
            Purpose::Puzzles => {
                rows.push(Row::Kind);
                rows.extend(
                    self.kind
                        .value()
                        .is_made()
                        .then_some([Row::Moves, Row::Seed])
                        .into_iter()
                        .flatten(),
                );
            }
            Purpose::Analysis => rows.push(Row::From),
            Purpose::Rematch => return level.collect(),
        }
        let is_game =
            matches!(self.purpose, Purpose::Computer | Purpose::TwoPlayers | Purpose::Online);
        // A clock suits the classic board too, when the other player cannot be seen.
        let board = self
            .board
            .value()
            .filter(|&it| it != Rules::CLASSIC || self.purpose != Purpose::Online);
        rows.extend(self.club.rows(board, is_game).iter().copied().map(Row::Club));
        rows
    }

    fn control(&mut self, row: Row) -> (Phrase, &mut dyn Control) {
        let (label, control): (_, &mut dyn Control) = match row {
            Row::Board => (Caption::Board, &mut self.board),
            Row::Size => (Caption::Size, &mut self.size),
            Row::WinLength => (Caption::InARow, &mut self.win_length),
            Row::Level => (Caption::Level, &mut self.rivals.kind),
            Row::Skill => (Caption::Skill, &mut self.rivals.skill),
            Row::Kind => (Caption::Kind, &mut self.kind),
            Row::First => (Caption::Starter, &mut self.first),
            Row::Name(side) => return (Phrase::NameOf { side }, &mut self.names[side.index()]),
            Row::OwnName => (Caption::YourName, &mut self.names[0]),
            Row::PlayAs => (Caption::YouPlay, &mut self.play_as),
            Row::From => (Caption::From, &mut self.from),
            Row::Moves => (Caption::WinIn, &mut self.moves),
            Row::Seed => (Caption::Seed, &mut self.seed),
            Row::Club(row) => self.club.control(row),
        };
        (label.into(), control)
    }

    /// What the choice in a row means.
    fn remark(&self, row: Row) -> Option<String> {
        let rules = self.rules().ok();
        let remark = match (row, rules) {
            (Row::Board | Row::WinLength, Some(rules))
                if (row == Row::Board) == self.board.value().is_some() =>
            {
                let rule = rules.rule();
                let about = if rule.is_club() { rules.into() } else { Phrase::AboutRule { rule } };
                format!("{}\n{}", sentence(about), what_is_known(rules))
            }
            (Row::Club(row), _) => self.club.remark(row)?,
            (Row::Size, _) => {
                Phrase::AboutSize { least: Rules::MIN_SIDE, most: Rules::MAX_SIDE }.to_string()
            }
            (Row::From, _) => Caption::AboutFrom.to_string(),
            (Row::Level | Row::Skill, _) if (row == Row::Skill) == self.rivals.is_skill() => {
                let previous =
                    self.previous_level.map(|level| format!("\n{}", Phrase::LastAgainst { level }));
                self.rivals.describe(rules.unwrap_or_default(), &self.profile)?
                    + &previous.unwrap_or_default()
            }
            (Row::Kind, _) => sentence(PuzzleKind::menu().find(|it| it.0 == self.kind.value())?.1),
            _ => return None,
        };
        Some(remark)
    }

    fn size(&self) -> Result<Rules, Refusal> {
        self.size.text().parse::<Rules>().map_err(|error| (Row::Size, explain(&error)))
    }

    fn rules(&self) -> Result<Rules, Refusal> {
        let board = self.bare_board()?;
        let rules =
            if board.rule().is_club() { board.with_rule(self.club.chosen().0) } else { Ok(board) };
        rules.map_err(|error| (Row::Club(ClubRow::Rule), explain(&error)))
    }

    fn bare_board(&self) -> Result<Rules, Refusal> {
        if let Some(rules) = self.board.value() {
            return Ok(rules);
        }
        let size = self.size()?;
        let length = self.win_length.text().parse();
        let length = length.map_err(|_| (Row::WinLength, Caption::NotANumber.to_string()))?;
        Rules::rectangular(size.width(), size.height(), length)
            .map_err(|error| (Row::WinLength, explain(&error)))
    }

    fn name(&self, player: Player) -> Result<Option<Name>, Refusal> {
        let typed = self.names[player.index()].field.text().map(str::parse::<Name>);
        let row = if self.purpose == Purpose::Computer { Row::OwnName } else { Row::Name(player) };
        typed.transpose().map_err(|error| (row, explain(&error)))
    }

    /// What the row "From" gives, read in place of this series.
    fn start(&self, series: &Series) -> Result<Option<Board>, Refusal> {
        let opened = self.from.field.text().map(|_| open_typed(series, self.from.field.value()));
        let opened = opened.transpose().map_err(|error| (Row::From, error.to_string()))?;
        Ok(opened.map(|opened| opened.board().clone()))
    }

    fn submit(&self, context: &mut Context) -> Result<Step, Refusal> {
        let (rules, (_, start, clock, rows)) = (self.rules()?, self.club.chosen());
        if self.purpose != Purpose::Rematch {
            context.set_rows(rows);
        }
        let computer = self.rivals.opponent(rules, &self.profile);
        let opponent = match self.purpose {
            Purpose::Computer => computer,
            Purpose::TwoPlayers | Purpose::Online => Opponent::Human,
            Purpose::Rematch => {
                return Ok(Step::show(Action::NextAgainst(computer), context));
            }
            Purpose::Analysis => {
                // A game that goes on from the analysis board is against the usual opponent.
                let mut settings = Settings::new(rules, computer);
                (settings.rows, settings.seed) = (rows, fresh_seed());
                let board =
                    self.start(&Series::new(settings.clone()))?.unwrap_or(Board::new(rules));
                let series = Box::new(Series::from_board(settings, board));
                return Ok(Step::show(Action::OpenAnalysis(series), context));
            }
            Purpose::Puzzles => {
                let seed = self.seed.field.text().map(str::parse).transpose();
                let seed = seed.map_err(|_| (Row::Seed, Caption::NotASeed.to_string()))?;
                let kind = self.kind.value();
                if let Some(refusal) = kind.refusal(rules.rule()) {
                    return Err((Row::Kind, refusal.to_string()));
                }
                let mut plan = PuzzlePlan::asked_for(kind, rules, seed, fresh_seed());
                (plan.moves, plan.labels) = (self.moves.value(), context.settings.labels);
                context.settings.rules = rules;
                return Ok(Step::show(Action::OpenPuzzles(plan), context));
            }
        };
        let (x_name, o_name) = (self.name(Player::X)?, self.name(Player::O)?);
        let settings = &mut context.settings;
        settings.set_players(opponent, Player::X);
        settings.x_name = x_name.or(settings.x_name.take());
        settings.o_name = o_name.or(settings.o_name.take());
        (settings.rules, settings.first) = (rules, self.first.value());
        (settings.start, settings.clock) = (start, clock);
        settings.seed = settings.seed.wrapping_add(1);
        settings.set_players(opponent, self.play_as.value());
        let mut series = Series::new(settings.clone());
        if let Some(board) = self.start(&series)? {
            if opponent != Opponent::Human {
                settings.opponent = self.rivals.opponent(board.rules(), &self.profile);
            }
            series = Series::from_board(settings.clone(), board);
        }
        match self.purpose {
            Purpose::Online if series.outcome().is_some() => {
                Err((Row::From, Phrase::OverHere.to_string()))
            }
            Purpose::Online => Ok(Step::Open(knock(Door::Host((&series).into()), context))),
            _ => Ok(Step::show(Action::open(series), context)),
        }
    }
}
