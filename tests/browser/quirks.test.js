// What other browsers and hosts do, imitated in Chromium. Each stand-in says what it imitates.

import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { UPRIGHT } from "./rig/browser.js";
import { finish, giveFile, plan, play, waitUntilInstalled } from "./rig/game.js";
import { TARGET } from "./rig/host.js";
import { until } from "./rig/tab.js";
import { inChromium } from "./rig/test.js";

/** Safari, once its storage process has died: every connection and every opening fails until the page is reloaded. */
function loseTheDatabase() {
  const lost = () => {
    throw new DOMException("Connection to Indexed Database server lost. Refresh the page to try again", "UnknownError");
  };
  IDBDatabase.prototype.transaction = IDBFactory.prototype.open = lost;
  window.isLost = true;
}

inChromium("a match that is played while Safari has lost its database is kept, even through a kill", async (phone) => {
  const { link, moves } = plan(phone.folder, "ten", 3);
  let tab = await phone.open(link);
  await play(tab, moves.slice(0, 1));
  await tab.page.evaluate(loseTheDatabase);
  await play(tab, moves.slice(1, 2));
  await sleep(1000);
  assert.equal(await tab.shows("Not saved"), false);
  await tab.page.close();

  tab = await phone.open();
  await tab.tap("Resume Classic 10×10");
  await tab.find(`Score: ${moves[1].score}`);
  await tab.page.evaluate(loseTheDatabase);
  await play(tab, moves.slice(2));
  await finish(tab);
  await tab.tap("Menu");
  await tab.page.waitForFunction(() => !window.isLost);
  await tab.tap("History", "All matches", "Chart");
  await tab.find(`Top result: ${moves[2].score}`);
  assert.equal(await tab.page.evaluate(() => localStorage.length), 0);
});

function fillTheDatabase() {
  IDBObjectStore.prototype.add = () => {
    throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
  };
}

inChromium("a full database still shows what it holds and what was spilt, and an import into it ends", async (phone) => {
  const { link, moves } = plan(phone.folder, "ten", 2);
  let tab = await phone.open(link);
  await play(tab, moves.slice(0, 1));
  await tab.page.evaluate(loseTheDatabase);
  await play(tab, moves.slice(1));
  await sleep(1000);
  await tab.page.close();

  tab = await phone.open("", fillTheDatabase);
  await tab.tap("Resume Classic 10×10");
  await tab.find(`Score: ${moves[1].score}`);
  await tab.page.close();

  // While anything is spilt, an import is spilt after it, and so is saved.
  tab = await phone.newTab();
  await tab.page.evaluateOnNewDocument(() => localStorage.clear());
  await tab.page.evaluateOnNewDocument(fillTheDatabase);
  await tab.page.goto(phone.host.url);
  await tab.tap("History");
  await giveFile(tab, "Import a backup", join(TARGET, "../tests/golden/v4/backup.bin"));
  await tab.tap("Someone else's");
  await tab.find("open here, but is not saved");
});

/** Safari, whose first opening may hang. This one goes on when `window.answer` is called. */
function openSlowly() {
  const { set } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, "onsuccess");
  Object.defineProperty(IDBOpenDBRequest.prototype, "onsuccess", {
    set(listener) {
      set.call(this, () => (window.answer = listener));
    },
  });
}

inChromium("a slow database is waited for, with a way to try again or to play without it", async (phone) => {
  for (const isPatient of [true, false]) {
    const tab = await phone.open("", openSlowly);
    for (const shown of ["#no-storage", "#try-again"]) {
      await tab.page.waitForSelector(shown, { visible: true });
    }
    await (isPatient ? tab.page.evaluate(() => window.answer()) : tab.page.tap("#play-unsaved"));
    await tab.tap("Classic", "10×10", "Play Classic");
    await tab.find("Board");
    await sleep(1000);
    assert.equal(await tab.shows("Not saved"), !isPatient);
    await tab.page.close();
  }
});

inChromium("an import is not called done before it is stored", async (phone) => {
  const tab = await phone.open();
  await tab.tap("History");
  await tab.page.evaluate(() => {
    // A transaction that never ends holds up every later write.
    indexedDB.open("block-puzzle").onsuccess = ({ target }) => {
      const files = target.result.transaction("files", "readwrite").objectStore("files");
      const keepBusy = () => window.isFree || (files.count().onsuccess = keepBusy);
      keepBusy();
    };
  });
  await giveFile(tab, "Import a backup", join(TARGET, "../tests/golden/v4/backup.bin"));
  await tab.find("Importing");
  await sleep(2000);
  assert.equal(await tab.shows("Imported"), false);
  await tab.page.evaluate(() => (window.isFree = true));
  await tab.find("Imported 5 new");
  await phone.kill(tab);
  const again = await phone.open();
  await again.tap("Settings");
  await again.find("Zoë");
});

inChromium("a game on the home screen of iOS, whose storage is its own, offers to import", async (phone) => {
  const tab = await phone.open("", () => Object.assign(navigator, { standalone: true }));
  await tab.tap("New here, or have a backup?");
  await giveFile(tab, "Import a backup", join(TARGET, "../tests/golden/v4/backup.bin"));
  await tab.find("You now play as Zoë");
});

inChromium("a download is never called done, and inside Telegram the player is sent to a real browser", async (phone) => {
  const { link, moves } = plan(phone.folder, "ten", 1);
  const tab = await phone.open(link, () => (window.TelegramWebviewProxy = {}));
  await play(tab, moves);
  await finish(tab);
  await tab.tap("Menu", "History", "All matches", "Files", "Back up");
  await tab.find("your phone's own browser");
  await tab.tap("Save");
  await tab.waitUntilGone("Cancel");
  assert.equal(await tab.shows("Backed up"), false);
});

inChromium("on a host that refuses its folder the game works offline, and a deleted cache is refilled", async (phone) => {
  phone.host.refusals[""] = 403;
  const tab = await phone.open("index.html");
  await waitUntilInstalled(tab);
  await tab.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await tab.page.reload();
  await until(
    () => "the cache",
    () => tab.page.evaluate(async () => Boolean(await caches.match("index.html"))),
  );
  phone.host.stop();
  await tab.page.reload();
  await tab.find("Play Standard");
});

inChromium("the module is asked for once, and not by a preload, which Safari would not reuse", async (phone) => {
  phone.host.refusals["service-worker.js"] = 404;
  const tab = await phone.open();
  await tab.find("Play Standard");
  assert.equal(phone.host.asked.filter((file) => file.endsWith(".wasm")).length, 1);
  assert.equal(await tab.page.$("link[rel=preload]"), null);
});

inChromium("an old browser is told that it is old, and a script that fails is not waited for", async (phone) => {
  const old = await phone.open("", () => delete Array.prototype.at);
  await old.page.waitForSelector("#too-old", { visible: true });
  phone.host.refusals["main.js"] = 500;
  const tab = await phone.open();
  await tab.page.waitForSelector("#not-loaded", { visible: true });
  await tab.page.waitForSelector("progress", { hidden: true });
});

inChromium("on iOS, where a copied link reads as nothing after a long prompt, a field is offered", async (phone) => {
  const { link } = plan(phone.folder, "ten", 1);
  const tab = await phone.open("", () => {
    navigator.clipboard.readText = () => new Promise((resolve) => setTimeout(resolve, 3000, ""));
  });
  tab.page.once("dialog", (field) => field.accept(link));
  await tab.tap("New game", "Paste");
  await sleep(2000);
  assert.equal(await tab.shows("first"), false);
  await tab.find("Board");
});

inChromium("a sound context that iOS has interrupted, or that was out of sight, gives way to a new one", async (phone) => {
  const tab = await phone.open("", () => {
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts.push(this);
      }
    };
  });
  const made = (count) => tab.page.waitForFunction((count) => window.contexts.length === count, {}, count);
  await tab.tap("Settings", "More: Volume");
  await made(1);
  await tab.page.evaluate(() => Object.defineProperty(window.contexts[0], "state", { value: "interrupted" }));
  await tab.tap("More: Volume");
  await made(2);
  await phone.lookAway(tab);
  await tab.tap("More: Volume");
  await made(3);
});

inChromium("a number is typed on a number pad that shortens the page, and outlives a kill", async (phone) => {
  const tab = await phone.open();
  await tab.tap("Settings", "Volume");
  await tab.page.waitForSelector("input[inputmode=numeric]:focus");
  await tab.page.setViewport({ ...UPRIGHT, height: 440 });
  await sleep(1000);
  for (const key of ["End", "Backspace", "Backspace", "3", "7"]) {
    await tab.page.keyboard.press(key);
  }
  await tab.find("Volume, 37", (field) => field.y + field.height <= 440);
  await sleep(500);
  await phone.kill(tab);
  const again = await phone.open();
  await again.tap("Settings");
  await again.find("Volume, 37");
});

inChromium("Tab leaves the page, and Alt+Left goes back", async (phone) => {
  const tab = await phone.open();
  await tab.tap("History");
  await tab.find("Import a backup");
  await tab.page.keyboard.down("Alt");
  await tab.page.keyboard.press("ArrowLeft");
  await tab.page.keyboard.up("Alt");
  await tab.find("Play Standard");

  await tab.page.evaluate(() => document.body.append(Object.assign(document.createElement("button"), { id: "beyond" })));
  await until(
    () => "the focus to leave the game",
    async () => {
      await tab.page.keyboard.press("Tab");
      await sleep(100);
      return tab.page.$("#beyond:focus");
    },
  );
});
