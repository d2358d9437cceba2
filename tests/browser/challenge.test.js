// A challenge between two phones, and between a phone and the desktop.

import assert from "node:assert/strict";

import { desktop, finish, plan, play } from "./rig/game.js";
import { until } from "./rig/tab.js";
import { inChromium } from "./rig/test.js";

/** Plays a match, presses Challenge a friend, and returns what is then on the clipboard. */
async function sendChallenge(phone, tab, moves) {
  await play(tab, moves);
  await finish(tab);
  await tab.tap("Challenge a friend");
  await tab.find("The challenge is copied");
  const permissions = ["clipboard-read", "clipboard-sanitized-write"];
  await phone.browser.defaultBrowserContext().overridePermissions(new URL(phone.host.url).origin, permissions);
  return until(
    () => "the clipboard to be filled",
    () => tab.page.evaluate(() => Reflect.get(Navigator.prototype, "clipboard", navigator).readText()),
  );
}

inChromium("a challenge is copied as a link, outlives a killed tab, and is taken by Paste and the desktop", async (phone) => {
  const { link, moves } = plan(phone.folder, "ten", 3);
  const sender = await phone.open(link);
  const message = await sendChallenge(phone, sender, moves.slice(0, 2));
  const address = message.split("\n").at(-1);
  assert.ok(address.startsWith(`${phone.host.url}#play=BPUZ`), message);
  assert.deepEqual(JSON.parse(desktop(phone.folder, ["headless", "--code", message])).tray[moves[0].slot], moves[0].piece);
  await sender.tap("Menu", "New game", "Paste");
  await sender.find(`Your friend scored ${moves[1].score}.`);
  await sender.page.close();

  const friend = await phone.open(`${new URL(address).hash}).`);
  await friend.find("challenges you");
  await friend.page.reload();
  await friend.tap("Play the same deal");
  await play(friend, moves.slice(0, 1));
  await friend.find(`Your friend: ${moves[0].score}: All square`);
  await phone.kill(friend);

  const again = await phone.open();
  await again.tap("Resume Classic 10×10");
  await play(again, moves.slice(1));
  await again.tap("Pause", "Finish match", "Finish now");
  await again.find("You win!");
  await again.tap("Their replay");
  await again.find(`Score: ${moves[1].score}`);
});

inChromium("copying and pasting work where a page has no clipboard, as on plain HTTP", async (phone) => {
  const { link, moves } = plan(phone.folder, "ten", 1);
  const tab = await phone.open(link);
  await tab.page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  const message = await sendChallenge(phone, tab, moves);
  tab.page.once("dialog", (field) => field.accept(message));
  await tab.tap("Menu", "New game", "Paste");
  await tab.find(`Your friend scored ${moves[0].score}.`);
});
