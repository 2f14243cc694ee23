// Every screen, for the tests of accessibility and for pictures.

import { database } from "./support.js";

/** @import { Visitor } from "./support.js" */

const LOST = "#board=15&moves=h8g7i8f8h9h6g10i5j7j4&nodes=30000";

/** @type {(...buttons: string[]) => (me: Visitor) => Promise<void>} */
const pressing =
  (...buttons) =>
  async (me) => {
    for (const button of buttons) {
      await me.settled();
      await me.press(button);
    }
  };

/**
 * A link, and what to do there.
 * @type {Record<string, [string, (me: Visitor) => Promise<void>]>}
 */
export const SCREENS = {
  first: ["", pressing()],
  won: ["#board=3&moves=b2b1a1c3a3a2c1", pressing()],
  values: [
    "#board=7&level=hard&moves=d4e4c3e5e3d3c2c5&nodes=3000000",
    pressing("Values of the cells", "Hint", "Hint", "Hint"),
  ],
  lost: ["#board=15&level=ladder&moves=h8g7i8f8h9h6g10i5j7&seed=1", pressing()],
  clocked: ["#board=15x15:5:renju&level=ladder&clock=5%2B3&moves=f8a1g8a15h6o1h7o15", pressing()],
  swap2: ["#board=15&start=swap2&x=Bartholomew%20Montgomery&o=Ann", (me) => me.play("h8 i9 j10")],
  hint: ["#board=9x4&moves=e2d3f2", pressing("Hint", "Hint")],
  largest: ["#board=26&moves=m13n14l14z26k15", (me) => me.cell("n12").click()],
  aiming: [
    "#board=15&moves=h8i9",
    async (me) =>
      me
        .cell("g9")
        .tap()
        .catch(() => me.cell("g9").click()),
  ],
  review: [LOST, pressing("Review")],
  line: [LOST, pressing("Review", "Show why")],
  analysis: ["#view=analysis&board=15&moves=h8i9j10h9g9&nodes=100000", pressing()],
  puzzle: ["#view=puzzles&board=7&kind=defence&seed=3", async (me) => me.see("only defence").then(() => me.play("a1"))],
  setup: ["", async (me) => me.press("New game").then(() => me.page.getByText("More options").click())],
  choice: ["", async (me) => me.press("New game").then(() => me.pick("Gomoku"))],
  puzzles: ["", pressing("Puzzles")],
  scores: [
    "#board=7&level=ladder&first=o",
    pressing(..."Resign Yes Rematch Resign Yes Rematch Resign Yes".split(" "), "Your games"),
  ],
  games: [
    "",
    async (me) => {
      await me.paste(database(45));
      await me.press("Import all");
      await me.see("Added 45 games");
      await me.page.getByText("Name and dates").click();
    },
  ],
  several: ["", async (me) => me.paste(database(45)).then(() => me.see("several games"))],
  study: [
    "#view=analysis&board=3&nodes=20000",
    async (me) => {
      await me.paste(
        "(;GM[4]RU[renju];B[hh](;W[ih];B[ii](;W[gg]C[The usual defence.];B[gi]C[Black is better.])(;W[jj]))(;W[ig])(;W[hg]))",
      );
      await me.see("The usual defence");
    },
  ],
  settings: ["", pressing("Settings")],
  share: ["#board=3&moves=b2", pressing("Share")],
  rules: ["", pressing("Rules")],
  question: ["#board=3&moves=b2", pressing("Resign")],
  warning: ["#board=99", pressing()],
};
