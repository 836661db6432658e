import { MODEL_PATH } from "@elbowroom/proxy";

/**
 * The source of a plug-in that sends its agent's model calls to `proxy`. Agents with dozens of
 * providers know each one's URL and login, and so this needs no list of them. Once loaded, it
 * removes the `startUpVariables`, so that the agent's own commands do not get them.
 */
export function fetchPlugin(proxy: string, startUpVariables: string[] = []): string {
  return `const proxy = ${JSON.stringify(proxy)};
const modelPath = ${MODEL_PATH};

export default async function elbowroom() {
  for (const name of ${JSON.stringify(startUpVariables)}) delete process.env[name];
  const direct = globalThis.fetch;
  if (direct.elbowroom === proxy) return {};
  const redirecting = (input, init) => {
    const address = String(input?.url ?? input);
    const url = URL.canParse(address) && new URL(address);
    const isModelCall =
      url &&
      modelPath.test(url.pathname) &&
      !address.startsWith(proxy) &&
      (init?.method ?? input?.method)?.toUpperCase() === "POST" &&
      // An MCP server may take its calls at /messages too.
      !(typeof init?.body === "string" && init.body.includes('"jsonrpc":"2.0"'));
    if (!isModelCall) return direct(input, init);
    const ours = [proxy, url.protocol.slice(0, -1), url.host + url.pathname + url.search].join("/");
    return direct(input instanceof Request ? new Request(ours, input) : ours, init);
  };
  globalThis.fetch = Object.assign(redirecting, direct, { elbowroom: proxy });
  return {};
}
`;
}
