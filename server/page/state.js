// Everything that the page shows.

/** @satisfies {Partial<State>} */
export const NO_TABLE = {
  place: null, view: null, trouble: "", prompt: null, deadline: null, hint: null, held: null,
  review: null, rounds: null, panel: "table", log: [], unread: 0, betText: "",
};

/** @type {State} */
export const state = {
  ...NO_TABLE, link: "connecting", naming: false, name: "", me: "", operator: "", problem: "",
  tables: null, closed: null, armed: false, spoken: [], toast: null, chatText: "",
};

export const changes = new EventTarget();

/** @param {Partial<State>} [fields] */
export function update(fields) {
  Object.assign(state, fields);
  changes.dispatchEvent(new Event("change"));
}

let lines = 0;

/** @type {(text: string, name?: string) => Line} */
export const line = (text, name) => ({ key: ++lines, text, name });

/** Tells a screen reader. @param {string} text */
export const speak = (text) => update({ spoken: [...state.spoken.slice(-29), line(text)] });

/** Shows a line for a few seconds. @type {(text: string, name?: string) => void} */
export function toast(text, name) {
  const shown = line(text, name);
  update({ toast: shown });
  speak(name ? `${name}: ${text}` : text);
  setTimeout(() => state.toast === shown && update({ toast: null }), 6000);
}
