import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { InvalidInputError } from "@elbowroom/messages";
import type { Log } from "../monitoring/log.js";
import { Drain } from "./drain.js";

/** Longer than load balancers keep an idle connection, so that they are the ones to close it. */
const KEEP_ALIVE_MS = 75_000;

/** Opens the port, and gives its URL and the means to close it. */
export async function listen(
  { host, port }: { host: string; port: number },
  handle: RequestListener,
  log: Log,
): Promise<{ url: string; drain: Drain }> {
  // Node takes an empty host to mean every interface.
  if (!host.trim())
    throw new InvalidInputError("host", "it is empty. Give an address, such as 127.0.0.1.");
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  const drain = new Drain(server);
  for (const event of ["request", "checkContinue"]) {
    server.on(event, (request, response) => {
      drain.track(response);
      handle(request, response);
    });
  }
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const isPort = code === "EADDRINUSE" || code === "EACCES";
    const problem = `cannot listen on ${host}, port ${port} (${code}). Choose another.`;
    throw new InvalidInputError(isPort ? "port" : "host", problem);
  }
  server.on("error", (error: NodeJS.ErrnoException) => log("acceptFailed", { code: error.code }));
  const bound = server.address() as AddressInfo;
  const address = bound.family === "IPv6" ? `[${bound.address}]` : bound.address;
  return { url: `http://${address}:${bound.port}`, drain };
}
