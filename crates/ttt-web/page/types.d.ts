// Generated from the Rust in ../src by `UPDATE_TYPES=1 cargo test -p ttt-web --lib`.

export type Arrival = { seed: number,
/**
 * The games to go on with, best first: this tab's own, and the latest of any tab.
 */
games: Array<string>, rows: string | null,
/**
 * Whether to show stones from five in a row.
 */
stones: boolean,
/**
 * What the first release has left in `localStorage`.
 */
release: Record<string, string>,
/**
 * The player's name online.
 */
name: string,
/**
 * The address of the page.
 */
site: string, };

export type BestLine = { cell: string,
/**
 * The move and its worth.
 */
lead: string,
/**
 * The moves after it.
 */
line: string,
/**
 * For a screen reader.
 */
label: string,
/**
 * Each move's place among the cells, and its side.
 */
steps: Array<[number, string]>, };

export type Block = {
/**
 * A layer's number.
 */
label: string,
/**
 * The side that has won it.
 */
mark: string,
/**
 * `target` if the move must or may go there, `closed` if none can any more.
 */
looks: string, };

export type Bookmark = {
/**
 * The game in hand. Here and in an overlay, a game is its id, or else its whole record.
 * An online game in hand is the state of its room.
 */
game: string, overlay: Overlay | null, };

export type Button = { label: string,
/**
 * A longer explanation.
 */
about: string | null, key: string, command: Command, question: string | null, pressed: boolean | null, primary: boolean, applies: boolean, };

export type Buttons = {
/**
 * Each keeps its place for as long as the phase lasts, and is dimmed while it does not apply.
 */
bar: Array<Button>,
/**
 * Those that belong to the coach's words or to the tree, and apply now.
 */
chips: Array<Button>,
/**
 * The others that apply, for a menu.
 */
more: Array<Button>,
/**
 * Leaves what is open over the game.
 */
close: Button | null, };

export type Call = {
/**
 * While this stays the same, so can the socket.
 */
serial: number, path: string, hello: string, };

export type Card = { side: string, name: string,
/**
 * The mark, or the step of the ladder.
 */
about: string, wins: number, is_to_act: boolean,
/**
 * The step that the person has reached, and how many there are.
 */
ladder: [number, number] | null,
/**
 * Online, whether the player is connected, and that in words.
 */
presence: [boolean, string] | null, };

export type Cell = { name: string,
/**
 * For a screen reader.
 */
label: string, mark: string,
/**
 * Which move of the game put the mark there.
 */
number: number | null,
/**
 * Whether it can be picked.
 */
is_open: boolean,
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

export type Choices = { presets: Array<[Offer, Sketch]>,
/**
 * What is known of the board, or why there is no such board.
 */
about: string, has_stones: boolean,
/**
 * Whether renju can be played on it.
 */
suits_renju: boolean,
/**
 * The ladder and the usual levels, and then those that are seldom wanted.
 */
opponents: [Array<Offer>, Array<Offer>], suggestion: string,
/**
 * Each kind of puzzle that the board has, with its lengths.
 */
puzzles: Array<[Offer, Array<number>]>, rating: string | null, rules: Array<Offer>, starts: Array<Offer>, clocks: Array<string>,
/**
 * The fields as the game in hand has them.
 */
current: Setup, rows: string,
/**
 * Each with its own name.
 */
languages: Array<[string, string]>, };

export type Clock = { side: string, time: string, runs: boolean, is_low: boolean, };

export type Command = { "play": string } | { "choose": string } | "hint" | "values" | "undo" | "redo" | "resign" | "look" | "next" | "review" | "analyse" | "practise" | "finish" | "play-on" | "back" | "sequel" | "better" | "earlier" | "later" | "later-error" | { "go-to": number } | "set-up" | "clear" | "turn" | "done" | { "go-to-node": number } | "earlier-line" | "later-line" | "promote" | "delete-line" | { "comment": string } | { "rule": string } | "offer-draw" | { "agree": boolean } | "leave" | "invite" | { "start": Partial<Setup> } | { "link": string } | { "open": string } | { "paste": string } | { "pick": number } | { "reopen": Overlay } | { "join": string } | { "return": string } | { "forget": string } | { "name": string } | { "open-game": string } | { "delete": string } | "catch-up" | { "not-stored": string } | "reset" | "undo-reset" | { "rows": string } | { "stones": boolean } | { "effort": [number, number] };

export type Ending = {
/**
 * For the person at this device. If two share it, any result but a draw is a win.
 */
mood: "win" | "loss" | "draw", headline: string, };

export type Evaluation = {
/**
 * What X can expect, from 0 to 1.
 */
score: number, text: string, };

export type FilePage = { games: Array<GameInFile>, has_more: boolean, is_export: boolean, };

export type GameInFile = { number: number,
/**
 * Who played, or why the game cannot be read.
 */
text: string, day: string, };

export type ListedGame = { id: string, text: string, day: string,
/**
 * `win`, `draw`, `loss` or `unknown`, for the person against the computer.
 */
result: string, sketch: Sketch | null, delete: Question,
/**
 * Its button's name, for a screen reader.
 */
delete_label: string, };

export type ListedMove = { name: string, side: string, grade: string | null, sign: string, score: number | null, proven: boolean, };

export type ListedRoom = { code: string, text: string, status: string,
/**
 * Whether it waits for the player.
 */
is_due: boolean,
/**
 * Whether its game has ended, and the player has seen that and has nothing to answer.
 */
is_settled: boolean, sketch: Sketch, open: Command, forget: Question, forget_label: string, };

export type Notice = { text: string, is_error: boolean,
/**
 * What a screen reader has yet to say. Unlike the text, it has the moves.
 */
news: string, warning: string | null, };

export type Offer = { value: string, name: string,
/**
 * A word or two under the name.
 */
brief: string, about: string, };

export type Overlay = { "review": { game: string, at: number, } } | { "analysis": { game: string, node: number, } } | { "link": string };

export type Passage = {
/**
 * 0 for the main line, 1 for a variation of that, and so on.
 */
depth: number, moves: Array<TreeMove>, };

export type Pattern = { kind: string, name: string, about: string, sketch: Sketch, };

export type Picture = { phase: string, is_game: boolean, takes_moves: boolean, can_step: boolean, busy: boolean, rules: string, title: string, status: Array<Piece>, activity: string | null, comment: string | null, notice: Notice,
/**
 * What to show of the comment or the notice.
 */
words: Array<Piece>, position: string, scene: Scene, key: Array<Sign>, moves: Array<ListedMove>, move_number: number,
/**
 * How to read the plot, once there is one.
 */
about_plot: string | null, study: Study | null,
/**
 * While values are asked for.
 */
top: Array<BestLine> | null, evaluation: Evaluation | null, cards: Array<Card>,
/**
 * The draws and the points of the series.
 */
standing: string | null, clocks: Array<Clock>, ending: Ending | null, room: Room | null,
/**
 * Whether a server has yet to let the player into a room.
 */
is_knocking: boolean, buttons: Buttons, bookmark: Bookmark, };

export type Piece = { text: string,
/**
 * A class for the style sheet.
 */
tone: string,
/**
 * The pattern that it is the name of.
 */
pattern: string | null, };

export type Played = {
/**
 * On the scale of the skills.
 */
strength: number, level: string, result: string, };

export type Query = { opponent: string, board: string, result: string, since: string, until: string, page: number, };

export type Question = { question: string, command: Command, };

export type Remark = { "word": Word } | { "aim": [string, boolean] } | { "importing": [string, number] } | { "not-imported": string } | { "cannot-open": [string, string] } | { "holds-several": [string, boolean] } | { "seconds": number };

export type Reply = {
/**
 * Why nothing has changed.
 */
error: string | null,
/**
 * The field of the form that this is about, if it is about one.
 */
field: string | null,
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

export type Room = { code: string, link: string, about_link: string,
/**
 * Whether a seat is still free.
 */
is_open: boolean,
/**
 * The player's own, which may be empty; none if it cannot be changed.
 */
name: string | null, watchers: string | null, is_own_turn: boolean, is_connected: boolean,
/**
 * The state, if the room belongs in the list.
 */
listed: string | null, };

export type Rulebook = {
/**
 * Each has a heading and a text, and some a picture.
 */
parts: Array<[string, string, Sketch | null]>,
/**
 * For the board on show.
 */
patterns: Array<Pattern>, };

export type Scene = { width: number, height: number,
/**
 * For a screen reader.
 */
label: string,
/**
 * The side with the black stones, if the board has stones.
 */
black: string | null,
/**
 * The side whose mark a pick would put down.
 */
turn: string | null, cells: Array<Cell>,
/**
 * Whether a mark falls to the lowest empty cell of its column.
 */
falls: boolean,
/**
 * The squares that the cells are grouped in, row by row, if they are.
 */
blocks: Array<Block>,
/**
 * The ends of the winning lines, as columns and rows.
 */
wins: Array<[number, number, number, number]>,
/**
 * The same for the threats that the coach points to.
 */
threats: Array<[number, number, number, number]>, };

export type Scores = {
/**
 * A few figures, each with its name.
 */
totals: Array<[string, number]>,
/**
 * The latest games against the computer that pass the filter, the oldest first.
 */
chart: Array<Played>,
/**
 * What the filter offers, each with its name.
 */
opponents: Array<[string, string]>, boards: Array<[string, string]>, summary: Array<[string, Array<string>]>, games: Array<ListedGame>,
/**
 * How many games pass the filter.
 */
count: number, page: number, last_page: number,
/**
 * Which of them are listed, or why none is.
 */
remark: string, reset: Question, has_reset: boolean, };

export type Setup = { view: string, board: string, win: string, rule: string, start: string, clock: string, level: string, side: string, first: string, x: string, o: string, started: string, position: string, moves: string, at: string, kind: string, length: string, puzzle: string, seed: string, nodes: string, };

export type Sign = {
/**
 * As in a cell; both are empty in a line that is only words.
 */
note: string, looks: string, text: string, };

export type Sketch = {
/**
 * The cells: `x`, `o`, a dot, or the number of a move, of which X makes the odd ones.
 */
rows: Array<string>, black: string | null,
/**
 * The side of the squares that the cells are grouped in.
 */
block: number | null, };

export type Study = { node: number, comment: string, comment_title: string, rule: string,
/**
 * Each with its name.
 */
rules: Array<[string, string]>,
/**
 * As in a book: a line breaks off at a fork, and goes on after its variations.
 */
tree: Array<Passage>, };

export type TreeMove = { node: number, text: string, comment: string,
/**
 * Whether moves follow it that are not shown.
 */
is_folded: boolean, };

export type Word =
  | "Title"
  | "Menu"
  | "NewGame"
  | "Puzzles"
  | "Analysis"
  | "YourGames"
  | "Share"
  | "Rules"
  | "Settings"
  | "Sound"
  | "Dismiss"
  | "Reload"
  | "TryAgain"
  | "Actions"
  | "More"
  | "MoveNumbers"
  | "Wins"
  | "Moves"
  | "AimLeft"
  | "AimUp"
  | "AimDown"
  | "AimRight"
  | "StopAiming"
  | "BestMoves"
  | "Plot"
  | "AnalysisLines"
  | "AnalysisTime"
  | "Variations"
  | "Rule"
  | "Board"
  | "OwnBoard"
  | "Size"
  | "InARow"
  | "Usual"
  | "Opponent"
  | "Friend"
  | "AboutFriend"
  | "OtherLevel"
  | "AboutOtherLevel"
  | "Level"
  | "YourName"
  | "FirstName"
  | "SecondName"
  | "YouPlay"
  | "WhoStarts"
  | "WhoIsBlack"
  | "You"
  | "Computer"
  | "CoinToss"
  | "InTurn"
  | "Clock"
  | "NoClock"
  | "OtherClock"
  | "OwnClock"
  | "Kind"
  | "Length"
  | "SuitsYou"
  | "Seed"
  | "Any"
  | "MoreOptions"
  | "Opening"
  | "FromPosition"
  | "Start"
  | "Cancel"
  | "Done"
  | "Save"
  | "Yes"
  | "No"
  | "Language"
  | "AsTheSystem"
  | "Pieces"
  | "Stones"
  | "Marks"
  | "FirstRow"
  | "AtTheTop"
  | "AtTheBottom"
  | "Progress"
  | "AboutProgress"
  | "AllScores"
  | "ExportAll"
  | "Import"
  | "StartAfresh"
  | "UndoReset"
  | "Games"
  | "Against"
  | "Result"
  | "Won"
  | "Drawn"
  | "Lost"
  | "Unfinished"
  | "NameAndDates"
  | "Name"
  | "Since"
  | "Until"
  | "Pages"
  | "Newest"
  | "Newer"
  | "Older"
  | "Oldest"
  | "Delete"
  | "ShareTitle"
  | "Link"
  | "AboutLink"
  | "OneLine"
  | "CopyLink"
  | "SendLink"
  | "Copied"
  | "NotCopied"
  | "SaveFile"
  | "SaveSgf"
  | "SavePsq"
  | "SaveLib"
  | "OpenFile"
  | "PasteGame"
  | "OpenText"
  | "ThatText"
  | "ThatLink"
  | "Unreadable"
  | "TooLarge"
  | "ImportFailed"
  | "SeveralTitle"
  | "GameNumber"
  | "OpenIt"
  | "FileGames"
  | "ListMore"
  | "ImportAll"
  | "Patterns"
  | "AboutPatterns"
  | "LearnPatterns"
  | "Keys"
  | "AboutKeys"
  | "NewVersion"
  | "Stumbled"
  | "CannotThink"
  | "Online"
  | "OnlineTitle"
  | "AboutOnline"
  | "FriendOnline"
  | "AboutFriendOnline"
  | "TheFriend"
  | "NewRoom"
  | "Code"
  | "Join"
  | "YourRooms"
  | "InviteTitle"
  | "QrCode"
  | "RoomLink";
