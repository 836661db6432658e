import { once } from "node:events";
import { createServer } from "node:net";
import { startCli } from "./run-cli.js";

/** Starts `elbowroom proxy` on a free port, and waits until it listens. */
export async function startProxy(upstream: string, ...flags: string[]) {
  const cli = startCli(["proxy", "--upstream", upstream, "--port", "0", ...flags], {
    // The heap that its limits are sized for.
    env: { NODE_OPTIONS: "--max-old-space-size=1024" },
  });
  await Promise.race([once(cli.child.stdout, "data"), cli.done]);
  const url = /Listening on (\S+)/.exec(cli.output.stdout)?.[1];
  if (!url) throw new Error(`The proxy did not start: ${cli.output.stderr}`);
  return {
    ...cli,
    url,
    logged: () =>
      cli.output.stderr
        .split("\n")
        .flatMap((line) => (line.startsWith("{") ? JSON.parse(line) : [])),
    async metric(name: string) {
      const text = await (await fetch(`${url}/metrics`)).text();
      return Number(new RegExp(`^${name} (.*)`, "m").exec(text)?.[1]);
    },
    stop: () => cli.child.kill("SIGKILL"),
  };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
