// Falling blocks against a rival, with the coach.

import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";

import { desktop, downloaded, recorded } from "./rig/game.js";
import { inChromium } from "./rig/test.js";

inChromium("Versus is played by touch with hints, reviewed, and verifies on the desktop", async (phone) => {
  const tab = await phone.open();
  await tab.tap("Falling", "Mode: Versus", "Play Falling");
  const [own, theirs] = [await tab.find("Field. "), await tab.find("Pip's field")];
  assert.ok(own.width > 3 * theirs.width && theirs.width >= 44);
  await tab.tap("Hint", "Show the hint");
  await tab.find("Hint: ");
  await tab.find("Pip's field", (item) => !item.name.endsWith(" 0"));
  await tab.tap("Hard drop", "Hard drop", "Hard drop", "Pause", "Finish match", "Finish now", "Review");
  await tab.find("Accuracy");

  await tab.tap("Back", "Menu", "History", "All matches", "Files", "Back up", "Save");
  copyFileSync(await downloaded(phone.folder, ".bin"), join(phone.folder, "history.bin"));
  assert.equal(recorded(phone.folder)[0].rules, "falling 10x20 versus");
  desktop(phone.folder, ["verify"]);
});
