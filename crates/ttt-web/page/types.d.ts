// Generated from the Rust in ../src by `UPDATE_TYPES=1 cargo test -p ttt-web --lib`.

export type Arrival = { seed: number,
/**
 * The games to go on with, best first: this tab's own, and the latest of any tab.
 */
games: Array<string>, rows: string | null,
/**
 * What the first release has left in `localStorage`.
 */
release: Record<string, string>, };

export type Bookmark = {
/**
 * The game in hand. Here and in an overlay, a game is its id, or else its whole record.
 */
game: string, overlay: Overlay | null, };

export type Button = { label: string, key: string, command: Command, question: string | null, pressed: boolean | null, primary: boolean, };

export type Cell = { name: string,
/**
 * For a screen reader.
 */
label: string, mark: string,
/**
 * What is written in an empty cell.
 */
note: string,
/**
 * Its number in a line of play, and whose move that is.
 */
step: [number, string] | null,
/**
 * Classes for the style sheet.
 */
looks: string, };

export type Choices = { presets: Array<Offer>, about: string, opponents: Array<Offer>, suggestion: string, rulebook: Array<[string, string]>,
/**
 * For the board on show.
 */
patterns: Array<Pattern>,
/**
 * Each kind of puzzle, with what it is and the lengths that it has on this board.
 */
puzzles: Array<[string, string, Array<number>]>,
/**
 * Each name, and what it means.
 */
rules: Array<[string, string]>, starts: Array<[string, string]>,
/**
 * The fields as the game in hand has them.
 */
current: Setup, rows: string, };

export type Clock = { side: string, time: string, runs: boolean, };

export type Command = { "play": string } | { "choose": string } | "hint" | "values" | "undo" | "redo" | "resign" | "look" | "next" | "review" | "analyse" | "practise" | "finish" | "play-on" | "back" | "sequel" | "better" | "earlier" | "later" | "later-error" | { "go-to": number } | "set-up" | "clear" | "turn" | "done" | { "go-to-node": number } | "earlier-line" | "later-line" | "promote" | "delete-line" | { "comment": string } | { "rule": string } | { "start": Partial<Setup> } | { "link": string } | { "open": string } | { "paste": string } | { "pick": number } | { "reopen": Overlay } | { "open-game": string } | { "delete": string } | "catch-up" | { "not-stored": string } | "reset" | "undo-reset" | { "rows": string };

export type FilePage = { games: Array<GameInFile>, has_more: boolean, is_export: boolean, };

export type GameInFile = { number: number,
/**
 * Who played, or why the game cannot be read.
 */
text: string, day: string, };

export type ListedGame = { id: string, text: string, day: string, delete: Question, };

export type ListedMove = { name: string, side: string,
/**
 * Goes to the position after it.
 */
command: Command, grade: string | null, sign: string, score: number | null, proven: boolean, is_aside: boolean, has_comment: boolean,
/**
 * The first moves of the lines that begin in its place, each with the way there.
 */
others: Array<[string, Command]>, };

export type Notice = { text: string, is_error: boolean,
/**
 * What a screen reader has yet to say. Unlike the text, it has the moves.
 */
news: string, warning: string | null, };

export type Offer = { value: string, name: string, group: string, about: string, };

export type Overlay = { "review": { game: string, at: number, } } | { "analysis": { game: string, node: number, } } | { "link": string };

export type Pattern = { kind: string, name: string, about: string, rows: Array<string>, };

export type Picture = { phase: string, is_game: boolean, takes_moves: boolean, can_step: boolean, busy: boolean, width: number, height: number, rules: string, title: string, status: Array<Piece>, activity: string | null, comment: string | null, legend: string | null, notice: Notice,
/**
 * What to show of the comment or the notice.
 */
words: Array<Piece>, position: string, cells: Array<Cell>, strokes: Array<[number, number, number, number]>, moves: Array<ListedMove>, move_number: number, study: Study | null, top: Array<TopMove>, score: Array<Tally>, clocks: Array<Clock>, buttons: [Array<Button>, Array<Button>], bookmark: Bookmark, };

export type Piece = { text: string,
/**
 * A class for the style sheet.
 */
tone: string,
/**
 * The pattern that it is the name of.
 */
pattern: string | null, };

export type Query = { opponent: string, board: string, result: string, since: string, until: string, page: number, };

export type Question = { question: string, command: Command, };

export type Reply = {
/**
 * Why nothing has changed.
 */
error: string | null,
/**
 * What has been done to the library.
 */
said: string | null,
/**
 * Nothing has changed yet. On a yes, the page sends the question's command.
 */
ask: Question | null,
/**
 * Nothing has changed yet, since the file has several games to pick from.
 */
has_several: boolean, };

export type Scores = { summary: Array<[string, Array<string>]>, games: Array<ListedGame>,
/**
 * How many games pass the filter, and how many of them are on earlier pages.
 */
count: number, skipped: number, page: number, last_page: number,
/**
 * Why no game is listed.
 */
remark: string | null, reset: Question, has_reset: boolean, };

export type Setup = { view: string, board: string, win: string, rule: string, start: string, clock: string, level: string, side: string, first: string, x: string, o: string, started: string, position: string, moves: string, at: string, kind: string, length: string, puzzle: string, seed: string, nodes: string, };

export type Study = { node: number, comment: string, rule: string, rules: Array<string>, };

export type Tally = { name: string, side: string, count: number, };

export type TopMove = { cell: string, lead: string, line: string, };
