// The Colyseus baseline: a room that relays one event to its eight clients for each action.

import { createServer } from "node:http";

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

import { event } from "./event.js";

class Relay extends Room {
  /** @override */
  maxClients = 8;
  seq = 0;

  /** @override */
  onCreate() {
    // There is no state to patch, and an idle timer would be charged to the actions.
    this.patchRate = null;
    this.onMessage("act", () => this.broadcast("event", event(++this.seq)));
  }
}

const http = createServer();
// Pings as seldom as the blackjack server sends them.
const transport = new WebSocketTransport({ server: http, pingInterval: 15_000 });
const server = new Server({ transport, greet: false });
server.define("relay", Relay);
await server.listen(0, "127.0.0.1");

const { port } = /** @type {import("node:net").AddressInfo} */ (http.address());
console.log(`listening on http://127.0.0.1:${port}`);
