//! The questions before a series begins.

use ttt_core::{Board, Level, Player, Rules};
use ttt_play::{
    Name, Opponent, PRESETS, Phrase, Points, Preset, Profile, Rows, Series, Settings,
    describe_level, describe_rules,
};

use super::club;
use crate::console::{Choice, folded};
use crate::exit::Result;
use crate::view::Screen;

/// Asks for the board, and then for the level or the names.
pub(super) fn choose_series(
    screen: &Screen,
    mut settings: Settings,
    profile: &Profile,
) -> Result<Series> {
    let (board, is_club_play) = choose_board(screen, Some(settings.rows))?;
    settings.rules = board.rules();
    if is_club_play {
        club::choose_conduct(screen, &mut settings)?;
    }
    if settings.opponent == Opponent::Human {
        screen.blank()?;
        settings.x_name = ask_name(screen, &settings, Player::X)?;
        settings.o_name = ask_name(screen, &settings, Player::O)?;
    } else {
        // The last line of this menu swaps the marks, so that nobody is asked which they want.
        settings.opponent = loop {
            let (rules, mark) = (settings.rules, Some(settings.play_as));
            match choose_opponent(
                screen,
                "Which level?",
                (rules, profile),
                profile.suggestion(rules),
                mark,
            )? {
                Some(opponent) => break opponent,
                None => settings.play_as = settings.play_as.opponent(),
            }
        };
    }
    Ok(if board.mark_count() == 0 {
        Series::new(settings)
    } else {
        Series::from_board(settings, board)
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Start {
    Empty(Rules),
    Custom,
    Position,
    Club,
}

/// The board, and whether the player has asked for club play. Positions are on offer if it is
/// said how their rows count.
pub(super) fn choose_board(screen: &Screen, positions: Option<Rows>) -> Result<(Board, bool)> {
    let club = match positions {
        Some(_) => "renju and other rules, fair starts, a clock",
        None => "renju and other rules",
    };
    let mut more = vec![("Club", club, Start::Club)];
    if positions.is_some() {
        more.insert(0, ("Position", "go on from a position or a list of moves", Start::Position));
    }
    Ok(match choose_start(screen, "Which board?", Rules::default(), &more)? {
        Start::Empty(rules) => (Board::new(rules), false),
        Start::Club => match choose_start(screen, "Club play on which board?", Rules::GOMOKU, &[])?
        {
            Start::Empty(rules) => (Board::new(club::choose_rule(screen, rules)?), true),
            _ => unreachable!("only boards were on offer"),
        },
        _ => match ask_for_game(screen, positions.unwrap_or_default())? {
            Some(series) => (series.board().clone(), false),
            None => choose_board(screen, positions)?,
        },
    })
}

/// Offers the usual boards, one of the player's own, and `more`.
fn choose_start(
    screen: &Screen,
    title: &str,
    default: Rules,
    more: &[(&str, &str, Start)],
) -> Result<Start> {
    let choice = |name: &str, about: &str, value| Choice {
        word: name.into(),
        text: format!("{name:<10}{about}"),
        value,
    };
    let preset = |preset: &Preset| {
        choice(&preset.name.to_string(), &describe_rules(preset.rules), Start::Empty(preset.rules))
    };
    let mut choices: Vec<_> = PRESETS.iter().map(preset).collect();
    choices.push(choice("Custom", "a size and win length of your own", Start::Custom));
    choices.extend(more.iter().map(|&(name, about, value)| choice(name, about, value)));
    // A bare number would be taken for a line of the menu.
    let typed_size =
        |text: &str| text.parse().ok().filter(|_| text.contains('x')).map(Start::Empty);
    match screen.choose(title, &choices, &Start::Empty(default), typed_size)? {
        Start::Custom => ask_custom_board(screen).map(Start::Empty),
        other => Ok(other),
    }
}

/// `None` if the player gives nothing.
pub(super) fn ask_for_game(screen: &Screen, rows: Rows) -> Result<Option<Series>> {
    let mut blank = Series::new(Settings::default());
    blank.set_rows(rows);
    loop {
        screen.paragraph(
            "Type or paste a position, some moves or a file's name, and then an empty line.",
        )?;
        let text = screen.ask_for_lines()?;
        if text.is_empty() {
            return Ok(None);
        }
        match ttt_term::open_typed(&blank, &text) {
            Ok(series) => return Ok(Some(series)),
            Err(error) => screen.refuse(error)?,
        }
    }
}

fn ask_custom_board(screen: &Screen) -> Result<Rules> {
    let size: Rules = screen.ask("Size, such as 5 or 9x4 [5]", |text| {
        folded(if text.is_empty() { "5" } else { text }).parse()
    })?;
    let range = format!("{} to {}", Rules::MIN_WIN_LENGTH, size.width().max(size.height()));
    screen.ask(&format!("How many in a row, {range} [{}]", size.win_length()), |text| {
        if text.is_empty() {
            return Ok(size);
        }
        let length =
            folded(text).parse().map_err(|_| format!("the win length is a number from {range}"))?;
        Rules::rectangular(size.width(), size.height(), length).map_err(|cause| cause.to_string())
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Rival {
    Is(Opponent),
    Skill,
    OtherMark,
}

fn level_choice(level: Level, rules: Rules) -> Choice<Rival> {
    let Points { win, draw, .. } = Points::against(level);
    let text = format!("{level:<11}{win:>2} / {draw}   {}", describe_level(level, rules));
    Choice { word: level.to_string(), text, value: Rival::Is(Opponent::Computer(level)) }
}

/// `None` if the player would rather have the other mark than this one.
pub(super) fn choose_opponent(
    screen: &Screen,
    title: &str,
    (rules, profile): (Rules, &Profile),
    default: Opponent,
    mark: Option<Player>,
) -> Result<Option<Opponent>> {
    let choice = |word: &str, text: String, value| Choice { word: word.into(), text, value };
    let (ladder, mut default) = (profile.ladder(rules), Rival::Is(default));
    let mut choices: Vec<_> = Level::ALL.iter().map(|&level| level_choice(level, rules)).collect();
    let step = ladder.level().map(Level::name).unwrap_or_default();
    choices.push(choice(
        "ladder",
        format!("{:<20}{} ({step})", "ladder", Phrase::Ladder),
        Rival::Is(ladder),
    ));
    choices.push(choice(
        "skill",
        format!("{:<20}ten small steps, to choose from yourself", "a skill"),
        Rival::Skill,
    ));
    match default {
        Rival::Is(Opponent::Ladder(_)) => default = Rival::Is(ladder),
        Rival::Is(Opponent::Computer(level)) if level.skill().is_some() => {
            choices.push(level_choice(level, rules))
        }
        _ => {}
    }
    choices.extend(mark.map(|mark| {
        let other = mark.opponent();
        choice(
            &other.to_string(),
            format!("You are {mark}; play as {other} instead"),
            Rival::OtherMark,
        )
    }));
    let named = |word: &str| word.parse().ok().map(Opponent::Computer).map(Rival::Is);
    let pick = |title, choices: &[Choice<Rival>], default| {
        screen.choose(&format!("{title} (points for a win / a draw)"), choices, &default, named)
    };
    let mut rival = pick(title, &choices, default)?;
    if rival == Rival::Skill {
        let skills: Vec<_> =
            Level::SKILLS.iter().map(|&skill| level_choice(skill, rules)).collect();
        rival = pick(
            "Which skill?",
            &skills,
            ladder.level().map(Opponent::Computer).map_or(rival, Rival::Is),
        )?;
    }
    Ok(if let Rival::Is(opponent) = rival { Some(opponent) } else { None })
}

fn ask_name(screen: &Screen, settings: &Settings, player: Player) -> Result<Option<Name>> {
    let question = format!(
        "Name of player {}, who is {player} [{}]",
        player.index() + 1,
        settings.name(player)
    );
    screen.ask(&question, |text| (!text.is_empty()).then(|| text.parse()).transpose())
}
