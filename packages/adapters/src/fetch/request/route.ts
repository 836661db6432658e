import type { FormatName } from "@elbowroom/messages";

/** An endpoint that takes a conversation. */
export interface Route {
  url: URL;
  format: FormatName;
  /** The model, where the path names it. */
  model: string | undefined;
  /** It counts or condenses a conversation, and is no step of it. */
  isPreview: boolean;
  /** The path itself asks for a stream. */
  streams: boolean;
}

// Only the end of a path is matched, since gateways and clouds put their own prefixes before it.
const ROUTES: [RegExp, FormatName][] = [
  [/(?:\/deployments\/(?<model>[^/]+))?\/chat\/completions\/?$/d, "openai-chat"],
  [/\/responses(?<preview>\/input_tokens|\/compact)?\/?$/d, "openai-responses"],
  [/(?<!\/threads\/[^/]+)\/messages(?<preview>\/count_tokens)?\/?$/d, "anthropic"],
  [/\/anthropic\/models\/(?<preview>count-tokens):rawPredict$/d, "anthropic"],
  [/\/anthropic\/models\/(?<model>[^/:]+):(?:(?<streams>streamR)|r)awPredict$/d, "anthropic"],
  [/\/(?<model>[^/:]+)(?::|%3A)(?:(?<streams>streamG)|g)enerateContent$/d, "gemini"],
  [/\/(?<model>[^/:]+)(?::|%3A)(?<preview>countTokens)$/d, "gemini"],
  [/\/model\/(?<model>.+)\/converse(?<streams>-stream)?$/d, "bedrock-converse"],
  [/\/model\/(?<model>.+)\/(?<preview>count-tokens)$/d, "bedrock-converse"],
  [/\/model\/(?<model>.*anthropic\..+)\/invoke(?<streams>-with-response-stream)?$/d, "anthropic"],
];

export function findRoute(url: URL): Route | undefined {
  const found = matchRoute(url);
  if (!found) return undefined;
  const { model, preview, streams } = found.match.groups ?? {};
  return {
    url,
    format: found.format,
    model: model && percentDecoded(model),
    isPreview: preview !== undefined,
    streams: streams !== undefined,
  };
}

/** The same endpoint for another model, where the path names one. */
export function withModel(live: URL, model: string): URL {
  const url = new URL(live);
  const place = matchRoute(url)?.match.indices?.groups?.model;
  if (!place) return url;
  const name = encodeURIComponent(model.replace(/^models\//, "")).replaceAll("%40", "@");
  url.pathname = url.pathname.slice(0, place[0]) + name + url.pathname.slice(place[1]);
  return url;
}

/** Text with a `%` that begins no escape was never encoded. */
export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function matchRoute({ pathname }: URL) {
  for (const [pattern, format] of ROUTES) {
    const match = pattern.exec(pathname);
    if (match) return { match, format };
  }
  return undefined;
}
