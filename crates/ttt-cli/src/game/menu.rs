//! The questions before a series begins.

use ttt_core::{Level, Player, Rules};
use ttt_play::{
    Autosave, Name, Opponent, PRESETS, Points, Series, Settings, describe_level, describe_rules,
};

use crate::console::Choice;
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
    loop {
        match choose_item(screen, autosave.latest())? {
            Item::Computer => {
                settings.rules = choose_board(screen)?;
                let level =
                    choose_level(screen, "Which level?", settings.rules, Settings::DEFAULT_LEVEL)?;
                settings.opponent = Opponent::Computer(level);
                return Ok(Series::new(settings));
            }
            Item::TwoPlayers => {
                settings.opponent = Opponent::Human;
                settings.rules = choose_board(screen)?;
                screen.blank()?;
                settings.x_name = ask_name(screen, &settings, Player::X)?;
                settings.o_name = ask_name(screen, &settings, Player::O)?;
                return Ok(Series::new(settings));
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

fn choose_board(screen: &Screen) -> Result<Rules> {
    let choice = |name: &str, about: String, value| Choice {
        word: name.into(),
        text: format!("{name:<9}{about}"),
        value,
    };
    let mut choices: Vec<_> = PRESETS
        .iter()
        .map(|preset| choice(preset.name, describe_rules(preset.rules), Some(preset.rules)))
        .collect();
    choices.push(choice("Custom", "a size and win length of your own".to_owned(), None));
    // A bare number would be taken for a line of the menu.
    let typed_size = |text: &str| text.parse().ok().filter(|_| text.contains(['x', 'X'])).map(Some);
    match screen.choose("Which board?", &choices, &Some(Rules::default()), typed_size)? {
        Some(rules) => Ok(rules),
        None => ask_custom_board(screen),
    }
}

fn ask_custom_board(screen: &Screen) -> Result<Rules> {
    let size: Rules = screen.ask("Size, such as 5 or 9x4 [5]", |text| {
        if text.is_empty() { "5" } else { text }.parse()
    })?;
    let range = format!("{} to {}", Rules::MIN_WIN_LENGTH, size.width().max(size.height()));
    screen.ask(&format!("How many in a row, {range} [{}]", size.win_length()), |text| {
        if text.is_empty() {
            return Ok(size);
        }
        let length =
            text.parse().map_err(|_| format!("the win length is a number from {range}"))?;
        Rules::rectangular(size.width(), size.height(), length).map_err(|cause| cause.to_string())
    })
}

pub(super) fn choose_level(
    screen: &Screen,
    title: &str,
    rules: Rules,
    default: Level,
) -> Result<Level> {
    let choice = |&level: &Level| {
        let Points { win, draw, .. } = Points::against(level);
        let text = format!("{level:<11}{win:>2} / {draw}   {}", describe_level(level, rules));
        Choice { word: level.to_string(), text, value: level }
    };
    let choices: Vec<_> = Level::ALL.iter().map(choice).collect();
    screen.choose(&format!("{title} (points for a win / a draw)"), &choices, &default, |word| {
        word.parse().ok()
    })
}

fn ask_name(screen: &Screen, settings: &Settings, player: Player) -> Result<Option<Name>> {
    let question = format!(
        "Name of player {}, who is {player} [{}]",
        player.index() + 1,
        settings.name(player)
    );
    screen.ask(&question, |text| (!text.is_empty()).then(|| text.parse()).transpose())
}
