import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { ProxyError } from "./proxy-error.js";

const REFUSED = "requests from other origins are refused. See --allow-origin (allowOrigins).";

/** Gives a function that refuses a request which may be a web page's, unless that page is allowed. */
export function originCheck(ownHost: string, allowOrigins: readonly string[]) {
  const allowed = allowOrigins.map((origin) => origin.toLowerCase());
  const isLoopback = /^(?:localhost|127\.[\d.]+|::1)$/.test(ownHost);

  function isForeign({ headers, method }: IncomingMessage): boolean {
    const host = headers.host?.toLowerCase() ?? "";
    const origin = headers.origin?.toLowerCase();
    if (origin !== undefined) {
      return !allowed.includes(origin) && !(origin === `http://${host}` && isFixedName(host));
    }
    // Browsers leave the origin out of these two methods alone.
    if (method !== "GET" && method !== "HEAD") return false;
    if (/^(?:cross|same)-site$/.test(String(headers["sec-fetch-site"]))) return true;
    // A page can point its own name at this machine, and then reads from it as its own origin.
    if (isFixedName(host) || allowed.some((one) => one.endsWith(`://${host}`))) return false;
    return isLoopback || looksLikeBrowser(headers);
  }
  return (request: IncomingMessage): void => {
    if (isForeign(request)) throw new ProxyError(403, REFUSED);
  };
}

/** A name that no one else's DNS can answer for. */
function isFixedName(host: string): boolean {
  const name = host.replace(/:\d+$/, "").replace(/^\[|\]$/g, "");
  return (
    name === "" || isIP(name) !== 0 || /(?:^|\.)localhost$|^host\.docker\.internal$/.test(name)
  );
}

function looksLikeBrowser(headers: IncomingHttpHeaders): boolean {
  return headers.referer !== undefined || /^Mozilla\//.test(headers["user-agent"] ?? "");
}
