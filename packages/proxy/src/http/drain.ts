import { once } from "node:events";
import type { Server, ServerResponse } from "node:http";

/** Lets open calls finish before the server goes. */
export class Drain {
  readonly #server: Server;
  readonly #open = new Set<ServerResponse>();

  constructor(server: Server) {
    this.#server = server;
  }

  get openCalls(): number {
    return this.#open.size;
  }

  track(response: ServerResponse): void {
    if (!this.#server.listening) response.shouldKeepAlive = false;
    this.#open.add(response);
    response.on("close", () => this.#open.delete(response));
  }

  /** Waits for open calls and then for `afterwards`. Returns how many calls ran out of time. */
  async finish(deadline: Promise<unknown>, afterwards: () => Promise<unknown>): Promise<number> {
    this.#server.close();
    for (const response of this.#open) response.shouldKeepAlive = false;
    const finished = (async () => {
      // A set's iterator skips calls that have ended, and reaches those that came late.
      for (const response of this.#open) await once(response, "close").catch(() => {});
      await afterwards();
    })();
    await Promise.race([finished, deadline]);
    const cutOff = this.#open.size;
    this.#server.closeAllConnections();
    return cutOff;
  }
}
