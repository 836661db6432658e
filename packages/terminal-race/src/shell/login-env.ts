import { randomUUID } from "node:crypto";
import { userInfo } from "node:os";
import { attempt } from "../attempt.js";
import { LOGIN_ENV_MS } from "../defaults.js";
import { quote } from "./scripts.js";
import type { Shell } from "./shell.js";

/** Bounds memory when an rc file prints without end. No system allows a larger environment. */
const MAX_PRINTED_CHARS = 2 ** 23;

export interface LoginEnv {
  /** It keeps what the rc files have started, such as an ssh-agent, until it is stopped. */
  shell: Shell;
  /** The values are in bytes. */
  result: Promise<{ variables: Map<string, string> } | { failure: string }>;
}

/** Has `shell` ask the user's own shell which variables it would give a program. */
export function readLoginEnv(shell: Shell, usersShell: string | undefined): LoginEnv {
  const mark = randomUUID();
  const list = `printf ${mark}; /usr/bin/env -0; printf ${mark}`;
  // A container's user may have no account.
  const program = quote(usersShell || attempt(() => userInfo())?.shell || "/bin/sh");
  // As on a desktop: a login reads the profile, and the interactive shell under it the rc file.
  const command = `SHELL=${program} ${program} -l -c 'exec "$SHELL" -i -c "${list}"' </dev/null`;
  let printed = "";
  const ended = shell.run(command, (bytes) => {
    if (printed.length < MAX_PRINTED_CHARS) printed += bytes.toString("latin1");
  });
  const result: LoginEnv["result"] = new Promise((resolve) => {
    const deadline = setTimeout(() => {
      resolve({ failure: `it took over ${LOGIN_ENV_MS / 1000} s` });
      void shell.stop();
    }, LOGIN_ENV_MS);
    void ended.then(({ exitCode }) => {
      clearTimeout(deadline);
      shell.pty.drain();
      const listing = printed.split(mark).findLast((part) => part.endsWith("\0"));
      resolve(
        listing ? { variables: parse(listing) } : { failure: `it ended with code ${exitCode}` },
      );
    });
  });
  return { shell, result };
}

function parse(listing: string): Map<string, string> {
  const pairs = listing.replaceAll("\r\n", "\n").matchAll(/([^=\0]+)=([^\0]*)\0/g);
  return new Map(Array.from(pairs, ([, name = "", value = ""]) => [name, value]));
}
