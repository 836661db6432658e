/** `response` with another body. */
export function withBody(
  response: Response,
  body: ReadableStream<Uint8Array>,
  headers = response.headers,
): Response {
  const { status, statusText, url, redirected } = response;
  return Object.defineProperties(new Response(body, { status, statusText, headers }), {
    url: { value: url },
    redirected: { value: redirected },
  });
}
