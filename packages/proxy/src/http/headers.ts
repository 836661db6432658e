import type { IncomingMessage } from "node:http";

const HOP_BY_HOP = [
  "connection",
  "expect",
  "host",
  "keep-alive",
  "proxy-authenticate",
  "proxy-authorization",
  "proxy-connection",
  "te",
  "trailer",
  "transfer-encoding",
  "upgrade",
];

/** A message's headers, without those that are about one connection. */
export function endToEndHeaders({ headers, rawHeaders }: IncomingMessage): Headers {
  const named = headers.connection?.toLowerCase().split(/\s*,\s*/) ?? [];
  const kept = new Headers();
  for (let at = 0; at < rawHeaders.length; at += 2) {
    const name = (rawHeaders[at] as string).toLowerCase();
    if (HOP_BY_HOP.includes(name) || named.includes(name)) continue;
    kept.append(name, rawHeaders[at + 1] as string);
  }
  return kept;
}
