/** `response` with another body, which holds the same bytes unless it `isRewritten`. */
export function withBody(
  response: Response,
  body: ReadableStream<Uint8Array>,
  { isRewritten = false } = {},
): Response {
  const { status, statusText, headers, url, redirected } = response;
  const copy = new Response(body, { status, statusText, headers });
  if (isRewritten) {
    copy.headers.delete("content-length");
    copy.headers.delete("content-encoding");
  }
  return Object.defineProperties(copy, { url: { value: url }, redirected: { value: redirected } });
}
