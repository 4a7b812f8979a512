// Amounts as people type them: 10,000, $100, 10k, 1만5천.

/** @type {Record<string, number>} */
const UNITS = { 조: 1e12, 억: 1e8, 만: 1e4, 천: 1e3, 백: 100, 십: 10, m: 1e6, k: 1e3 };

/**
 * The whole number that `typed` means, or NaN. `1.000` could be 1 or 1000, so it means neither.
 * @param {string} typed
 * @param {number} all what "all" stands for
 */
export function parseAmount(typed, all = NaN) {
  const text = typed.normalize().replace(/[！-～￦\s]/g, (wide) => wide.normalize("NFKC")).toLowerCase().trim()
    .replace(/^[$₩]\s*|\s*(원|칩|chips?)$/g, "")
    .replace(/\d+(?:[, _]\d+)+/g, (n) => (/^[1-9]\d{0,2}(\D\d{3})+$/.test(n) ? n.replace(/\D/g, "") : "?"))
    .replace(/\s/g, "");
  if (/^(all-?(in)?|max|올인|전부)$/.test(text)) return all;
  const [, whole, fraction = "", unit] = text.match(/^(\d+)(?:\.(\d\d?))?([km조억만천])$/) ?? [];
  if (unit) return (Number(whole + fraction) * UNITS[unit]) / 10 ** fraction.length;
  const digits = text.replace(/[일이삼사오육칠팔구]+/g, (n) => `${"일이삼사오육칠팔구".split("").indexOf(n) + 1 || "?"}`);
  return sum(digits, "조억만천백십");
}

/** Reads Korean units, each larger than all that follows it. @type {(text: string, units: string) => number} */
function sum(text, units) {
  if (!units) return /^\d+$/.test(text) ? Number(text) : NaN;
  const [unit, smaller] = [UNITS[units[0]], units.slice(1)];
  const [count, rest, extra] = text.split(units[0]);
  if (rest === undefined) return sum(text, smaller);
  const tail = rest ? sum(rest, smaller) : 0;
  const times = sum(count || "1", unit < UNITS.만 ? "" : smaller);
  return extra === undefined && tail < unit ? times * unit + tail : NaN;
}
