// Debian's sshd at table.test, and a host in a network of its own that reaches it.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { atEnd } from "../support/cleanup.js";
import { folder } from "../support/program.js";
import { script, start } from "./processes.js";

/** Gives the `PATH` on which `ssh` knows that server as `vps`, and has the key to it. */
export async function sshd(t, ...options) {
  const bin = folder();
  const file = (name) => join(bin, name);
  for (const key of ["host", "user"])
    execFileSync("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-f", file(key)]);
  const all = [
    ...options,
    "GatewayPorts=clientspecified",
    `AuthorizedKeysFile=${file("user.pub")}`,
    "StrictModes=no",
    "PidFile=none",
  ];
  const settings = all.flatMap((option) => ["-o", option]);
  await start(t, [
    "/usr/sbin/sshd",
    "-De",
    "-f",
    "/dev/null",
    "-h",
    file("host"),
    ...settings,
  ]).expectLog(/listening/);

  writeFileSync(
    file("config"),
    `Host vps\nHostName table.test\nIdentityFile ${file("user")}\nUserKnownHostsFile ${file("known")}\n`,
  );
  script(
    bin,
    "ssh",
    `while [ -e ${file("hold")} ]; do /bin/sleep 0.05; done
    echo $$ >${file("pid")}
    exec /usr/bin/ssh -F ${file("config")} "$@"`,
  );
  const killTunnel = () => process.kill(Number(readFileSync(file("pid"), "utf8")), "SIGKILL");
  return { PATH: `${bin}:${process.env.PATH}`, hold: file("hold"), killTunnel };
}

/** A second network, from which table.test can be reached. Gives the command that runs another there. */
export async function hostNetwork(t) {
  const keeper = start(t, ["unshare", "--net", "sh", "-c", "echo ready; exec cat"]);
  await keeper.expect(/ready/);
  const within = ["nsenter", "--net", "--target", `${keeper.child.pid}`];
  const run = (prefix, lines) =>
    execFileSync("env", [...prefix, "ip", "-batch", "-"], { input: lines.join("\n") });
  run(
    [],
    [
      `link add outside type veth peer name inside netns ${keeper.child.pid}`,
      "address add 10.0.0.1/24 dev outside",
      "link set outside up",
    ],
  );
  atEnd(t, () => run([], ["link delete outside"]));
  run(within, [
    "link set lo up",
    "address add 10.0.0.2/24 dev inside",
    "link set inside up",
    "route add default via 10.0.0.1",
  ]);
  return within;
}
