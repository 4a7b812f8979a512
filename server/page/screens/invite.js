// The invitation: the link that guests can use, its QR code, and the other ways in.

import { ROOT, linkTo, qrCode } from "../address.js";
import { copy } from "../clipboard.js";
import { button, group, h } from "../dom.js";
import { owns, state } from "../state.js";
import { t, word } from "../words.js";
import { command } from "./notices.js";

const LOOPBACK = /^https?:\/\/(localhost|127\.[\d.]+|\[::1])[:/]/;
const PRIVATE = /^https?:\/\/(10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+(:|\/|$)/;

/** Behind Docker or NAT, the server's private address is worse than the one that led here. */
function guestRoot() {
  const url = state.addresses?.url;
  return !url || (PRIVATE.test(url) && !LOOPBACK.test(ROOT)) ? ROOT : url;
}

/** @param {string} text */
const copyable = (text) =>
  h(
    "div.row",
    {},
    h("code", {}, text),
    button(t("copy"), () => copy(text), { class: "small" }),
  );

/** @param {View} view */
export function invite(view) {
  const code = state.place?.code ?? view.table;
  const url = linkTo(code, guestRoot());
  const { ssh, others = [], sharing } = state.addresses ?? {};
  const local = LOOPBACK.test(url);
  return [
    h("p", {}, t(view.settings.private ? "invite_private" : "invite_public")),
    h("code", { id: "link" }, url),
    h(
      "div.row",
      {},
      button(t("copy_link"), () => copy(url), { class: "primary" }),
      "share" in navigator && button(t("share"), () => navigator.share({ url }).catch(() => {})),
    ),
    local
      ? h("p.problem", {}, t("local_link"))
      : h("img.qr", { src: qrCode(url), alt: t("qr_code") }),
    group(t("join_code"), copyable(code)),
    sharing && tunnel(sharing),
    group(
      t("from_terminal"),
      copyable(`blackjack join ${url}`),
      ssh && [
        copyable(`ssh -p ${ssh.port} ${code}@${ssh.host}`),
        h("p.note", {}, t("host_key", ssh.fingerprint)),
      ],
    ),
    others.length > 0 &&
      group(
        t("other_addresses"),
        others.map((root) => copyable(linkTo(code, root))),
      ),
    view.settings.private &&
      owns(view) &&
      command(t("new_invitation"), { type: "new_invitation" }, t("sure_new_invitation")),
  ];
}

/** @param {NonNullable<Addresses["sharing"]>} sharing */
const tunnel = ({ state, service, detail }) =>
  group(
    t("sharing"),
    h(
      "p",
      { role: "status" },
      word(`sharing_${state}`, service, detail) ?? t("sharing_ended", service),
    ),
    detail && state !== "missing_program" && h("code", {}, detail),
    ["off", "missing_program"].includes(state) &&
      command(t("start_sharing"), { type: "share" }, t("sure_share", service)),
  );
