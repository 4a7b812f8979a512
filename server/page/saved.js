// What the browser keeps. Where storage is blocked, the history entry still survives a reload.

const KEY = "blackjack.v1";

/** @returns {Saved} */
export function saved() {
  try {
    return { ...JSON.parse(localStorage[KEY]), ...history.state };
  } catch {
    return { ...history.state };
  }
}

/** @param {Saved} changes */
export function save(changes) {
  const all = { ...saved(), ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(all));
    if (history.state) history.replaceState(null, "");
  } catch {
    history.replaceState(all, "");
  }
}
