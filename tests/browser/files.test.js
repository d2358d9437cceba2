// The player's own files.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { downloaded, giveFile, recorded } from "./rig/game.js";
import { TARGET } from "./rig/host.js";
import { inChromium } from "./rig/test.js";

const GOLDEN = join(TARGET, "../tests/golden/v1/history.bin");

inChromium("the desktop's history is imported whole, and a wrong or oversized file changes nothing", async (phone) => {
  const file = (name) => join(phone.folder, name);
  writeFileSync(file("notes.txt"), "not a history");
  writeFileSync(file("huge.bin"), "");
  truncateSync(file("huge.bin"), 2 ** 30);

  const tab = await phone.open();
  await tab.tap("History");
  await giveFile(tab, "Import a backup", GOLDEN);
  await tab.tap("Mine, with that name");
  await tab.find("0 already there, 0 unreadable");
  await tab.tap("All matches");
  const outcomes = [
    [file("notes.txt"), "notes.txt holds no match"],
    [file("huge.bin"), "larger than the limit of 256 MiB"],
    [GOLDEN, "Imported 0 new matches"],
  ];
  for (const [path, outcome] of outcomes) {
    await tab.tap("Files");
    await giveFile(tab, "Import", path);
    await tab.find(outcome);
  }

  await tab.page.reload();
  await tab.tap("History", "All matches", "Files", "Export", "Format: JSON", "Save");
  const exported = JSON.parse(readFileSync(await downloaded(phone.folder, ".json"), "utf8"));
  copyFileSync(GOLDEN, file("history.bin"));
  const byId = (one, other) => one.id.localeCompare(other.id);
  const expected = recorded(phone.folder);
  assert.deepEqual(exported.sort(byId), expected.sort(byId));
});

inChromium("a picture becomes the texture, and stays so", async (phone) => {
  const tab = await phone.open();
  await tab.tap("Settings");
  await tab.scrollTo("Add a picture");
  await giveFile(tab, "Add a picture", join(TARGET, "../assets/icon.png"));
  await tab.find("Texture: icon");
  await tab.tap("Back");
  await tab.find("Instructions");
  await tab.page.reload();
  await tab.tap("Settings");
  await tab.scrollTo("Add a picture");
  await tab.page.waitForSelector('[aria-label="Texture: icon"][aria-checked="true"]');
});
