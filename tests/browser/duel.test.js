// A duel by link between two phones, on which every link opens a new tab.

import assert from "node:assert/strict";

import { Phone } from "./rig/browser.js";
import { until } from "./rig/tab.js";
import { inChromium } from "./rig/test.js";

/** Runs in the page. It stands in for the system's share sheet. */
function keepWhatIsShared() {
  navigator.canShare = () => true;
  navigator.share = async (data) => void (window.shared = data.text);
}

/** Puts a piece in a corner by these two arrows, sends the turn, and returns the link's hash. */
async function playAndSend(tab, toTheCorner) {
  await tab.find("Your turn.");
  await tab.page.keyboard.press("1");
  for (const key of [...Array(5).fill(toTheCorner).flat(), "Enter"]) {
    await tab.nextFrame();
    await tab.page.keyboard.press(key);
  }
  await tab.tap("Send the link");
  const message = await until(
    () => "a message to be shared",
    () => tab.page.evaluate(() => window.shared),
  );
  return new URL(message.split("\n").at(-1)).hash;
}

inChromium("a duel goes back and forth by links, while the older tabs stay open", async (ada) => {
  const grace = await new Phone().start();
  try {
    const adasFirst = await ada.open("", keepWhatIsShared);
    await adasFirst.tap("Duel", "By link", "Play Duel");
    const first = await playAndSend(adasFirst, ["ArrowUp", "ArrowLeft"]);

    const gracesFirst = await grace.open(first, keepWhatIsShared);
    await gracesFirst.find("sent you a duel");
    await gracesFirst.page.reload();
    await gracesFirst.find("sent you a duel");
    await gracesFirst.page.keyboard.press("Enter");
    const second = await playAndSend(gracesFirst, ["ArrowDown", "ArrowRight"]);

    const adasSecond = await ada.open(second);
    await adasSecond.find("Your turn.");
    await adasSecond.find("Turns left: 14");
    await (await ada.open(second)).find("open in another tab or window");
    await (await grace.open(first)).find("That is an old link");
    assert.deepEqual(grace.faults, []);
  } finally {
    await grace.stop();
  }
});
