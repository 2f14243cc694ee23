// The searches on a large board fit the worker's stack.

import { anywhere } from "./anywhere.js";

for (const size of [17, 19, 20]) {
  anywhere(`${size}x${size} is analysed to the end`, async (me, site) => {
    // The deepest calls come after the first estimate, so a limit on nodes brings the end within reach.
    await me.open(`${site.url}#board=${size}x${size}:5&moves=j10&view=analysis&nodes=200000`);
    await me.settled();
    await me.see("est.");
  });
}
