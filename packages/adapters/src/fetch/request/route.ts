import type { FormatName } from "@elbowroom/messages";

/** An endpoint that takes a conversation. */
export interface Route {
  format: FormatName;
  /** The model, where the path names it. */
  model: string | undefined;
}

// Only the end of a path is matched, since gateways and clouds put their own prefixes before it.
const ROUTES: [RegExp, FormatName][] = [
  [/(?:\/deployments\/([^/]+))?\/chat\/completions\/?$/, "openai-chat"],
  [/\/responses\/?$/, "openai-responses"],
  [/(?<!\/threads\/[^/]+)\/messages\/?$/, "anthropic"],
  [/\/anthropic\/models\/([^/:]+)(?<!count-tokens):(?:streamR|r)awPredict$/, "anthropic"],
  [/\/([^/:]+)(?::|%3A)(?:streamG|g)enerateContent$/, "gemini"],
];

export function findRoute({ pathname }: URL): Route | undefined {
  for (const [pattern, format] of ROUTES) {
    const match = pattern.exec(pathname);
    if (match) return { format, model: match[1] };
  }
  return undefined;
}

/** Where to ask for a reply that is not streamed, from `model` if one is given. */
export function summaryUrl(live: URL, route: Route, model: string | undefined): URL {
  const url = new URL(live);
  if (route.model === undefined) return url;
  const at = url.pathname.lastIndexOf(`/${route.model}`, lastModelPlace(url)) + 1;
  const name = model ? encodeURIComponent(model.replace(/^models\//, "")) : route.model;
  const rest = url.pathname
    .slice(at + route.model.length)
    .replace("streamGenerate", "generate")
    .replace("streamRaw", "raw");
  url.pathname = url.pathname.slice(0, at) + name.replaceAll("%40", "@") + rest;
  if (url.searchParams.has("alt")) url.searchParams.delete("alt");
  return url;
}

/** A deployment may be called `chat`. */
function lastModelPlace({ pathname }: URL): number {
  const suffix = pathname.lastIndexOf("/chat/completions");
  return suffix < 0 ? pathname.length : suffix - 1;
}
