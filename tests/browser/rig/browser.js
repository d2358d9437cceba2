// A browser with an empty profile, as a phone.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { Host } from "./host.js";
import { Tab } from "./tab.js";

/** The program on the path: Chromium, or a Firefox. */
const PROGRAM = process.env.BLOCK_PUZZLE_BROWSER ?? "chromium";
export const IS_FIREFOX = PROGRAM.includes("firefox");
/** Pixels to a point. A phone has more, but drawing them in software is most of what a test costs. */
const SCALE = Number(process.env.BLOCK_PUZZLE_SCALE ?? 1.25);
export const UPRIGHT = { width: 390, height: 740, deviceScaleFactor: SCALE, isMobile: true, hasTouch: true };
export const ON_ITS_SIDE = { ...UPRIGHT, width: UPRIGHT.height, height: UPRIGHT.width };

const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  // The tests read English, whatever the machine does. A later flag wins.
  "--accept-lang=en-US",
  "--disable-background-networking",
  "--disable-component-update",
  // Without it, the canvas of an emulated phone gets half its pixels.
  `--force-device-scale-factor=${SCALE}`,
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

export class Phone {
  folder = mkdtempSync(join(tmpdir(), "block-puzzle-"));
  host = new Host();
  /** @type {import("puppeteer-core").Browser} */
  browser;
  /** Uncaught errors, and requests to any other host. @type {string[]} */
  faults = [];

  /** @param {string[]} flags */
  async start(flags = []) {
    await this.host.start();
    await this.launch(flags);
    return this;
  }

  /** @param {string[]} flags */
  async launch(flags = []) {
    const downloadPath = this.folder;
    const forChromium = { args: [...CHROMIUM_FLAGS, ...flags], downloadBehavior: { policy: "allow", downloadPath } };
    const extraPrefsFirefox = {
      "browser.download.folderList": 2,
      "browser.download.dir": downloadPath,
      "intl.accept_languages": "en-US",
    };
    // Firefox has no WebGL without a display.
    const forFirefox = { browser: "firefox", headless: false, extraPrefsFirefox };
    this.browser = await puppeteer.launch({
      executablePath: execFileSync("which", [PROGRAM], { encoding: "utf8" }).trim(),
      userDataDir: join(this.folder, "profile"),
      defaultViewport: UPRIGHT,
      ...(IS_FIREFOX ? forFirefox : forChromium),
    });
  }

  /** A tab with nothing in it yet. */
  async newTab() {
    const page = await this.browser.newPage();
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("request", (request) => {
      if (request.url().startsWith("http") && !request.url().startsWith(this.host.url)) {
        this.faults.push(`asked for ${request.url()}`);
      }
    });
    return new Tab(page);
  }

  /**
   * @param {string} hash
   * @param {() => void} [standIn] Runs in every page of the tab before its own scripts, to imitate another browser.
   */
  async open(hash = "", standIn = undefined) {
    const tab = await this.newTab();
    if (standIn) {
      await tab.page.evaluateOnNewDocument(standIn);
    }
    await tab.page.goto(this.host.url + hash);
    return tab;
  }

  /**
   * Hides a tab behind another for a second.
   * @param {Tab} tab
   */
  async lookAway(tab) {
    await this.newTab();
    await sleep(1000);
    await tab.page.bringToFront();
  }

  /**
   * Ends a tab with no warning to its page. Firefox can only be made to close it.
   * @param {Tab} tab
   */
  async kill(tab) {
    if (!IS_FIREFOX) {
      const crashed = new Promise((resolve) => tab.page.once("error", resolve));
      (await tab.page.createCDPSession()).send("Page.crash").catch(() => {});
      await crashed;
    }
    await tab.page.close();
  }

  /** Starts Chromium again, set to let no site store anything. */
  async forbidStorage() {
    const BLOCK = 2;
    await this.browser.close();
    const preferences = { profile: { default_content_setting_values: { cookies: BLOCK } } };
    writeFileSync(join(this.folder, "profile/Default/Preferences"), JSON.stringify(preferences));
    await this.launch();
  }

  async stop() {
    await this.browser.close();
    this.host.stop();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
