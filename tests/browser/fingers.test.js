// Two and three fingers on the glass at once.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { ON_ITS_SIDE, UPRIGHT } from "./rig/browser.js";
import { desktop, fingerFor, plan, recorded } from "./rig/game.js";
import { middle } from "./rig/tab.js";
import { inChromium } from "./rig/test.js";

const EDGE = { x: 3, y: 400 };

/** Fingers that are put down, moved and lifted one by one, each under its own number. */
async function hands(tab) {
  const session = await tab.page.createCDPSession();
  const down = new Map();
  const send = async (type, touchPoints) => {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await tab.nextFrame();
    await tab.nextFrame();
  };
  const put = (type) => (id, at) => send(type, [...down.set(id, { id, ...at }).values()]);
  const lift = (id) => {
    const point = down.get(id);
    down.delete(id);
    return send("touchEnd", [point]);
  };
  const press = put("touchStart");
  const tap = async (id, at) => {
    await press(id, at);
    await lift(id);
    await sleep(600);
  };
  return { press, move: put("touchMove"), lift, tap };
}

const centre = async (tab, name) => middle(await tab.find(name));

inChromium("a drag goes on beside a resting thumb and a tapping finger, and only its own release places", async (phone) => {
  const { link, moves } = plan(phone.folder, "ten", 1);
  const tab = await phone.open(link);
  const target = await fingerFor(tab, moves[0]);
  const fingers = await hands(tab);
  await fingers.press(1, EDGE);
  await fingers.press(2, await centre(tab, `Piece ${moves[0].slot + 1}`));
  await fingers.move(2, target);
  for (const stray of [{ x: 300, y: 200 }, await centre(tab, "Hint")]) {
    await fingers.tap(3, stray);
  }
  await fingers.lift(1);
  await sleep(300);
  assert.ok((await tab.shows("Score: 0")) && (await tab.shows(": fits")));
  await fingers.lift(2);
  await tab.find(`Score: ${moves[0].score}`);
});

inChromium("a held Swap is bought once, by its own finger, and Pause answers to another", async (phone) => {
  const tab = await phone.newTab();
  // On a tablet, each slot has a Swap of its own.
  await tab.page.setViewport({ ...UPRIGHT, width: 520 });
  await tab.page.goto(`${phone.host.url}#play=0400-2000-01HH-A8P2`);
  const fingers = await hands(tab);
  await fingers.press(1, await centre(tab, "Swap piece 1"));
  await fingers.tap(2, EDGE);
  await fingers.tap(2, EDGE);
  assert.ok(await tab.shows("Score: 0"));
  await fingers.lift(1);
  await tab.find("Score: −5");
  await fingers.press(1, EDGE);
  await fingers.tap(2, await centre(tab, "Pause"));
  await tab.find("−5 points");
});

inChromium("turning the phone in a drag puts the piece back", async (phone) => {
  const { link, moves } = plan(phone.folder, "ten", 1);
  const tab = await phone.open(link);
  const fingers = await hands(tab);
  await fingers.press(1, await centre(tab, `Piece ${moves[0].slot + 1}`));
  await fingers.move(1, { x: 200, y: 300 });
  await tab.find(": fits");
  await tab.page.setViewport(ON_ITS_SIDE);
  await tab.waitUntilGone(": fits");
  await fingers.lift(1);
  await sleep(300);
  assert.ok(await tab.shows("Score: 0"));
});

inChromium("on its side Falling has its buttons untouched, and a thumb slides from Left to Right", async (phone) => {
  desktop(phone.folder, ["headless", "--mode", "falling", "--seed", "1", "--record"], "drop\n");
  const link = `#play=${recorded(phone.folder)[0].code}`;
  const tab = await phone.newTab();
  await tab.page.setViewport(ON_ITS_SIDE);
  await tab.page.goto(phone.host.url + link);
  const [left, right] = [await centre(tab, "Move left"), await centre(tab, "Move right")];
  await tab.waitUntilGone("Get ready");
  const fingers = await hands(tab);
  await fingers.press(1, left);
  await tab.find("column 1.");
  await fingers.move(1, right);
  await tab.find("column 9.");
  await fingers.tap(2, await centre(tab, "Pause"));
  await tab.find("Paused");
});
