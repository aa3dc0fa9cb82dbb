/** Carries out the orders of spectators.ts, and answers each when it is done. */
import { joinBare } from "./bare-client.ts";
import type { Order } from "./spectators.ts";

let rooms: Awaited<ReturnType<typeof joinBare>>[] = [];
let panning: NodeJS.Timeout | undefined;

async function obey(order: Order): Promise<void> {
  clearInterval(panning);
  await Promise.all(rooms.splice(0).map((room) => room.leave()));
  if (order.type === "leave") return;
  const { id, seats, panEveryMs } = order;
  rooms = await Promise.all(seats.map(({ root, chunks }) => joinBare(new URL(root), id, chunks)));
  let turn = 0;
  const pan = (): void =>
    rooms[1 + (++turn % (rooms.length - 1))].send("view", seats[(turn * 71) % seats.length].chunks);
  if (panEveryMs) panning = setInterval(pan, panEveryMs);
}

process.on("message", (order: Order) => void obey(order).then(() => process.send?.("done")));
process.once("disconnect", () => process.exit(0));
process.send?.("ready");
