import { randomUUID } from "node:crypto";
import { userInfo } from "node:os";
import { LOGIN_ENV_MS } from "../defaults.js";
import type { Execution, Shells } from "../execution.js";
import { quote } from "./scripts.js";

/** Bounds memory when an rc file prints without end. No system allows a larger environment. */
const MAX_PRINTED_CHARS = 2 ** 23;

export type LoginResult = { variables: Map<string, string> } | { failure: string };

/** Asks the user's own shell which variables it would give a program. They are in bytes. */
export class LoginEnv {
  readonly result: Promise<LoginResult>;
  readonly #execution: Execution;

  constructor(start: Shells["start"], loginShell: string | undefined) {
    const mark = randomUUID();
    // As on a desktop: a login reads the profile, and the interactive shell under it the rc file.
    const list = `printf ${mark}; /usr/bin/env -0; printf ${mark}`;
    const shell = quote(loginShell || accountShell());
    const command = `SHELL=${shell} ${shell} -l -c 'exec "$SHELL" -i -c "${list}"' </dev/null`;
    let printed = "";
    this.#execution = start(command, (bytes) => {
      if (printed.length < MAX_PRINTED_CHARS) printed += bytes.toString("latin1");
    });
    this.result = new Promise((resolve) => {
      const deadline = setTimeout(() => {
        resolve({ failure: `it took over ${LOGIN_ENV_MS / 1000} s` });
        void this.stop();
      }, LOGIN_ENV_MS);
      void this.#execution.ended.then(({ exitCode }) => {
        clearTimeout(deadline);
        this.#execution.drain();
        const listing = printed.split(mark).findLast((part) => part.endsWith("\0"));
        resolve(
          listing ? { variables: parse(listing) } : { failure: `it ended with code ${exitCode}` },
        );
      });
    });
  }

  /** Also ends what the rc files have started, such as an ssh-agent that commands use till then. */
  stop(): Promise<void> {
    return this.#execution.stop();
  }
}

function accountShell(): string {
  try {
    return userInfo().shell || "/bin/sh";
  } catch {
    // A container's user may have no account.
    return "/bin/sh";
  }
}

function parse(listing: string): Map<string, string> {
  const pairs = listing.replaceAll("\r\n", "\n").matchAll(/([^=\0]+)=([^\0]*)\0/g);
  return new Map(Array.from(pairs, ([, name = "", value = ""]) => [name, value]));
}
