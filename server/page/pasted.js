// Text as people paste it.

/** `text` with case, width and invisible characters set aside. @param {string} text */
export const visible = (text) =>
  text
    .replace(/\p{DI}/gu, "")
    .normalize("NFKC")
    .toLowerCase()
    .trim();

/** The table's code, in a link or alone, whatever punctuation or Korean is around it. @param {string} pasted */
export function codeIn(pasted) {
  const text = visible(pasted).replace(/\p{Script=Hangul}/gu, " ");
  const alone = /^[^\p{L}\d]*([a-z\d-]+)[^\p{L}\d]*$/u;
  return (text.match(/\/t\/([a-z\d-]+)(?![\p{L}\d%-]|\/\w)/u) ?? text.match(alone))?.[1];
}
