//! The fields of a form or a link, and what they start.

use std::error::Error;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ttt_core::{Board, Player, Rule, Rules};
use ttt_play::{
    Caption, First, Name, Opponent, Phrase, Profile, PuzzleKind, PuzzlePlan, Rows, Series,
    Settings, TimeControl, explain,
};
use ttt_record::{Link, plain_form, quoted, read_moves};

/// The value of `level` for a friend at another device.
pub(crate) const ONLINE: &str = "online";

/// All are text, and an empty one takes its default. `docs/reference/links.md` lists them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub(crate) struct Setup {
    pub(crate) view: String,
    pub(crate) board: String,
    pub(crate) win: String,
    pub(crate) rule: String,
    pub(crate) start: String,
    pub(crate) clock: String,
    pub(crate) level: String,
    pub(crate) side: String,
    pub(crate) first: String,
    pub(crate) x: String,
    pub(crate) o: String,
    pub(crate) started: String,
    pub(crate) position: String,
    pub(crate) moves: String,
    pub(crate) at: String,
    pub(crate) kind: String,
    pub(crate) length: String,
    pub(crate) puzzle: String,
    pub(crate) seed: String,
    pub(crate) nodes: String,
}

pub(crate) fn field<T: FromStr<Err: Error + 'static>>(
    name: Caption,
    text: &str,
) -> Result<Option<T>, String> {
    let explain = |cause: T::Err| {
        Phrase::BadField { field: name, typed: quoted(text), cause: explain(&cause) }.to_string()
    };
    (!text.trim().is_empty()).then(|| text.trim().parse().map_err(explain)).transpose()
}

fn number(name: Caption, text: &str) -> Result<Option<u64>, String> {
    field(name, &plain_form(text)).map_err(|_| Phrase::NotWhole { field: name }.to_string())
}

pub(crate) fn rules_of(board: &str, win: &str, rule: &str) -> Result<Rules, String> {
    let size: Option<Rules> = field(Caption::FieldBoard, &plain_form(board))?;
    let rule: Rule = field(Caption::FieldRule, rule)?.or(size.map(Rules::rule)).unwrap_or_default();
    let size = size.unwrap_or(if rule.is_club() { Rules::default() } else { Rules::usual(rule) });
    // Where the length only follows from the size, a game of its own knows better.
    let usual = (rule.is_club() || board.contains(':')).then_some(size.win_length());
    let length = number(Caption::FieldWinLength, win)?.map(|n| n.min(999) as usize).or(usual);
    let rules = Rules::from_parts((size.width(), size.height()), length, rule);
    rules.map_err(|cause| explain(&cause))
}

impl Setup {
    pub(crate) fn of_link(link: &Link) -> Self {
        let field = |name| link.get(name).to_owned();
        Self {
            view: field("view"),
            board: field("board"),
            win: field("win"),
            rule: field("rule"),
            start: field("start"),
            clock: field("clock"),
            level: field("level"),
            side: field("side"),
            first: field("first"),
            x: field("x"),
            o: field("o"),
            started: field("started"),
            position: field("position"),
            moves: field("moves"),
            at: field("at"),
            kind: field("kind"),
            length: field("length"),
            puzzle: field("puzzle"),
            seed: field("seed"),
            nodes: field("nodes"),
        }
    }

    /// The first field that is wrong by itself, and why, in the words for a form.
    pub(crate) fn fault(&self) -> Option<(&'static str, String)> {
        fn fault<T: FromStr<Err: Error + 'static>>(text: &str) -> Option<String> {
            let text = Some(text.trim()).filter(|text| !text.is_empty())?;
            text.parse::<T>().err().map(|error| explain(&error))
        }
        let faults = [
            ("size", fault::<Rules>(&plain_form(&self.board))),
            ("win", rules_of(&self.board, &self.win, &self.rule).err()),
            ("x", fault::<Name>(&self.x)),
            ("o", fault::<Name>(&self.o)),
            ("clock", fault::<TimeControl>(&self.clock)),
            ("seed", number(Caption::FieldSeed, &self.seed).err()),
        ];
        faults.into_iter().find_map(|(name, fault)| Some((name, fault?)))
    }

    /// The opponent, the person's mark and the names, on a board.
    fn players(&self, profile: &Profile, rules: Rules) -> Result<Settings, String> {
        let opponent = match self.level.as_str() {
            "ladder" => profile.ladder(rules),
            level => field(Caption::FieldLevel, level)?.map_or(Opponent::Human, Opponent::Computer),
        };
        let mut settings = Settings::new(rules, Opponent::Human);
        settings.set_players(opponent, field(Caption::FieldSide, &self.side)?.unwrap_or(Player::X));
        (settings.x_name, settings.o_name) =
            (field(Caption::FieldName, &self.x)?, field(Caption::FieldName, &self.o)?);
        Ok(settings)
    }

    pub(crate) fn nodes(&self) -> Result<Option<u64>, String> {
        number(Caption::FieldLimitOnNodes, &self.nodes)
    }

    /// How many of the moves to show.
    pub(crate) fn place(&self) -> Result<usize, String> {
        Ok(number(Caption::FieldMoveToShow, &self.at)?
            .and_then(|at| at.try_into().ok())
            .unwrap_or(usize::MAX))
    }

    pub(crate) fn series(
        &self,
        profile: &Profile,
        rows: Rows,
        fresh_seed: u64,
    ) -> Result<Series, String> {
        let rules = rules_of(&self.board, &self.win, &self.rule)?;
        let starter: Option<Player> = field(Caption::FieldStarter, &self.started)?;
        let mut board = Board::with_starter(rules, starter.unwrap_or(Player::X));
        if !self.position.trim().is_empty() {
            let mut here = Settings::new(rules, Opponent::Human);
            here.rows = rows;
            let read = Series::new(here).open_in_place_of(|it| it.read_game(&self.position));
            board = read.map_err(|error| explain(error.cause()))?.board().clone();
        }
        board = match self.board.is_empty()
            && board.mark_count() == 0
            && !self.moves.is_empty()
            && rules.rule().is_club()
        {
            true => Series::from_text(&self.moves, None).map(|series| series.board().clone()),
            false => read_moves(board, &self.moves),
        }
        .map_err(|error| explain(error.cause()))?;

        let mut settings = self.players(profile, board.rules())?;
        settings.rows = rows;
        settings.start = field(Caption::FieldStart, &self.start)?.unwrap_or_default();
        settings.clock = field(Caption::FieldClock, &self.clock)?;
        settings.first = match self.first.as_str() {
            "random" => First::Random,
            side => field(Caption::FieldStarter, side)?.map_or(First::Usual, First::Always),
        };
        settings.seed = number(Caption::FieldSeed, &self.seed)?.unwrap_or(fresh_seed);
        // No coin is tossed for the analysis board.
        let is_plain = starter.is_none() && board == Board::new(rules) && self.view != "analysis";
        Ok(if is_plain { Series::new(settings) } else { Series::from_board(settings, board) })
    }

    pub(crate) fn puzzles(&self, fresh_seed: u64) -> Result<PuzzlePlan, String> {
        let kind = if self.kind.is_empty() { Ok(PuzzleKind::Mixed) } else { self.kind.parse() };
        let (kind, rules) = (
            kind.map_err(|cause| cause.to_string())?,
            rules_of(&self.board, &self.win, &self.rule)?,
        );
        if let Some(refusal) = kind.refusal(rules.rule()) {
            return Err(refusal.to_string());
        }
        let mut plan =
            PuzzlePlan::asked_for(kind, rules, number(Caption::FieldSeed, &self.seed)?, fresh_seed);
        plan.moves = number(Caption::FieldLength, &self.length)?.map(|n| n.min(999) as usize);
        plan.first = field(Caption::FieldPuzzle, &self.puzzle)?.map(Box::new);
        Ok(plan)
    }
}
