// Every search runs for five seconds on large boards under every rule, and the worker lives.

import { anywhere } from "./anywhere.js";

const MILLISECONDS = 5000;
/**
 * The link for each round, and what the page says at its end. A search spends its limit in stages, so each one
 * runs to its end, and the next round has twice the nodes.
 * @type {Record<string, [(round: number) => string, string]>}
 */
const SEARCHES = {
  analysis: [(round) => `view=analysis&moves=j10&nodes=${200_000 << round}`, "est."],
  "the computer's move": [(round) => `level=minimax&side=x&moves=j10&nodes=${200_000 << round}`, "2. "],
  review: [(round) => `view=review&moves=j10k11c3l9&nodes=${50_000 << round}`, "Up favours Black"],
  // To find no puzzle in the time is a fair answer too.
  puzzle: [(round) => `view=puzzles&kind=${round % 2 ? "defence" : "win"}&seed=${round}`, "Puzzle, seed"],
};

for (const size of [15, 20, 26]) {
  for (const rule of ["freestyle", "exact", "renju", "caro"]) {
    for (const [name, [link, sign]] of Object.entries(SEARCHES)) {
      anywhere(`${name} on ${size}x${size}, ${rule}`, async (me, site) => {
        for (let [round, searched] = [0, 0]; searched < MILLISECONDS; round++) {
          await me.open(`${site.url}#board=${size}x${size}:5:${rule}&${link(round)}`);
          const start = Date.now();
          await me.settled();
          searched += Date.now() - start;
          await me.see(sign);
        }
      });
    }
  }
}

anywhere("20x20 is analysed for the whole of the usual time", async (me, site) => {
  await me.open(`${site.url}#board=20x20:5&moves=j10&view=analysis`);
  await me.settled();
  await me.see("est.");
});
