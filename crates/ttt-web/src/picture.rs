//! The session's view, as the JSON that `page/types.d.ts` describes.

use serde::Serialize;
use serde_json::{Value as Json, json};
use ttt_core::{Assessment, Board, Move, Player, Value};
use ttt_play::{
    Action, Message, Place, Series, Session, Tone, Topic, View, Words, describe_rules,
    describe_time, describe_variation, sentence,
};

use crate::address;
use crate::buttons::buttons;

/// What has been said since the player's last command.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Notice {
    text: String,
    is_error: bool,
    /// What a screen reader has yet to say. Unlike the text, it has the moves.
    pub(crate) news: String,
    pub(crate) warning: Option<String>,
}

impl Notice {
    pub(crate) fn clear(&mut self) {
        (self.text, self.is_error) = (String::new(), false);
    }

    pub(crate) fn add(&mut self, message: &Message) {
        let is_error = matches!(message.topic, Topic::Refusal | Topic::Failure);
        let words = match message.topic {
            Topic::Refusal
            | Topic::Failure
            | Topic::Move
            | Topic::FirstHeading
            | Topic::Heading => sentence(&message.words),
            _ => message.words.to_string(),
        };
        self.news += &format!("{words} ");
        if is_error
            || self.is_error
            || matches!(message.topic, Topic::FirstHeading | Topic::Heading)
        {
            self.clear();
        }
        // The board shows the moves, and the title the headings.
        if !matches!(message.topic, Topic::Move | Topic::FirstHeading | Topic::Heading) {
            (self.text, self.is_error) =
                (format!("{} {words}", self.text).trim().to_owned(), is_error);
        }
    }
}

fn side(player: Player) -> &'static str {
    ["x", "o"][player.index()]
}

fn words(words: &Words) -> Vec<Json> {
    let class = |tone| match tone {
        Tone::Side(player) => side(player),
        Tone::Good => "good",
        Tone::Bad => "bad",
        _ => "",
    };
    words.pieces().map(|(text, tone)| json!({ "text": text, "tone": class(tone) })).collect()
}

/// A cell has no JSON value of its own, since there may be 676 of them in each picture.
#[derive(Serialize)]
struct Cell {
    name: String,
    /// For a screen reader.
    label: String,
    mark: &'static str,
    /// What is written in an empty cell.
    note: String,
    /// Classes for the style sheet.
    looks: String,
}

fn cells(view: &View) -> Vec<Cell> {
    let (board, winning_line) = (view.board, view.board.winning_line());
    let cell = |place: Move| {
        let (mark, name) = (board.get(place), view.notation.name(place));
        let mut label =
            format!("{name}, {}", mark.map_or("empty".to_owned(), |mark| mark.to_string()));
        let (mut note, mut looks) = (String::new(), String::new());
        if let Some(worth) = view.values.iter().flatten().find(|worth| worth.cell == place) {
            (note, looks) = (worth.text.clone(), worth.value.to_string());
            label += &match (worth.value, &worth.text[1..]) {
                (Value::Unknown, _) => format!(", estimated {}%", worth.text),
                (value, "") => format!(", {value}, {}", worth.text),
                (value, moves) => format!(", {value} in {moves}, {}", worth.text),
            };
        }
        if let Some(foul) = board.foul(place) {
            looks = "forbidden".to_owned();
            label += &format!(", forbidden: {}", foul.meaning());
        }
        for (holds, look, words) in [
            (board.last_move() == Some(place), "last", "last move"),
            (winning_line.contains(&place), "won", "winning line"),
            (view.highlights.contains(&place), "lit", "pointed out"),
            (view.advice == Some(place), "advice", "the coach's move"),
        ] {
            if holds {
                (looks, label) = (format!("{looks} {look}"), format!("{label}, {words}"));
            }
        }
        Cell { name, label, mark: mark.map_or("", side), note, looks }
    };
    board.rules().cells().map(cell).collect()
}

/// The ends of the strokes to draw through the winning cells, as columns and rows.
fn strokes(board: &Board) -> Vec<[isize; 4]> {
    let won: Vec<_> =
        board.winning_line().iter().map(|it| (it.column() as isize, it.row() as isize)).collect();
    let mut strokes = Vec::new();
    for (across, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
        for &(x, y) in won.iter().filter(|&&(x, y)| !won.contains(&(x - across, y - down))) {
            let steps = (1..)
                .take_while(|step| won.contains(&(x + across * step, y + down * step)))
                .count() as isize;
            if steps + 1 >= board.rules().win_length() as isize {
                strokes.push([x, y, x + across * steps, y + down * steps]);
            }
        }
    }
    strokes
}

fn moves(view: &View) -> Vec<Json> {
    let entry = |(index, &cell): (usize, &Move)| {
        let reviewed = view.review.and_then(|review| review.moves().get(index));
        json!({
            "name": view.notation.name(cell),
            "side": view.game.get(cell).map(side),
            "grade": reviewed.map(|it| it.grade.to_string()),
            "sign": reviewed.map_or("", |it| it.grade.sign()),
            "score": reviewed.map(|it| it.score_for_x()),
            "proven": reviewed.is_some_and(|it| matches!(it.after, Assessment::Proven { .. })),
        })
    };
    view.game.history().iter().enumerate().map(entry).collect()
}

fn score(series: &Series) -> Vec<Json> {
    let score = series.score();
    let player = |player| json!({ "name": series.who(player).to_string(), "side": side(player), "count": score.wins(player) });
    let tally = |name, count| json!({ "name": name, "side": "", "count": count });
    let mut columns = vec![player(Player::X), tally("Draws", score.draws()), player(Player::O)];
    columns.extend(series.level().map(|_| tally("Points", score.points())));
    columns
}

/// Nothing, unless a game with a clock is on show.
pub(crate) fn clocks(session: &Session) -> Vec<Json> {
    let times = session.view().and_then(|view| view.clocks).into_iter().flatten();
    let running = session.series().and_then(Series::on_the_clock);
    let clock = |(time, player)| json!({ "side": side(player), "time": describe_time(time), "runs": running == Some(player) });
    times.zip([Player::X, Player::O]).map(clock).collect()
}

#[derive(Serialize)]
pub(crate) struct Picture {
    cells: Vec<Cell>,
    #[serde(flatten)]
    rest: Json,
}

pub(crate) fn draw(session: &Session, notice: &Notice, game_key: Option<&str>) -> Option<Picture> {
    let view = session.view()?;
    let (phase, rules) = (view.phase, view.board.rules());
    let is_game = phase.is_game();
    let top = view.top.iter().map(|variation| {
        let (lead, line) = describe_variation(variation, view.catalogue, view.notation);
        json!({ "cell": view.notation.name(variation.cell), "lead": lead.trim(), "line": line })
    });
    let rest = json!({
        "phase": format!("{phase:?}"),
        "is_game": is_game,
        "takes_moves": view.takes_moves,
        "can_step": view.allows(&Action::Go(Place::After(0))),
        "busy": session.job().is_some(),
        "width": rules.width(),
        "height": rules.height(),
        "rules": describe_rules(rules),
        "title": view.title,
        "status": words(&view.status),
        "activity": view.activity,
        "comment": view.comment,
        "legend": view.legend,
        "notice": notice,
        "strokes": strokes(view.board),
        "moves": moves(&view),
        "move_number": view.move_number,
        "top": top.collect::<Vec<_>>(),
        "score": session.series().filter(|_| is_game).map(score).unwrap_or_default(),
        "clocks": clocks(session),
        "buttons": buttons(session, &view),
        "address": address::of_view(&view, session.puzzle_plan()),
        "game_key": game_key,
    });
    Some(Picture { cells: cells(&view), rest })
}
