// What stands between a browser and the server: a network that can go silent, or a TLS proxy.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import net from "node:net";
import tls from "node:tls";

import { atEnd } from "./cleanup.js";

function selfSigned() {
  const args =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=table.test -keyout -";
  const pem = execFileSync("openssl", args.split(" "), { stdio: "pipe" });
  return { key: pem, cert: pem };
}

/** A proxy that serves `server` under `prefix`, which it strips, and answers 404 where `drops` says so. */
export async function underPath(t, server, prefix, drops = () => false) {
  const forward = ({ url, method, headers }) =>
    http.request({
      host: "127.0.0.1",
      port: server.port,
      path: url.slice(prefix.length),
      method,
      headers,
    });
  const proxy = http.createServer((request, response) => {
    if (!request.url.startsWith(`${prefix}/`) || drops(request.url))
      return response.writeHead(404).end();
    forward(request)
      .on("response", (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers)))
      .on("error", () => response.destroy())
      .end();
  });
  proxy.on("upgrade", (request, near) => {
    const far = net.connect(server.port, "127.0.0.1");
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${request.url.slice(prefix.length)} HTTP/1.1\r\n${headers.join("")}\r\n`);
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) socket.on("error", () => socket.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  atEnd(t, () => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}${prefix}`;
}

export async function relay(t, server, { secure = false } = {}) {
  const [sockets, toServer] = [[], []];
  const pass = (near) => {
    const far = net.connect(server.port, "127.0.0.1");
    near.pipe(far).pipe(near);
    toServer.push(far);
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
    /** On open connections, requests still get through, and replies do not. */
    dropReplies: () => toServer.forEach((far) => far.unpipe().resume()),
    /** Open connections carry nothing more, and are not closed. New ones work. */
    silence: () => sockets.forEach((socket) => socket.unpipe()),
  };
}
