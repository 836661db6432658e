import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { runServer } from "verdaccio";
import { write } from "./scratch.js";

/** An empty npm registry on loopback. It has no uplink, so nothing gets past it. */
export async function startRegistry(folder: string) {
  const config = join(folder, "config.yaml");
  write(config, {
    storage: "storage",
    web: { enable: false },
    packages: { "**": { access: "$all", publish: "$all" } },
    log: { type: "stdout", level: "fatal" },
  });
  const server: Server = await runServer(config);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return {
    url,
    /** Every published version of a package, with its manifest. */
    async versionsOf(name: string): Promise<Record<string, unknown>> {
      const response = await fetch(url + name);
      return response.ok ? (await response.json()).versions : {};
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
