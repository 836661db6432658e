import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

/** Providers' headers, and gateways' such as `cf-aig-authorization`. */
const CREDENTIAL_HEADER =
  /(?:^|[-_])(?:authorization|api[-_]?key|(?:subscription|virtual|access)-key|(?:auth|access|api)-token)$/;
const CREDENTIAL_PARAMETERS = ["key", "api-key", "api_key", "access_token"];

/** Names a tenant of one server, without keeping what identifies it. */
export function hashCredential(url: URL, headers: Headers): string {
  const credentials = [
    ...[...headers].filter(([name]) => CREDENTIAL_HEADER.test(name)),
    ...[...url.searchParams].filter(([name]) => CREDENTIAL_PARAMETERS.includes(name)),
  ];
  // Cookies change often, so they count only where nothing else says who is calling.
  const identity = credentials.length > 0 ? credentials : headers.get("cookie");
  return bytesToHex(sha256(JSON.stringify(["elbowroom scope", url.origin, identity])));
}
