// A test with a phone of its own.

import assert from "node:assert/strict";
import { test } from "node:test";

import { IS_FIREFOX, Phone } from "./browser.js";

/**
 * @param {string} name
 * @param {(phone: Phone) => Promise<void>} body
 * @param {{flags?: string[], skip?: boolean}} options
 */
export function onPhone(name, body, { flags = [], skip = false } = {}) {
  test(name, { skip: skip && "it needs Chromium's own protocol" }, async () => {
    const phone = await new Phone().start(flags);
    try {
      await body(phone);
      assert.deepEqual(phone.faults, []);
    } finally {
      await phone.stop();
    }
  });
}

/** @type {typeof onPhone} */
export function inChromium(name, body, options = {}) {
  onPhone(name, body, { ...options, skip: IS_FIREFOX });
}
