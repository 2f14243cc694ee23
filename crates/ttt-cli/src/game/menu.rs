//! The questions before a series begins.

use ttt_core::{Board, Level, Player, Rules};
use ttt_play::{
    Autosave, Name, Opponent, PRESETS, Points, Preset, Series, Settings, describe_level,
    describe_rules,
};

use crate::console::{Choice, folded};
use crate::exit::{Exit, Result};
use crate::view::Screen;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Computer,
    TwoPlayers,
    Rulebook,
    Quit,
    Resume,
}

pub(super) fn choose_series(
    screen: &Screen,
    mut settings: Settings,
    autosave: &mut Autosave,
) -> Result<Series> {
    screen.greet()?;
    loop {
        match choose_item(screen, autosave.latest())? {
            item @ (Item::Computer | Item::TwoPlayers) => {
                let board = choose_board(screen)?;
                settings.rules = board.rules();
                if item == Item::Computer {
                    settings.opponent = Opponent::Computer(choose_level(screen, &mut settings)?);
                } else {
                    settings.opponent = Opponent::Human;
                    screen.blank()?;
                    settings.x_name = ask_name(screen, &settings, Player::X)?;
                    settings.o_name = ask_name(screen, &settings, Player::O)?;
                }
                let is_empty = board.mark_count() == 0;
                return Ok(if is_empty {
                    Series::new(settings)
                } else {
                    Series::from_board(settings, board)
                });
            }
            Item::Rulebook => screen.rulebook()?,
            Item::Quit => return Err(Exit::Goodbye),
            Item::Resume => match autosave.resume()? {
                Some(series) => return Ok(series),
                None => screen.refuse("that game has been taken up in another window")?,
            },
        }
    }
}

fn choose_item(screen: &Screen, unfinished: Option<Series>) -> Result<Item> {
    let choice =
        |word: &str, text: &str, value| Choice { word: word.into(), text: text.into(), value };
    let mut choices = vec![
        choice("computer", "Play against the computer", Item::Computer),
        choice("two", "Two players", Item::TwoPlayers),
        choice("rules", "Read the rulebook", Item::Rulebook),
        choice("q", "Quit", Item::Quit),
    ];
    // Last, so that the other items keep their numbers.
    let resume = |series: &Series| {
        choice("resume", &format!("Go on with {}", series.summary()), Item::Resume)
    };
    choices.extend(unfinished.as_ref().map(resume));
    let default = if unfinished.is_some() { Item::Resume } else { Item::Computer };
    let alias = |word: &str| ["help", "rulebook", "?"].contains(&word).then_some(Item::Rulebook);
    screen.choose("What would you like to do?", &choices, &default, alias)
}

#[derive(Clone, Copy, PartialEq)]
enum Start {
    Empty(Rules),
    Custom,
    Position,
}

fn choose_board(screen: &Screen) -> Result<Board> {
    let choice = |name: &str, about: &str, value| Choice {
        word: name.into(),
        text: format!("{name:<10}{about}"),
        value,
    };
    let preset = |preset: &Preset| {
        choice(preset.name, &describe_rules(preset.rules), Start::Empty(preset.rules))
    };
    let mut choices: Vec<_> = PRESETS.iter().map(preset).collect();
    choices.push(choice("Custom", "a size and win length of your own", Start::Custom));
    choices.push(choice("Position", "go on from a position or a list of moves", Start::Position));
    // A bare number would be taken for a line of the menu.
    let typed_size =
        |text: &str| text.parse().ok().filter(|_| text.contains('x')).map(Start::Empty);
    match screen.choose("Which board?", &choices, &Start::Empty(Rules::default()), typed_size)? {
        Start::Empty(rules) => Ok(Board::new(rules)),
        Start::Custom => ask_custom_board(screen).map(Board::new),
        Start::Position => ask_position(screen),
    }
}

fn ask_position(screen: &Screen) -> Result<Board> {
    loop {
        screen.paragraph(
            "Type or paste a position, some moves or a file's name, and then an empty line.",
        )?;
        let text = screen.ask_for_lines()?;
        if text.is_empty() {
            return choose_board(screen);
        }
        match Series::new(Settings::default()).open_in_place_of(&text) {
            Ok(series) => return Ok(series.board().clone()),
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

fn levels(rules: Rules) -> Vec<Choice<Option<Level>>> {
    let choice = |&level: &Level| {
        let Points { win, draw, .. } = Points::against(level);
        let text = format!("{level:<11}{win:>2} / {draw}   {}", describe_level(level, rules));
        Choice { word: level.to_string(), text, value: Some(level) }
    };
    Level::ALL.iter().map(choice).collect()
}

fn pick_level(
    screen: &Screen,
    title: &str,
    choices: &[Choice<Option<Level>>],
    default: Level,
) -> Result<Option<Level>> {
    let title = format!("{title} (points for a win / a draw)");
    screen.choose(&title, choices, &Some(default), |word| word.parse().ok().map(Some))
}

/// The last line of this menu swaps the marks, so that nobody is asked which they want.
fn choose_level(screen: &Screen, settings: &mut Settings) -> Result<Level> {
    loop {
        let (mut choices, other) = (levels(settings.rules), settings.play_as.opponent());
        let text = format!("You are {}; play as {other} instead", settings.play_as);
        choices.push(Choice { word: other.to_string(), text, value: None });
        match pick_level(screen, "Which level?", &choices, Settings::DEFAULT_LEVEL)? {
            Some(level) => return Ok(level),
            None => settings.play_as = other,
        }
    }
}

pub(super) fn choose_next_level(screen: &Screen, rules: Rules, previous: Level) -> Result<Level> {
    let title = format!("The last game was at level {previous}. Which now?");
    Ok(pick_level(screen, &title, &levels(rules), previous)?.unwrap_or(previous))
}

fn ask_name(screen: &Screen, settings: &Settings, player: Player) -> Result<Option<Name>> {
    let question = format!(
        "Name of player {}, who is {player} [{}]",
        player.index() + 1,
        settings.name(player)
    );
    screen.ask(&question, |text| (!text.is_empty()).then(|| text.parse()).transpose())
}
