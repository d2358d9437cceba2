// The tutorial and the day's puzzle, by touch.

import assert from "node:assert/strict";

import { desktop, fingerFor } from "./rig/game.js";
import { middle } from "./rig/tab.js";
import { inChromium } from "./rig/test.js";

/** A piece's rows as a screen reader is told them. */
function inWords(piece) {
  const rowInWords = (row) => [...row].map((cell) => (cell === "#" ? "block" : "gap")).join(" ");
  return piece.map(rowInWords).join("; ");
}

inChromium("a newcomer solves the first lesson, and has its stars after a reload", async (phone) => {
  const tab = await phone.open();
  await tab.tap("New here?");
  await tab.find("Drag the piece into the gap");
  const move = { slot: 0, row: 3, col: 2, piece: ["##.", "##.", "..."], side: 6, score: 20, lines: 2 };
  await tab.drag(middle(await tab.find("Piece 1")), await fingerFor(tab, move));
  await tab.find("Perfect!");
  await tab.tap("Map");
  await tab.find("Level 1, 3 stars");
  assert.ok(!(await tab.shows("wipe")), "no warning interrupts the tutorial");
  await tab.page.reload();
  await tab.tap("Puzzles");
  await tab.tap("Journey");
  await tab.find("3 of 360 stars");
});

inChromium("the day's puzzle is the same as on the desktop", async (phone) => {
  const tab = await phone.open();
  const today = await tab.page.evaluate(() => new Date().toLocaleDateString("sv"));
  const { tray, upcoming, par } = JSON.parse(desktop(phone.folder, ["headless", "--level", today]));
  await tab.tap("Today");
  await tab.find("The puzzle's board");
  await tab.tap("Play the puzzle");
  await tab.find(`Par is ${par}.`);
  const pieces = (await tab.items()).filter((item) => /^(Coming piece|Piece) \d/.test(item.name));
  const shapes = pieces.map((item) => item.name.split(": ")[1]);
  assert.deepEqual(shapes, [...tray, ...upcoming].map(inWords));
});
