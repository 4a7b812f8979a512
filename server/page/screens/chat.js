// The chat panel, and the reactions.

import { KEYS } from "../answers.js";
import { REACTIONS, ignored } from "../chat.js";
import { button, form, h, input } from "../dom.js";
import { send } from "../session.js";
import { colour, state, toast, update } from "../state.js";
import { player } from "../view.js";
import { t, word } from "../words.js";

/** Why this player cannot chat, if they cannot. @param {View} view */
const silenced = (view) =>
  view.settings.chat ? player(view, state.me)?.muted && t("no_muted") : t("no_chat_off");

/** @param {View} view */
export function chat(view) {
  const unwanted = ignored();
  const lines = state.log.filter((it) => !unwanted.includes(it.player ?? "")).map(entry);
  const why = silenced(view);
  return [
    h(
      "div.log",
      { tabindex: 0, role: "group", "aria-label": t("messages") },
      h("div", {}, lines.length ? lines : h("p.note", {}, t("chat_empty"))),
    ),
    why
      ? h("p.note", {}, why)
      : form(
          "row",
          say,
          input("chat", t("say"), state.chatText, (chatText) => update({ chatText }), {
            placeholder: t("say"),
            maxlength: 300,
            enterkeyhint: "send",
          }),
          h("button", {}, t("send")),
        ),
  ];
}

/** A long line is cut short until it is tapped. @param {Line} line */
function entry({ key, name, text, player }) {
  const unfolded = state.unfolded === key;
  return h(
    "p",
    {
      key,
      class: [name ? colour(player) : "note", !unfolded && "folded"],
      onclick: () => update({ unfolded: unfolded ? 0 : key }),
    },
    name && h("bdi", {}, name),
    text,
  );
}

async function say() {
  const text = state.chatText;
  if (!text.trim()) return;
  update({ chatText: "" });
  const typed = text.trim().toLowerCase();
  if (state.prompt?.actions?.some((action) => KEYS[action]?.split("").includes(typed)))
    return toast(t("answer_in_chat"));
  if (!(await send({ type: "chat", text }))) update({ chatText: text + state.chatText });
}

/** @param {View} view */
export const reactions = (view) =>
  !silenced(view) &&
  h(
    "div.row.reactions",
    {},
    Object.entries(REACTIONS).map(([reaction, face], at) => {
      const label = word(`react_${reaction}`);
      return button(face, () => send({ type: "react", reaction }), {
        "aria-label": label,
        title: `${label} (${at + 1})`,
      });
    }),
  );
