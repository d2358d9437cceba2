// Playing in a tab, with the desktop program to say what the moves and the scores should be.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { TARGET } from "./host.js";
import { middle, until } from "./tab.js";

export const DESKTOP = join(TARGET, "debug", "block-puzzle");
/** How far the game holds a piece's lower edge above the finger, at the least. */
const FINGER_CLEARANCE = 44;

/**
 * Runs the desktop program, with its files in `folder`.
 * @param {string} folder
 * @param {string[]} args
 * @param {string} input
 */
export function desktop(folder, args, input = "") {
  return execFileSync(DESKTOP, ["--data-dir", folder, ...args], { input, encoding: "utf8" });
}

/**
 * The matches in the history in `folder`, as the desktop program lists them.
 * @param {string} folder
 */
export function recorded(folder) {
  return JSON.parse(desktop(folder, ["history", "--format", "json"]));
}

/**
 * @typedef {object} Move
 * @property {number} slot
 * @property {number} row
 * @property {number} col
 * @property {string[]} piece
 * @property {number} side Of the board.
 * @property {number} score After it.
 * @property {number} lines After it.
 */

/**
 * The coach's first moves on a deal, and the link to that deal.
 * @param {string} folder
 * @param {string} mode One with no turning or swapping.
 * @param {number} count
 */
export function plan(folder, mode, count) {
  const scratch = join(folder, `plan-${mode}`);
  const headless = ["headless", "--mode", mode, "--seed", "1"];
  /** @type {Move[]} */
  const moves = [];
  let commands = "";
  const lastReply = (input) => JSON.parse(desktop(scratch, headless, input).trim().split("\n").at(-1));
  while (moves.length < count) {
    const { hint, tray, board } = lastReply(`${commands}hint\n`);
    const [slot, row, col] = hint[0].split(" ").slice(1).map(Number);
    commands += `${hint[0]}\n`;
    const { score, lines } = lastReply(commands);
    moves.push({ slot, row, col, piece: tray[slot], side: board.length, score, lines });
  }
  desktop(scratch, [...headless, "--record"], commands);
  const [{ code }] = recorded(scratch);
  return { link: `#play=${code}`, moves };
}

/**
 * Where the finger must be for the piece that it holds to lie on the move's place.
 * @param {import("./tab.js").Tab} tab
 * @param {Move} move
 */
export async function fingerFor(tab, { row, col, piece, side }) {
  const board = await tab.find("Board");
  const pitch = board.width / side;
  const clearance = Math.max(FINGER_CLEARANCE, pitch);
  const x = board.x + (col + piece[0].length / 2) * pitch;
  const wanted = board.y + (row + piece.length) * pitch + clearance;
  // Where the screen ends just under the board, the piece sinks twice as fast as the finger.
  const lowest = (tab.page.viewport()?.height ?? Infinity) - 16;
  const sinksFrom = lowest - Math.max(0, board.y + board.height + clearance - lowest);
  return { x, y: wanted > sinksFrom ? (wanted + sinksFrom) / 2 : wanted };
}

/**
 * Drags each piece to its place, and waits for the score that the desktop gave.
 * @param {import("./tab.js").Tab} tab
 * @param {Move[]} moves
 */
export async function play(tab, moves) {
  for (const move of moves) {
    const { slot, score } = move;
    const target = await fingerFor(tab, move);
    await tab.drag(middle(await tab.find(`Piece ${slot + 1}`)), target);
    await tab.find(`Score: ${score}`, (item) => item.name === `Score: ${score}`);
  }
}

/** @param {import("./tab.js").Tab} tab */
export async function finish(tab) {
  await tab.tap("Pause", "Finish match", "Finish now");
  await tab.find("Play again");
}

/**
 * The path of a finished download.
 * @param {string} folder
 * @param {string} ending
 */
export async function downloaded(folder, ending) {
  const isWhole = (name) => name.endsWith(ending) && !readdirSync(folder).some((other) => other.endsWith(".part"));
  const name = await until(
    () => `a ${ending} download`,
    () => existsSync(folder) && readdirSync(folder).find(isWhole),
  );
  return join(folder, name);
}

/**
 * Taps a control that asks for a file, and gives it this one.
 * @param {import("./tab.js").Tab} tab
 * @param {string} control
 * @param {string} path
 */
export async function giveFile(tab, control, path) {
  const [chooser] = await Promise.all([tab.page.waitForFileChooser(), tab.tap(control)]);
  await chooser.accept([path]);
}

/**
 * Waits until the whole site is kept for use offline.
 * @param {import("./tab.js").Tab} tab
 */
export function waitUntilInstalled(tab) {
  return until(
    () => "the service worker",
    () => tab.page.evaluate(() => navigator.serviceWorker.controller !== null),
  );
}
