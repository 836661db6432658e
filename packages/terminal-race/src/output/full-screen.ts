import xterm from "@xterm/headless";
import { COLUMNS, ROWS } from "../defaults.js";

/** What xterm keeps private. */
interface XtermCore {
  /** The public `write` parses later, and results need the screen as it is now. */
  writeSync(text: string): void;
  /** The public one gives a copy of the parameters, which cannot be corrected. */
  registerCsiHandler(
    id: { final: string },
    handler: (given: { params: Int32Array }) => boolean,
  ): unknown;
}

/** xterm repeats these as often as it is told to, though the screen's size is all that can count. */
const MAX_REPEATS = { L: ROWS, M: ROWS, S: ROWS, T: ROWS, I: COLUMNS, Z: COLUMNS, b: COLUMNS };
/** Marks pile up in one cell without end. No script needs more than a few. */
const PILED_MARKS = /([\p{M}\p{Cf}\u1160-\u11ff\x7f]{8})[\p{M}\p{Cf}\u1160-\u11ff\x7f]+/gu;
const LOOK_BACK_CHARS = 16;
/** xterm collects a title or a link of megabytes, and then handles it in one go. */
const MAX_SEQUENCE_CHARS = 2 ** 16;
/** Ends any sequence, and does nothing outside one. */
const CANCEL = "\x18";

/** The alternate screen of an editor or a pager, drawn by a real emulator. */
export class FullScreen {
  readonly #reply: (text: string) => void;
  /** Made when first drawn on, since that is costly and a program can switch screens at will. */
  #emulator: Emulator | undefined;
  #lastWritten = "";
  #charsSinceEscape = 0;

  constructor(reply: (text: string) => void) {
    this.#reply = reply;
  }

  write(text: string): void {
    const joined = (this.#lastWritten + text).replace(PILED_MARKS, "$1");
    this.#emulator ??= openEmulator(this.#reply);
    this.#emulator._core.writeSync(joined.slice(this.#lastWritten.length));
    this.#lastWritten = joined.slice(-LOOK_BACK_CHARS);
    this.#charsSinceEscape = text.includes("\x1b") ? 0 : this.#charsSinceEscape + text.length;
    if (this.#charsSinceEscape > MAX_SEQUENCE_CHARS) {
      this.#emulator._core.writeSync(CANCEL);
      this.#charsSinceEscape = 0;
    }
  }

  text(): string {
    const screen = this.#emulator?.buffer.active;
    const rows = Array.from({ length: ROWS }, (_, row) =>
      screen?.getLine(row)?.translateToString().trimEnd(),
    );
    return rows.join("\n").trimEnd();
  }

  dispose(): void {
    this.#emulator?.dispose();
  }
}

type Emulator = xterm.Terminal & { _core: XtermCore };

function openEmulator(reply: (text: string) => void): Emulator {
  const emulator = new xterm.Terminal({
    cols: COLUMNS,
    rows: ROWS,
    scrollback: 0,
    allowProposedApi: true,
    logLevel: "off",
  }) as Emulator;
  emulator.onData(reply);
  for (const [final, most] of Object.entries(MAX_REPEATS)) {
    emulator._core.registerCsiHandler({ final }, ({ params }) => {
      params[0] = Math.min(params[0] ?? 0, most);
      return false;
    });
  }
  return emulator;
}
