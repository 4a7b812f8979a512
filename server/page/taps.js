// A tap does one thing, and leaves the focus where it was.

import { ARM_MS } from "./answers.js";

/** A pause this long ends a run of taps. */
const REST_MS = 1200;

/** The controls that were there when the run of taps began, while it lasts. @type {Element[] | null} */
let aimedAt = null;
let restTimer = 0;

/** Lies under the finger after a tap, so that a second cannot hit what has taken the button's place. */
const shield = document.createElement("div");
shield.className = "tap-shield";
let shieldTimer = 0;
let shieldsAnswer = false;

const controls = () => [...document.querySelectorAll(".controls :is(button, input)")];

/** @param {Event} event */
const buttonOf = ({ target }) => (target instanceof Element ? target.closest("button") : null);

export function guardTaps() {
  // So that typing goes on in the chat after Send, and Enter after a chip places the bet.
  addEventListener("mousedown", (event) => {
    if (buttonOf(event) || event.target === shield) event.preventDefault();
  });
  addEventListener("click", raiseShield, { capture: true });
  for (const event of ["pointerdown", "pointerup"]) addEventListener(event, prolongRun);
}

function prolongRun() {
  aimedAt ??= controls();
  clearTimeout(restTimer);
  restTimer = setTimeout(() => {
    aimedAt = null;
    holdNewControls();
  }, REST_MS);
}

/** Controls that appear during a run of taps take none of it, however long it goes on. */
export function holdNewControls() {
  for (const it of controls()) it.toggleAttribute("data-held", !!aimedAt && !aimedAt.includes(it));
}

/** @param {MouseEvent} event */
function raiseShield(event) {
  const byKeyboard = event.detail === 0;
  const button = buttonOf(event);
  if (!byKeyboard && button?.matches(":not(.repeats, nav *)"))
    shieldsAnswer = button.matches("[aria-disabled]");
  // Drumming on an answer keeps the shield up, or it would answer the next prompt too.
  else if (event.target !== shield || !shieldsAnswer) return;
  shield.style.translate = `${event.clientX}px ${event.clientY}px`;
  document.body.append(shield);
  clearTimeout(shieldTimer);
  shieldTimer = setTimeout(() => shield.remove(), ARM_MS);
}
