import { randomBytes } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { MODEL_PATH, routeTo } from "@elbowroom/proxy";
import type { Reroute } from "../agents/agent.js";
import { fetchPlugin } from "./fetch-plugin.js";

/**
 * Gives each provider an address at the proxy: `SECRET/https/HOST/PATH`. The host stays in it
 * because agents look for it there, to tell which of a provider's quirks apply.
 */
export class Routes {
  readonly #origin: string;
  /** So that the port is no way out of a sandbox, nor of use to the machine's other users. */
  readonly #secret = randomBytes(8).toString("hex");
  readonly #upstream: ((path: string) => URL) | undefined;
  readonly #bases = new Map<string, Reroute | undefined>();
  #takesAnyModelCall = false;

  /** With an `upstream`, every request goes there. */
  constructor(origin: string, upstream: string | undefined) {
    this.#origin = origin;
    this.#upstream = upstream === undefined ? undefined : routeTo(upstream);
  }

  /** The base URL to use in place of `base`. One that is not HTTP is left for the command to refuse. */
  through = (base: string, reroute?: Reroute): string => {
    const url = URL.canParse(base) ? new URL(base) : undefined;
    if (url?.protocol !== "http:" && url?.protocol !== "https:") return base;
    const path = url.pathname.replace(/\/+$/, "");
    this.#bases.set(url.origin + path, reroute);
    const login = url.username && `${url.username}:${url.password}@`;
    const origin = this.#origin.replace("//", () => `//${login}`);
    return `${origin}/${this.#secret}/${url.protocol.slice(0, -1)}/${url.host}${path}${url.search}`;
  };

  /** The source of a plug-in that sends its agent's model calls here, whatever their provider. */
  plugin = (startUpVariables?: string[]): string => {
    this.#takesAnyModelCall = true;
    return fetchPlugin(`${this.#origin}/${this.#secret}`, startUpVariables);
  };

  /** Where a request to one of these addresses goes. No other is served. */
  resolve({ url = "", headers }: Pick<IncomingMessage, "url" | "headers">): URL | undefined {
    const [, secret, scheme, rest] = /^\/(\w+)\/(https?)\/([^/@\\].*)$/.exec(url) ?? [];
    const address = `${scheme}://${rest}`;
    const meant = secret === this.#secret && URL.canParse(address) ? new URL(address) : undefined;
    const base = meant && this.#baseOf(meant);
    if (!meant || !base) return undefined;

    const beyondBase = meant.href.slice(base.length);
    const other = this.#bases.get(base)?.({ headers, path: beyondBase });
    const real = other ? new URL(other + beyondBase) : meant;
    if (!this.#upstream) return real;
    // An upstream stands for a provider's origin, whatever path that provider has before `/v1`.
    const fromVersion = /^.*(\/v\d\w*\/.*)/.exec(real.pathname)?.[1];
    return this.#upstream(fromVersion ? fromVersion + real.search : beyondBase);
  }

  #baseOf({ origin, pathname, href }: URL): string | undefined {
    if (!href.startsWith(origin)) return undefined;
    const given = [...this.#bases.keys()].find((base) =>
      `${origin}${pathname}/`.startsWith(`${base}/`),
    );
    return given ?? (this.#takesAnyModelCall && MODEL_PATH.test(pathname) ? origin : undefined);
  }
}
