// Every phase of a round at a full table, checked by axe-core and for fit, on a phone and a desktop.

import test from "node:test";

import { DESKTOP, Guest, PHONE } from "./support/guest.js";
import { Peer } from "./support/peer.js";
import { serve } from "./support/program.js";

const OTHERS = ["jason", "Maximiliana Longname", "서연", "Ada", "가나다라마바사아자차카타파하", "지우"];

// Seats 0 and 1 are the browsers'. The dealer shows an ace, and ends on 19.
const stack = [
  "8H TC 2H AS TS 9D 9H JC  AD",
  "8C 9S 3S KD 6D 9C 2C 4H  5C",
  "3D 9H TH  2D 4C 3C 5H  QH  TD  3H",
].join(" ");

// The shorter phone is what the browser's own bars leave of the other.
for (const [locale, height] of [["en-US", 560], ["ko-KR", 640]]) {
  test(`eight players, in ${locale}`, async (t) => {
    const server = await serve(t, { rules: "casino", stack, "min-players": 8, "bet-time": "300s", "turn-time": "300s" });
    const phone = await Guest.open(t, { ...PHONE, locale, viewport: { width: 360, height } });
    const desktop = await Guest.open(t, { ...DESKTOP, locale });
    const { words } = phone;
    const both = async (step) => {
      for (const guest of [phone, desktop]) await step(guest);
    };
    let shots = 10;
    const audit = async (phase) => {
      await phone.audit(`${locale}-phone-${shots}-${phase}`);
      await desktop.audit(`${locale}-desktop-${shots++}-${phase}`);
    };

    await both((it) => it.page.goto(server.url));
    await audit("name");
    await phone.giveName("pobi");
    await desktop.giveName("김민준");
    await both((it) => it.sees(words.main_table));
    await audit("lobby");
    await both(async (it) => {
      await it.press(words.quick_join);
      await it.page.locator(".seat.me").waitFor();
    });
    await audit("waiting");

    const others = [];
    for (const name of OTHERS) others.push(await Peer.connect(t, server, name));
    for (const [at, peer] of others.entries()) await peer.bet([50, 25_000, 1000, 100_000, 500, 7500][at]);
    await both((it) => it.asked());
    await audit("betting");

    await both((it) => it.bet(5000));
    await both((it) => it.button(words.insure).click({ trial: true }));
    await audit("insurance");
    await phone.press(words.decline);
    await desktop.press(words.insure);
    // Whoever bet everything cannot afford insurance.
    for (const peer of others.toSpliced(3, 1)) await peer.act("decline");

    await phone.press(words.hint);
    await phone.page.locator(".advice").waitFor();
    await phone.asked();
    await audit("turn");
    for (const action of ["split", "double"]) await phone.press(words[action]);
    await phone.page.locator(".dock .hand + .active").waitFor();
    await phone.asked();
    await audit("split");
    await phone.press(words.stand);
    await desktop.press(words.hint);
    await desktop.page.locator(".advice").waitFor();
    await audit("next-turn");
    await desktop.press(words.stand);

    await others[0].act("hit", "hit", "hit", "hit", "stand");
    await others[2].act("hit");
    await others[3].act("stand");
    await others[4].act("double");
    await others[5].act("surrender");
    await both((it) => it.page.locator(".dock .profit").waitFor());
    await both((it) => it.asked());
    await audit("results");

    await others[2].ask({ type: "chat", text: "아깝다! 한 판 더 해요 🙂" });
    for (const panel of ["chat", "standings", "invite", "menu"]) {
      await both((it) => it.page.locator(`.to-${panel}`).click());
      await audit(panel);
    }
  });
}
