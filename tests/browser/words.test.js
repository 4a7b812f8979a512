// What needs no browser: the amounts that people type, and the two languages.

import assert from "node:assert/strict";
import test from "node:test";

import { parseAmount } from "../../server/page/amount.js";
import en from "../../server/page/en.js";
import ko from "../../server/page/ko.js";
import settings from "../../server/page/setting-list.js";

test("amounts are read as people type them", () => {
  const forms = [
    [10_000, "10000", "10,000", "10 000", "10\u00a0000", "10000원", "10k", "10K", "1만", "만", "만원", "１００００", "１０，０００", "\ufeff 10000\r\n"],
    [15_000, "1만5천", "1만 5천 원", "만오천", "1.5만", "1만5000", "1만 5,000", "1만".normalize("NFD") + "5천"],
    [100, "$100", "₩100", "100 chips", "백"],
    [53_000_000, "5천3백만"],
    [1100, "1.1k"],
    [777, "all", "ALL IN", "올인"],
  ];
  for (const [amount, ...texts] of forms) {
    for (const text of texts) assert.equal(parseAmount(text, 777), amount, text);
  }
});

test("what is no whole number, or could be two, is not guessed", () => {
  for (const text of ["", "-5", "10.5", "1.000", "1,5", "1,00", "1 2", "1e3", "0x10", "5백1천", "만만", "1만20000", "k", "ten", "10²", "1½"]) {
    assert.equal(parseAmount(text, 777), NaN, text);
  }
});

test("both languages word the same things, with the same values in them", () => {
  const slots = (words) => Object.fromEntries(Object.entries(words).map(([key, text]) => [key, text.match(/{\d}/g)?.sort()]));
  assert.deepEqual(slots(ko), slots(en));
});

test("every setting has a label, and a word for its empty field", () => {
  const keys = settings.flatMap(({ field, nullable }) => (nullable ? [field, `${field}_null`] : [field]));
  assert.deepEqual(keys.filter((key) => !(key in en)), []);
});
