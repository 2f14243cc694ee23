//! The questions before a series begins.

use ttt_core::{Board, Level, Player, Rule, Rules};
use ttt_play::{
    Caption, Name, Opponent, PRESETS, Phrase, Points, Preset, Profile, Rows, Series, Settings,
    describe_level, explain, family,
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
                Caption::AskLevel.into(),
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
    Family,
}

/// The board, and whether the player has asked for club play. Positions are on offer if it is
/// said how their rows count.
pub(super) fn choose_board(screen: &Screen, positions: Option<Rows>) -> Result<(Board, bool)> {
    let family = (Caption::BoardInFamily, Start::Family);
    let more: &[_] = match positions {
        Some(_) => &[
            (Caption::BoardFromPosition, Start::Position),
            (Caption::BoardForClub, Start::Club),
            family,
        ],
        None => &[(Caption::BoardWithRule, Start::Club), family],
    };
    Ok(match choose_start(screen, Caption::AskBoard, Rules::default(), more)? {
        Start::Empty(rules) => (Board::new(rules), false),
        Start::Family => (Board::new(choose_in_family(screen)?), false),
        Start::Club => match choose_start(screen, Caption::AskClubBoard, Rules::GOMOKU, &[])? {
            Start::Empty(rules) => (Board::new(club::choose_rule(screen, rules)?), true),
            _ => unreachable!("only boards were on offer"),
        },
        _ => match ask_for_game(screen, positions.unwrap_or_default())? {
            Some(series) => (series.board().clone(), false),
            None => choose_board(screen, positions)?,
        },
    })
}

fn choose_in_family(screen: &Screen) -> Result<Rules> {
    let choice = |Preset { name, rules, .. }| {
        Choice::new(rules.rule(), Phrase::AboutRule { rule: rules.rule() }, rules).named(name)
    };
    let choices: Vec<_> = family().map(choice).collect();
    screen.choose(Caption::AskFamily, &choices, &Rules::usual(Rule::Ultimate), typed_board)
}

/// A board that is typed in place of a line of a menu. A bare number would be taken for such a line.
fn typed_board(text: &str) -> Option<Rules> {
    text.parse().ok().filter(|_| text.contains(|c: char| !c.is_ascii_digit()))
}

/// Offers the usual boards, one of the player's own, and `more`.
fn choose_start(
    screen: &Screen,
    title: Caption,
    default: Rules,
    more: &[(Caption, Start)],
) -> Result<Start> {
    let presets =
        PRESETS.iter().map(|it| (it.name.clone(), it.rules.into(), Start::Empty(it.rules)));
    let others = [(Caption::BoardOfYourOwn, Start::Custom)].iter().chain(more);
    let lines =
        presets.chain(others.map(|&(about, value)| (about.term(), Phrase::from(about), value)));
    let choices: Vec<_> =
        lines.map(|(name, about, value)| Choice::new(&name, about, value).named(name)).collect();
    let typed_size = |text: &str| typed_board(text).map(Start::Empty);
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
        screen.paragraph(Caption::AskForGame)?;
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
    let size: Rules = screen.ask(Caption::AskSize, |text| {
        folded(if text.is_empty() { "5" } else { text })
            .parse::<Rules>()
            .map_err(|error| explain(&error))
    })?;
    let (least, most) = (Rules::MIN_WIN_LENGTH, size.width().max(size.height()));
    screen.ask(
        format!("{} [{}]", Phrase::AskWinLength { least, most }, size.win_length()),
        |text| {
            if text.is_empty() {
                return Ok(size);
            }
            let length = folded(text)
                .parse()
                .map_err(|_| Phrase::NotAWinLength { least, most }.to_string())?;
            Rules::from_parts((size.width(), size.height()), Some(length), size.rule())
                .map_err(|error| explain(&error))
        },
    )
}

#[derive(Clone, Copy, PartialEq)]
enum Rival {
    Is(Opponent),
    Skill,
    OtherMark,
}

fn level_choice(level: Level, rules: Rules) -> Choice<Rival> {
    let Points { win, draw, .. } = Points::against(level);
    let text = format!("{win:>2} / {draw}   {}", describe_level(level, rules));
    Choice::new(level, text, Rival::Is(Opponent::Computer(level))).named(with_its_word(level))
}

/// A level's plain name and, if that is another, the word for it in `--level`.
fn with_its_word(level: Level) -> String {
    let name = Phrase::LevelName { level }.to_string();
    if name.eq_ignore_ascii_case(level.name()) { name } else { format!("{name} ({level})") }
}

/// `None` if the player would rather have the other mark than this one.
pub(super) fn choose_opponent(
    screen: &Screen,
    title: Phrase,
    (rules, profile): (Rules, &Profile),
    default: Opponent,
    mark: Option<Player>,
) -> Result<Option<Opponent>> {
    let (ladder, mut default) = (profile.ladder(rules), Rival::Is(default));
    let mut choices: Vec<_> = Level::ALL.iter().map(|&level| level_choice(level, rules)).collect();
    let step = ladder.level().map(Level::name).unwrap_or_default();
    let about = format!("{:9}{}", "", Phrase::Ladder);
    choices.push(
        Choice::new("ladder", about, Rival::Is(ladder))
            .named(format!("{} ({step})", Caption::TheLadder)),
    );
    let about = format!("{:9}{}", "", Caption::AnySkill);
    choices.push(Choice::new("skill", about, Rival::Skill).named(Caption::AnySkill.term()));
    match default {
        Rival::Is(Opponent::Ladder(_)) => default = Rival::Is(ladder),
        Rival::Is(Opponent::Computer(level)) if level.skill().is_some() => {
            choices.push(level_choice(level, rules))
        }
        _ => {}
    }
    choices.extend(mark.map(|mark| {
        let other = mark.opponent();
        Choice::new(other, Phrase::OtherMark { mark, other }, Rival::OtherMark)
    }));
    let named = |word: &str| word.parse().ok().map(Opponent::Computer).map(Rival::Is);
    let pick = |question, choices: &[Choice<Rival>], default| {
        screen.choose(Phrase::WithRewards { question }, choices, &default, named)
    };
    let mut rival = pick(title.into(), &choices, default)?;
    if rival == Rival::Skill {
        let skills: Vec<_> =
            Level::SKILLS.iter().map(|&skill| level_choice(skill, rules)).collect();
        rival = pick(
            Caption::AskSkill.into(),
            &skills,
            ladder.level().map(Opponent::Computer).map_or(rival, Rival::Is),
        )?;
    }
    Ok(if let Rival::Is(opponent) = rival { Some(opponent) } else { None })
}

fn ask_name(screen: &Screen, settings: &Settings, player: Player) -> Result<Option<Name>> {
    let question = Phrase::AskName { number: player.index() + 1, side: player };
    screen.ask(format!("{question} [{}]", settings.name(player)), |text| {
        (!text.is_empty())
            .then(|| text.parse::<Name>())
            .transpose()
            .map_err(|error| explain(&error))
    })
}
