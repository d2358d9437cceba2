// Standard against a rival.

import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";

import { desktop, downloaded, finish, recorded } from "./rig/game.js";
import { inChromium } from "./rig/test.js";

inChromium("a rival plays beside a board 340 wide, and its match verifies on the desktop", async (phone) => {
  const tab = await phone.open();
  await tab.tap("Play Standard");
  assert.ok((await tab.find("Board")).width >= 340);
  await tab.find("Pip's board");
  // Its first turn takes 15 seconds at most.
  await tab.find("Time left", (item) => item.name < "Time left: 4:45");
  await finish(tab);
  await tab.tap("Watch Pip");
  await tab.find("Board after", (item) => !item.name.includes("of 0"));

  await tab.tap("Back", "Menu", "History", "All matches", "Files", "Back up", "Save");
  copyFileSync(await downloaded(phone.folder, ".bin"), join(phone.folder, "history.bin"));
  assert.deepEqual(recorded(phone.folder)[0].rival, { number: 1, score: 0 });
  desktop(phone.folder, ["verify"]);
});
