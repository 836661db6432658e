import { InvalidInputError } from "@elbowroom/messages";

/** No complaint repeats the URL, which may hold a key. */
function parseUpstream(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw new InvalidInputError(
      "upstream",
      "expected an http or https URL, such as https://api.anthropic.com.",
    );
  }
  if (url.username || url.password) {
    throw new InvalidInputError(
      "upstream",
      "it must not hold a user or password. Each caller sends its own key.",
    );
  }
  return url;
}

/** Gives the URL for each request's path: always at `upstream`'s origin, and beneath its path. */
export function routeTo(upstream: string): (path: string) => URL {
  const base = parseUpstream(upstream);
  return (path) => beneathUpstream(base, path);
}

function beneathUpstream(upstream: URL, requestTarget: string): URL {
  const path = requestTarget.replace(/^[a-z][a-z\d+.-]*:\/\/[^/?]*/i, "");
  // Dot segments are resolved before the upstream's path is put in front.
  const asked = new URL(`${upstream.origin}${path.startsWith("/") ? "" : "/"}${path}`);
  const base = upstream.pathname.replace(/\/+$/, "");
  // People give `/v1` in the upstream, in the client's base URL, or in both.
  const version = /\/v\d\w*$/.exec(base)?.[0];
  const repeated = [base, version].find((start) => start && asked.pathname.startsWith(`${start}/`));
  asked.pathname = base + asked.pathname.slice(repeated?.length ?? 0);
  for (const [name, value] of upstream.searchParams) {
    if (!asked.searchParams.has(name)) asked.searchParams.append(name, value);
  }
  return asked;
}
