import type { Terminal } from "@elbowroom/terminal-race";

/** The terminal's own defaults for `read` with something to wait for, and for `send`. */
const UNTIL_WAIT_MS = 30_000;
const SEND_WAIT_MS = 3_000;

/** The same terminal, except that a model cannot ask for a wait that its client would give up on. */
export function limitWaits(terminal: Terminal, maxWaitMs: number): Terminal {
  const limit = (ms: number) => Math.min(ms, maxWaitMs);
  return {
    ...terminal,
    run: (command, options = {}) =>
      terminal.run(command, { ...options, timeoutMs: limit(options.timeoutMs || maxWaitMs) }),
    read: (id, options = {}) => {
      const { waitMs = options.until || options.untilExit ? UNTIL_WAIT_MS : 0 } = options;
      return terminal.read(id, { ...options, waitMs: limit(waitMs) });
    },
    send: (id, input, options = {}) =>
      terminal.send(id, input, { ...options, waitMs: limit(options.waitMs ?? SEND_WAIT_MS) }),
  };
}
