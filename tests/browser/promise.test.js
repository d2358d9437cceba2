// No match is lost.

import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { desktop, downloaded, finish, plan, play, recorded, waitUntilInstalled } from "./rig/game.js";
import { TARGET } from "./rig/host.js";
import { inChromium, onPhone } from "./rig/test.js";

onPhone("a match is played by touch, outlives a kill, is there offline, and verifies on the desktop", async (phone) => {
  const { link, moves } = plan(phone.folder, "ten", 14);
  const untilClear = moves.findIndex((move) => move.lines > 0) + 1;
  assert.ok(untilClear > 0 && untilClear < moves.length);
  const { score, lines } = moves[untilClear];

  let tab = await phone.open(link);
  await play(tab, moves.slice(0, untilClear));
  assert.match(await tab.announcements(), /cleared/i);
  await waitUntilInstalled(tab);
  await phone.kill(tab);

  tab = await phone.open();
  await tab.tap("Resume Classic 10×10");
  await play(tab, [moves[untilClear]]);
  await finish(tab);
  await tab.tap("Menu");
  await tab.find("may wipe your history");

  phone.host.stop();
  await tab.page.reload();
  await tab.tap("History");
  await tab.find("may wipe these matches");
  await tab.tap("All matches", "Files", "Back up", "Save");
  await downloaded(phone.folder, ".bin");
  assert.equal(desktop(phone.folder, ["verify"]), "1 match replayed, 0 mismatches, 0 damaged bytes\n");
  const [record] = recorded(phone.folder);
  assert.deepEqual([record.score, record.lines, record.pieces], [score, lines, untilClear + 1]);
});

onPhone("two tabs keep both their matches, and only one resumes a match", async (phone) => {
  const { link, moves } = plan(phone.folder, "ten", 2);
  const first = await phone.open(link);
  await play(first, moves.slice(0, 1));
  const second = await phone.open();
  await second.find("Play Standard");
  await sleep(1000);
  assert.equal(await second.shows("Resume"), false);

  await first.page.bringToFront();
  await first.tap("Menu", "Settings", "Put it aside", "Back");
  await first.find("Resume Classic 10×10");
  await second.page.bringToFront();
  await second.tap("Resume Classic 10×10");
  await play(second, moves.slice(1));
  await first.page.bringToFront();
  await first.waitUntilGone("Resume Classic 10×10");

  await first.tap("Play Standard");
  await finish(first);
  await second.page.bringToFront();
  await second.tap("Finish match", "Finish now", "Menu", "History", "All matches", "Chart");
  await second.find("Matches: 2");
  await second.page.reload();
  await second.tap("History", "All matches", "Chart");
  await second.find("Matches: 2");
});

inChromium("a full store is reported, play goes on, and all is saved once there is room", async (phone) => {
  const { link, moves } = plan(phone.folder, "ten", 2);
  const tab = await phone.newTab();
  const session = await tab.page.createCDPSession();
  const { origin } = new URL(phone.host.url);
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await tab.page.goto(phone.host.url + link);
  await tab.find("no more room");
  await play(tab, moves);
  await finish(tab);

  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.waitUntilGone("no more room");
  await tab.page.reload();
  await tab.tap("History", "All matches", "Chart");
  await tab.find("Matches: 1");
});

inChromium("with storage forbidden the game says so, plays, and can still be backed up", async (phone) => {
  await phone.forbidStorage();
  const { link, moves } = plan(phone.folder, "ten", 1);
  const tab = await phone.open(link);
  await tab.find("does not let the game store anything");
  await play(tab, moves);
  await finish(tab);
  await tab.tap("Menu", "History", "All matches", "Files", "Back up", "Save");
  await downloaded(phone.folder, ".bin");
  assert.match(desktop(phone.folder, ["verify"]), /^1 match replayed, 0 mismatches/);
});

/**
 * @param {import("./rig/browser.js").Phone} phone
 * @param {import("puppeteer-core").Page} page
 */
async function wipe(phone, page) {
  const session = await page.createCDPSession();
  await session.send("Storage.clearDataForOrigin", { origin: new URL(phone.host.url).origin, storageTypes: "all" });
}

inChromium("a wipe in the middle of a match is reported, and the match goes on", async (phone) => {
  const { link, moves } = plan(phone.folder, "ten", 2);
  const tab = await phone.open(link);
  await play(tab, moves.slice(0, 1));
  await wipe(phone, tab.page);
  await tab.find("has wiped the game's storage");
  await play(tab, moves.slice(1));
});

/** Runs in the page. Writes without a break, until it is told of a wipe. */
async function writeUntilWiped() {
  const database = await import("./database.js");
  const write = () => database.write("append", "file", new Uint8Array(1));
  const writeOn = async () => {
    while (!window.isWiped) {
      await write().catch((error) => (window.isWiped = error.name === "WipedError"));
    }
  };
  await write();
  writeOn();
}

inChromium("a wipe in the middle of a write does not leave the write waiting for ever", async (phone) => {
  phone.host.root = join(TARGET, "../assets/web");
  // Most wipes fall on a write that is being committed, but not all.
  for (let round = 0; round < 8; round++) {
    const { page } = await phone.newTab();
    await page.goto(`${phone.host.url}database.js`);
    await page.evaluate(writeUntilWiped);
    await wipe(phone, page);
    await page.waitForFunction(() => window.isWiped);
    await page.close();
  }
  // A script that is opened as a page names no icon, so the browser guesses at one.
  phone.faults = phone.faults.filter((fault) => !fault.endsWith("favicon.ico"));
});
