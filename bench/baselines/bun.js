// The Bun baseline. It speaks as the floor does: a client's first message names its room and is
// echoed, and every later one is an action, for which the room's clients get one event.

import { serve } from "bun";

import { event } from "./event.js";

/** @typedef {{name: string, seq: number}} Room */

/** @type {Map<string, Room>} */
const rooms = new Map();

const server = serve({
  hostname: "127.0.0.1",
  port: 0,
  fetch(request, server) {
    if (!server.upgrade(request, { data: {} })) return new Response(null, { status: 400 });
  },
  websocket: {
    data: /** @type {{room?: Room}} */ ({}),
    message(socket, message) {
      const { room } = socket.data;
      if (room) {
        server.publish(room.name, event(++room.seq));
        return;
      }
      const name = String(message);
      socket.data.room = rooms.get(name) ?? { name, seq: 0 };
      rooms.set(name, socket.data.room);
      socket.subscribe(name);
      socket.send(name);
    },
  },
});

console.log(`listening on http://127.0.0.1:${server.port}`);
