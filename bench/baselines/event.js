const EVENT_BYTES = 120;

/**
 * The same text that the floor sends.
 * @param {number} seq
 * @returns {string}
 */
export function event(seq) {
  return `${`{"seq":${seq},"padding":"`.padEnd(EVENT_BYTES - 2, ".")}"}`;
}
