// What stands between a browser and the server: a network that can go silent, or a TLS proxy.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import tls from "node:tls";

import { atEnd } from "./cleanup.js";

function selfSigned() {
  const args = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=table.test -keyout -";
  const pem = execFileSync("openssl", args.split(" "), { stdio: "pipe" });
  return { key: pem, cert: pem };
}

export async function relay(t, server, { secure = false } = {}) {
  const sockets = [];
  const pass = (near) => {
    const far = net.connect(server.port, "127.0.0.1");
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) sockets.push(socket.on("error", () => socket.destroy()));
  };
  const listener = secure ? tls.createServer(selfSigned(), pass) : net.createServer(pass);
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const cut = () => sockets.splice(0).forEach((socket) => socket.destroy());
  atEnd(t, () => {
    listener.close();
    cut();
  });
  return {
    link: `${secure ? "https" : "http"}://table.test:${listener.address().port}/t/main`,
    cut,
    /** Open connections carry nothing more, and are not closed. New ones work. */
    silence: () => sockets.forEach((socket) => socket.unpipe()),
  };
}
