// A tap does one thing, and leaves the focus where it was.

import { ARM_MS } from "./answers.js";

/** Lies under the finger after a tap, so that a second cannot hit what has taken the button's place. */
const shield = document.createElement("div");
shield.className = "tap-shield";
let timer = 0;

/** @param {Event} event */
const buttonOf = ({ target }) => (target instanceof Element ? target.closest("button") : null);

export function guardTaps() {
  // So that typing goes on in the chat after Send, and Enter after a chip places the bet.
  addEventListener("mousedown", (event) => {
    if (buttonOf(event) || event.target === shield) event.preventDefault();
  });
  addEventListener("click", raiseShield, { capture: true });
}

/** @param {MouseEvent} event */
function raiseShield(event) {
  const byKeyboard = event.detail === 0;
  if (byKeyboard || !buttonOf(event)?.matches(":not(.repeats, nav *)")) return;
  shield.style.translate = `${event.clientX}px ${event.clientY}px`;
  document.body.append(shield);
  clearTimeout(timer);
  timer = setTimeout(() => shield.remove(), ARM_MS);
}
