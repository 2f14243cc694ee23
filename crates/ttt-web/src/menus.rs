//! What the dialogs show.

use serde_json::{Value as Json, json};
use ttt_core::{Level, Player, Rule};
use ttt_play::{
    Opponent, PRESETS, Phase, Phrase, Points, Profile, RULEBOOK, Series, Session, Settings, Start,
    counted, describe_level, describe_rules, sentence, what_is_known,
};

use crate::setup::rules_of;
use crate::storage::{Shelf, Storage, Stored};

/// The value of the field `level`.
fn level_field(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Ladder(_) => "ladder",
        other => other.level().map_or("", Level::name),
    }
}

pub(crate) fn choices(session: &Session, board: &str, win: &str, rule: &str) -> Json {
    let (read, profile) = (rules_of(board, win, rule), session.profile());
    let rules = read.clone().unwrap_or_default();
    let opponent = |opponent: Opponent| {
        let level = opponent.level()?;
        let Points { win, draw, .. } = Points::against(level);
        let (name, style, group) = match (opponent, level.skill()) {
            (Opponent::Ladder(_), _) => {
                (format!("ladder (now {level})"), Phrase::Ladder, "Your own strength")
            }
            (_, skill) => (
                level.to_string(),
                describe_level(level, rules),
                skill.map_or("Levels", |_| "Skills"),
            ),
        };
        let about = format!(
            "{} {} for a win, {draw} for a draw.",
            sentence(style),
            counted(win as usize, "point")
        );
        Some(
            json!({ "value": level_field(opponent), "name": name, "group": group, "about": about }),
        )
    };
    let levels = Level::ALL.iter().chain(Level::SKILLS).map(|&level| Opponent::Computer(level));
    let preset = |it: &ttt_play::Preset| json!({ "value": it.rules, "name": it.name.to_string(), "about": describe_rules(it.rules) });
    let settings = session.series().map_or(Settings::default(), |series| series.settings().clone());
    let name = |player: Player| {
        [&settings.x_name, &settings.o_name][player.index()].as_ref().map(|it| it.as_str())
    };
    json!({
        "presets": PRESETS.iter().map(preset).collect::<Vec<_>>(),
        "about": read.as_ref().map_or_else(sentence, |&rules| format!("{}. {}", describe_rules(rules), what_is_known(rules))),
        "opponents": std::iter::once(profile.ladder(rules)).chain(levels).filter_map(opponent).collect::<Vec<_>>(),
        "suggestion": level_field(profile.suggestion(rules)),
        "rulebook": RULEBOOK.iter().map(|(heading, text)| [heading, text].map(Phrase::to_string)).collect::<Vec<_>>(),
        "rules": Rule::ALL.iter().map(|&rule| [rule.to_string(), sentence(Phrase::AboutRule { rule })]).collect::<Vec<_>>(),
        "starts": Start::ALL.iter().map(|start| [start.to_string(), sentence(start.meaning())]).collect::<Vec<_>>(),
        "current": {
            "board": settings.rules.with_rule(Rule::Freestyle).ok(),
            "rule": settings.rules.rule().to_string(),
            "start": settings.start.to_string(),
            "clock": settings.clock.map(|clock| clock.to_string()),
            "rows": session.rows(),
            "level": level_field(settings.opponent),
            "side": settings.play_as,
            "x": name(Player::X),
            "o": name(Player::O),
        },
    })
}

pub(crate) fn scores(profile: &Profile, storage: &Storage<impl Shelf>) -> Json {
    let entry = |it: Stored, words: fn(&Series) -> Phrase| json!({ "key": it.key, "time": it.time, "text": words(&it.series).to_string() });
    let others = storage.unfinished().filter(|it| Some(it.key.as_str()) != storage.key());
    json!({
        "summary": profile.summary(),
        "unfinished": others.map(|it| entry(it, Series::summary)).collect::<Vec<_>>(),
        "past": storage.past().map(|it| entry(it, Series::result_in_brief)).collect::<Vec<_>>(),
        "reset_question": Phrase::ResetQuestion.to_string(),
    })
}

pub(crate) fn exports(session: &Session) -> Option<Json> {
    let view = session.view()?;
    let series = match view.phase {
        phase if phase.is_game() || matches!(phase, Phase::Review | Phase::Line) => {
            session.series()?.clone()
        }
        _ => {
            Series::from_board(Settings::new(view.game.rules(), Opponent::Human), view.game.clone())
        }
    };
    Some(json!({ "record": series.to_record(), "psq": series.to_psq(), "sgf": series.to_sgf() }))
}
