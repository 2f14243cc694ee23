// Every screen passes axe-core, and fits its window.

import assert from "node:assert/strict";

import { scenario } from "./harness.js";
import { SCREENS } from "./screens.js";
import { DESKTOP, PHONE } from "./support.js";

for (const [name, [hash, reach]] of Object.entries(SCREENS)) {
  scenario(`the screen "${name}" is accessible on a phone and a desktop, light and dark`, async (visit) => {
    for (const device of [PHONE, DESKTOP]) {
      const me = await visit(hash, { ...device, reducedMotion: "reduce" });
      await reach(me);
      await me.settled();
      for (const colorScheme of ["light", "dark"]) {
        await me.page.emulateMedia({ colorScheme });
        assert.deepEqual(await me.violations(), []);
      }
      assert.equal(await me.page.evaluate(() => document.documentElement.scrollWidth), device.viewport.width);
      assert.equal(await me.page.evaluate(() => document.getAnimations().length), 0);
    }
  });
}
