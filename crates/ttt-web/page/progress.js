// The chart of a player's progress: how strong each opponent was, and what came of the game.

import { make, shape } from "./dom.js";

/** @import { Played } from "./types.js" */

const [WIDTH, HEIGHT, MARGIN] = [300, 90, 8];

/** @param {Played[]} games */
export function progressChart(games) {
  const strengths = games.map(({ strength }) => strength);
  const [least, most] = [Math.min(...strengths), Math.max(...strengths)];
  const points = games.map(({ strength }, index) => [
    MARGIN + ((WIDTH - 2 * MARGIN) * (index + 0.5)) / Math.max(games.length, 10),
    least === most ? HEIGHT / 2 : HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN) * (strength - least)) / (most - least),
  ]);
  const signs = games.map(({ result }, index) => {
    const [cx, cy] = points[index];
    const cross = shape("path", { class: result, d: `M${cx - 3} ${cy - 3}l6 6m0-6l-6 6` });
    return result === "loss" ? cross : shape("circle", { class: result, cx, cy, r: 3 });
  });
  const line = shape("polyline", { points: points.join(" ") });
  const levels = [...new Set([most, least])].map((strength) =>
    make("span", {}, games[strengths.indexOf(strength)].level),
  );
  return [
    make("div", { class: "faint" }, ...levels),
    shape("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" }, line, ...signs),
  ];
}
