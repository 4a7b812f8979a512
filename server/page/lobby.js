// Away from a table: the name, and the lobby.

import { fan } from "./cards.js";
import { button, details, form, h, input } from "./dom.js";
import { languageButton, operatorForm } from "./menu.js";
import { standings } from "./panels.js";
import { codeIn } from "./pasted.js";
import { connect, enter, goTo, link, list, send, turnedAway } from "./session.js";
import { NEW_TABLE, settingsForm } from "./settings.js";
import { state, update } from "./state.js";
import { stakes, t, tableName } from "./words.js";

/** @type {(key: string, ...children: Child[]) => Tag} */
export const door = (key, ...children) =>
  h("main.door", { key },
    h("div.sign", {}, fan(["AS", "KH"]), h("h1", {}, t("title")), h("p", {}, t("tagline"))),
    h("div.sheet.stack", {}, h("p.problem", { role: "alert" }, state.problem), children),
    languageButton());

export function nameForm() {
  const toLobby = () => {
    goTo(null);
    connect();
  };
  return door("name",
    form("stack", connect,
      h("label", {}, t("your_name"),
        input("name", t("your_name"), state.name, (name) => update({ name }), {
          required: true, autocomplete: "nickname", enterkeyhint: "go",
        })),
      h("button.primary", {}, t(state.place ? "sit" : "to_lobby"))),
    state.place && state.problem && button(t("to_lobby"), toLobby));
}

export function lobby() {
  const { tables = [], page = 0, pages = 0 } = state.tables ?? {};
  const rename = () => {
    link.close();
    update({ naming: true, problem: "" });
  };
  return door("lobby",
    h("div.stack", {}, state.closed && [h("h2", {}, t("final_standings")), standings(state.closed)]),
    h("div.row.person", {}, h("span", {}, t("hello", state.name)), button(t("rename"), rename)),
    button(t("quick_join"), quickJoin, { class: "primary" }),
    h("h2", {}, t("open_tables")),
    tables.length ? h("ul.stack", {}, tables.map(listing)) : h("p.note", {}, t("none_open")),
    pages > 1 && h("div.row", {},
      button(t("previous"), () => list(page - 1), { disabled: page < 1 }),
      `${page + 1} / ${pages}`,
      button(t("next"), () => list(page + 1), { disabled: page + 1 >= pages })),
    details(t("new_table"), settingsForm(NEW_TABLE, t("create"), create)),
    details(t("have_code"), form("row", ({ code }) => enter({ code: codeIn(code) ?? code }),
      h("input", { name: "code", required: true, autocomplete: "off", autocapitalize: "none", "aria-label": t("code"), placeholder: t("code") }),
      h("button", {}, t("join")))),
    !state.operator && operatorForm());
}

/** @param {Listing} it */
function listing(it) {
  const name = tableName(it.table, it);
  const seats = t("seats", it.seated) + (it.queued ? ` · ${t("waiting", it.queued)}` : "");
  return h("li", { key: it.table }, h("div.row.person", { role: "group", "aria-label": name },
    h("span", {}, h("b", {}, name), h("small", {}, stakes(it)), h("small", {}, seats)),
    button(t("watch"), () => enter({ code: it.table, watch: true })),
    button(t("join"), () => enter({ code: it.table }), { class: "hit" })));
}

async function quickJoin() {
  const reply = await link.ask({ type: "quick_join" });
  if (reply.type === "error") turnedAway(reply);
}

let creating = false;

/** @param {Props} settings */
async function create(settings) {
  if (creating) return;
  creating = true;
  const reply = await send({ type: "create", ...settings });
  if (reply?.type === "created") await enter({ code: reply.code });
  creating = false;
}
