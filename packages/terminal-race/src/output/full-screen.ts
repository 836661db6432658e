import xterm from "@xterm/headless";
import { COLUMNS, ROWS } from "../defaults.js";

/** xterm's public `write` parses later, and results need the screen as it is now. */
interface SyncWriter {
  _core: { writeSync(text: string): void };
}

/** The alternate screen of an editor or a pager, drawn by a real emulator. */
export class FullScreen {
  readonly #terminal = new xterm.Terminal({
    cols: COLUMNS,
    rows: ROWS,
    scrollback: 0,
    allowProposedApi: true,
    logLevel: "off",
  });

  constructor(reply: (text: string) => void) {
    this.#terminal.onData(reply);
  }

  write(text: string): void {
    (this.#terminal as unknown as SyncWriter)._core.writeSync(text);
  }

  text(): string {
    const { active } = this.#terminal.buffer;
    const rows = Array.from({ length: ROWS }, (_, row) =>
      active.getLine(row)?.translateToString().trimEnd(),
    );
    return rows.join("\n").trimEnd();
  }

  dispose(): void {
    this.#terminal.dispose();
  }
}
