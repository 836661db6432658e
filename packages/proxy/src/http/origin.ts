import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { isIP } from "node:net";

/** Lets in every request but those of web pages that were not allowed. */
export function refusingForeignPages(host: string, allowed: readonly string[]) {
  const pages = {
    allowed: allowed.map((origin) => origin.toLowerCase()),
    isLoopback: /^(?:localhost|127\.[\d.]+|::1)$/.test(host),
  };
  return (request: IncomingMessage): boolean => !isFromForeignPage(request, pages);
}

/** Whether a request may have been made by a web page that is not the proxy's own, or allowed. */
function isFromForeignPage(
  { headers, method }: IncomingMessage,
  { allowed, isLoopback }: { allowed: readonly string[]; isLoopback: boolean },
): boolean {
  const host = headers.host?.toLowerCase() ?? "";
  const origin = headers.origin?.toLowerCase();
  if (origin !== undefined) {
    return !allowed.includes(origin) && !(origin === `http://${host}` && isFixedName(host));
  }
  // Browsers leave the origin out of these two methods alone.
  if (method !== "GET" && method !== "HEAD") return false;
  if (/^(?:cross|same)-site$/.test(String(headers["sec-fetch-site"]))) return true;
  // A page can point its own name at this machine, and then reads from it as its own origin.
  if (isFixedName(host) || allowed.some((origin) => origin.endsWith(`://${host}`))) return false;
  return isLoopback || looksLikeBrowser(headers);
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
