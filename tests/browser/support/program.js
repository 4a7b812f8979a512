// The real program, as a server and as a terminal client.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

import { atEnd } from "./cleanup.js";

const PROGRAM =
  process.env.BLACKJACK_PROGRAM ??
  fileURLToPath(new URL("../../../target/debug/blackjack", import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), "blackjack-browser-"));
after(() => rmSync(scratch, { recursive: true, force: true }));

export const folder = () => mkdtempSync(join(scratch, "it-"));

/** This process's environment with `variables`, and without the developer's own BLACKJACK_ ones. */
export function environment(variables) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("BLACKJACK_"));
  return { ...Object.fromEntries(inherited), ...variables };
}

function run(t, args, home) {
  const child = spawn(PROGRAM, args, { env: environment({ BLACKJACK_HOME: home }) });
  const printed = { stdout: "", stderr: "" };
  for (const stream in printed)
    child[stream].setEncoding("utf8").on("data", (text) => (printed[stream] += text));
  const ended = once(child, "close").then(([status]) => ({ status, ...printed }));
  const stop = (signal) => child.kill(signal) && ended;
  atEnd(t, () => stop("SIGKILL"));
  return { child, ended, stop };
}

/** A server on loopback. Unless `flags` say otherwise, it never pauses and no clock runs out. */
export async function serve(t, flags = {}) {
  const home = folder();
  const server = {
    port: 0,
    operatorKey: "the key of these tests",
    async start() {
      const all = {
        listen: `127.0.0.1:${server.port}`,
        store: "memory",
        pace: 0,
        "bet-time": "600s",
        "turn-time": "600s",
        "operator-key": server.operatorKey,
        ...flags,
      };
      const args = Object.entries(all).flatMap(([name, value]) =>
        value === null ? [] : value === true ? `--${name}` : `--${name}=${value}`,
      );
      const { child, ended, stop } = run(t, ["serve", ...args], home);
      const [line] = await Promise.race([
        once(createInterface(child.stdout), "line"),
        ended.then((it) => [it.stderr]),
      ]);
      const [, url, port] = line.match(/^listening on (http:\S+:(\d+))$/) ?? [];
      if (!url) throw new Error(`the server did not start: ${line}`);
      return Object.assign(server, { url, port: Number(port), link: `${url}/t/main`, stop });
    },
  };
  return server.start();
}

/** Runs `blackjack join --plain` with `answers` piped in, and resolves to its status and output. */
export function terminal(t, link, name, answers, ...flags) {
  const { child, ended } = run(t, ["join", link, "--plain", "--name", name, ...flags], folder());
  child.stdin.end(answers.map((answer) => `${answer}\n`).join(""));
  return ended;
}
