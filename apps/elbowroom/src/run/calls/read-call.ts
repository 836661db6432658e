import type { ProxyCall } from "@elbowroom/proxy";

/** A picture or an encrypted thought costs about as much as this many characters of text. */
const MAX_BLOB_CHARS = 6_000;

/** The size of a forwarded call's compacted request, over that of the agent's whole history. */
export function compactedShare({ body, preparedBody = body }: ProxyCall): number {
  return preparedBody === body ? 1 : sizeOf(String(preparedBody)) / sizeOf(String(body));
}

export function modelOf({ request, url }: ProxyCall): string | undefined {
  if (typeof request?.model === "string") return request.model;
  return /\/(?:models?|deployments)\/([^/:]+)/.exec(url.pathname)?.[1];
}

/** Characters stand in for tokens: counting a whole history is the work that compaction avoids. */
function sizeOf(text: string): number {
  let size = text.length;
  for (const [blob] of text.matchAll(/[\w+/=-]{100,}/g)) {
    size -= Math.max(0, blob.length - MAX_BLOB_CHARS);
  }
  return size;
}
