// The page around the game: loading, failing, installing and updating.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { finish, plan, play, waitUntilInstalled } from "./rig/game.js";
import { gzippedBytes } from "./rig/host.js";
import { until } from "./rig/tab.js";
import { inChromium, onPhone } from "./rig/test.js";

onPhone("progress shows until the game has loaded, and the whole site is within 2.8 MB", async (phone) => {
  let letThrough = () => {};
  const gate = new Promise((resolve) => (letThrough = resolve));
  phone.host.delay = (file) => (file.endsWith(".wasm") ? gate : undefined);
  const tab = await phone.newTab();
  await tab.page.goto(phone.host.url, { waitUntil: "domcontentloaded" });
  await tab.page.waitForSelector("progress", { visible: true });
  letThrough();
  await tab.page.waitForSelector("progress", { hidden: true });
  assert.equal(await tab.page.$eval("progress", (bar) => bar.position), 1);
  assert.ok(gzippedBytes(phone.host.root) <= 2_800_000);
});

inChromium(
  "without WebGL the page says so",
  async (phone) => {
    const tab = await phone.open();
    await tab.page.waitForSelector("#no-webgl", { visible: true });
  },
  { flags: ["--disable-3d-apis"] },
);

inChromium(
  "the game and its page speak the first of the browser's languages that they know",
  async (phone) => {
    const tab = await phone.open();
    await tab.find("Neues Spiel");
    assert.equal(await tab.page.evaluate(() => document.documentElement.lang), "de");
    assert.match(await tab.page.$eval("#stopped", (message) => message.textContent), /^Das Spiel/);
  },
  { flags: ["--accept-lang=ja,de-AT,en"] },
);

inChromium(
  "without WebGL the page says so in the browser's language",
  async (phone) => {
    const tab = await phone.open();
    const message = await tab.page.waitForSelector("#no-webgl", { visible: true });
    assert.match(await message.evaluate((shown) => shown.textContent), /^Игре нужен WebGL/);
  },
  { flags: ["--disable-3d-apis", "--accept-lang=ru"] },
);

inChromium("the browser would install the site", async (phone) => {
  const tab = await phone.open();
  await waitUntilInstalled(tab);
  const session = await tab.page.createCDPSession();
  assert.deepEqual(await session.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
});

onPhone("a link with a damaged code says so, and a good one opens in a tab that is open already", async (phone) => {
  const { link } = plan(phone.folder, "ten", 1);
  const tab = await phone.open(link.slice(0, -2));
  await tab.find("The link's match cannot be opened");
  await tab.page.evaluate((hash) => (location.hash = hash), link);
  await tab.find("Board");
  assert.equal(await tab.page.evaluate(() => location.hash), "");
});

/** Puts a copy of the site on the host, as another version, and returns that version. */
function release(phone) {
  const next = join(phone.folder, "next-site");
  cpSync(phone.host.root, next, { recursive: true });
  const version = readdirSync(next).find((name) => name.startsWith("v-"));
  renameSync(join(next, version), join(next, "v-next"));
  for (const file of ["index.html", "manifest.json", "service-worker.js"]) {
    writeFileSync(join(next, file), readFileSync(join(next, file), "utf8").replaceAll(version, "v-next"));
  }
  phone.host.root = next;
  return "v-next";
}

onPhone("a new version takes over by itself, but not until the match is over", async (phone) => {
  const { link, moves } = plan(phone.folder, "ten", 2);
  const tab = await phone.open(link);
  await play(tab, moves.slice(0, 1));
  await waitUntilInstalled(tab);
  const version = release(phone);
  const isNew = () => tab.page.$eval("script", (script) => script.src).then((src) => src.includes(version), () => false);

  // Coming back to the tab makes it look for one.
  await phone.lookAway(tab);
  await tab.page.waitForFunction(async () => (await navigator.serviceWorker.ready).waiting);
  await tab.tap("Menu");
  await sleep(2000);
  assert.equal(await isNew(), false);
  await tab.tap("Resume Classic 10×10");
  await play(tab, moves.slice(1));
  await finish(tab);
  assert.equal(await isNew(), false);

  await tab.tap("Menu");
  await until(() => "the new version", isNew);
  await tab.tap("History", "All matches", "Chart");
  await tab.find("Matches: 1");
  const caches = await tab.page.evaluate(() => window.caches.keys());
  assert.ok(caches.length === 1 && caches[0].endsWith(version));
});

inChromium("text of every script is drawn", async (phone) => {
  const between = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at));
  const inTheFonts = [...between(0x21, 0x24f), ...between(0x400, 0x4ff), ...between(0x1e9e, 0x1ef9)];
  const signs = between(0x2000, 0x22ff).filter((sign) => /[\p{P}\p{S}]/u.test(sign));
  const accents = between(0x300, 0x36f).map((accent) => `q${accent}`);
  const others = "Ωμέγα مرحبا שלום नमस्ते สวัสดี 한국어 山田 👨‍👩‍👧 🇧🇷 office 1⁄2 \ufffd \u25cc\u0301";
  const tab = await phone.open();
  await tab.tap("New game", "Match code");
  await tab.page.waitForSelector("input:focus");
  const session = await tab.page.createCDPSession();
  await session.send("Input.insertText", { text: [...inTheFonts, ...signs, ...accents, others].join("") });
  await tab.find("山田");
  await tab.tap("Play it");
  await tab.find("is not a valid");
});
