// The page's two languages. No browser is needed.

import assert from "node:assert/strict";
import test from "node:test";

import en from "../../server/page/en.js";
import ko from "../../server/page/ko.js";
import settings from "../../server/page/setting-list.js";

test("both languages word the same things, with the same values in them", () => {
  const slots = (words) =>
    Object.fromEntries(
      Object.entries(words).map(([key, text]) => [key, text.match(/{\d}/g)?.sort()]),
    );
  assert.deepEqual(slots(ko), slots(en));
});

test("Korean speaks in one voice", () => {
  const casual = Object.values(ko).filter((text) =>
    /(?<!세|까|아니)요(?![가-힣])|부재|켬|끔|\d번째| 님/.test(text),
  );
  assert.deepEqual(casual, []);
});

test("every setting has a label, and a word for its empty field", () => {
  const keys = settings.flatMap(({ field, nullable }) =>
    nullable ? [field, `${field}_null`] : [field],
  );
  assert.deepEqual(
    keys.filter((key) => !(key in en)),
    [],
  );
});
