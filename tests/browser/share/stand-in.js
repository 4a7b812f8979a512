// Stands in for `cloudflared`, or for `ssh` to localhost.run: prints what they print, ends TLS on
// port 443, adds the guest's address as they do, and forwards.
// Usage: stand-in.js PROGRAM NAME PEM ARGUMENTS...

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import net from "node:net";
import tls from "node:tls";

const [program, name, pemFile, ...args] = process.argv.slice(2);
const after = (flag) => args[args.indexOf(flag) + 1];

const providers = {
  cloudflared: {
    port: () => new URL(after("--url")).port,
    // Cloudflare appends to the guest's own header.
    forward: (head, guest) =>
      /^x-forwarded-for:/im.test(head)
        ? head.replace(/^x-forwarded-for:.*/im, `$&,${guest}`)
        : `${head}\r\nX-Forwarded-For: ${guest}`,
    announce() {
      const log = (line) => console.error(`2026-01-01T00:00:00Z INF ${line}`);
      const border = `+${"-".repeat(92)}+`;
      const boxed = (line) => `|  ${line.padEnd(88)}  |`;
      log("Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)");
      log("Requesting new quick Tunnel on trycloudflare.com...");
      log(border);
      log(
        boxed(
          "Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):",
        ),
      );
      log(boxed(`https://${name}.trycloudflare.com`));
      log(border);
      log(`Settings: map[url:${after("--url")}]`);
    },
  },
  ssh: {
    port() {
      assert(args.includes("nokey@localhost.run") && !args.includes("-N"));
      return after("-R").match(/^80:127\.0\.0\.1:(\d+)$/)[1];
    },
    forward: (head, guest) => `${head}\r\nX_Forwarded_For: ${guest}`,
    announce() {
      console.error(
        "Welcome to localhost.run!\r\nTo set up and manage custom domains go to https://admin.localhost.run/\r",
      );
      console.error("https://localhost.run/docs/\r");
      console.log(`${name}.lhr.life tunneled with tls termination, https://${name}.lhr.life\r`);
      console.log("\x1b[7m  \x1b[0m".repeat(2000));
    },
  },
};

const provider = providers[program];
const [port, pem] = [provider.port(), readFileSync(pemFile)];
const server = tls.createServer({ key: pem, cert: pem }, (guest) => {
  const origin = net.connect(port, "127.0.0.1");
  for (const socket of [guest, origin])
    socket.on("error", () => [guest, origin].forEach((it) => it.destroy()));
  let head = "";
  guest.on("data", function untilBody(bytes) {
    head += bytes.toString("latin1");
    if (!head.endsWith("\r\n\r\n")) return;
    origin.write(`${provider.forward(head.trimEnd(), guest.remoteAddress)}\r\n\r\n`, "latin1");
    guest.off("data", untilBody).pipe(origin).pipe(guest);
  });
});
server.listen(443, "127.0.0.1", provider.announce);
