// Playing from the keyboard.

import { KEYS } from "./dock.js";
import { ARM_MS, answer, askHint } from "./session.js";
import { state, toast } from "./state.js";
import { t } from "./words.js";

let lastKeyAt = -Infinity;

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const { key, code = "", target, timeStamp } = event;
  if (key === "Escape") {
    lastKeyAt = -Infinity;
    return document.getElementById("status")?.focus();
  }
  // A key that is held down would answer each prompt as it came.
  if (event.repeat && key === "Enter") event.preventDefault();
  if (event.ctrlKey || event.metaKey || event.altKey || !(key?.length === 1 || key === "Process")) return;
  // A key soon after another is typing ahead or misplaced chat, not an answer.
  const alone = !event.repeat && timeStamp - lastKeyAt > ARM_MS;
  lastKeyAt = timeStamp;
  const actions = state.prompt?.actions;
  if (!alone || !actions || (target instanceof Element && target.matches("input, select"))) return;
  if (key === "?") return askHint();
  // With Korean input on, ㅇ is both the d key and a "yes".
  if (key === "ㅇ" && actions.includes("double")) return toast(t("ambiguous_key"));
  const letter = key === "ㅇ" ? "y" : /^[ -~]$/.test(key) ? key : code.replace("Key", "");
  const action = actions.find((it) => KEYS[it]?.split("").includes(letter.toLowerCase()));
  if (!action) return;
  event.preventDefault();
  answer({ type: "act", action });
}
