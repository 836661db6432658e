/** Long enough for a link step or a slow download to stay in the foreground. */
export const IDLE_SILENCE_MS = 60_000;
/** On by default, because a spinner is never silent. */
export const TIMEOUT_MS = 120_000;
/** About 8,000 tokens of ordinary output. */
export const MAX_OUTPUT_CHARS = 30_000;
/** Room for a source file or a test run, and a small share of any window. */
export const MAX_OUTPUT_TOKENS = 8_000;
/** An rc file with a version manager or two takes seconds. */
export const LOGIN_ENV_MS = 10_000;
/** Each running command takes a pseudo-terminal and two shell processes. */
export const MAX_COMMANDS = 32;

/** How long `read` waits when it is told what to wait for, but not for how long. */
export const UNTIL_WAIT_MS = 30_000;
/** Most programs answer a key at once. A slower one is followed with `read`. */
export const SEND_WAIT_MS = 3_000;
/** A burst of output is over after this much quiet. */
export const SETTLE_MS = 500;
/** `background: true` promises two seconds; the rest is slack for a busy machine. */
export const BACKGROUND_WAIT_MS = 1_800;
/** How long a process has to clean up before the next, harder signal. */
export const SIGNAL_GRACE_MS = 1_000;

/** Wide, so that programs that fit their output to the screen cut little. */
export const COLUMNS = 200;
export const ROWS = 50;

/** The longest command or input. */
export const MAX_TEXT_CHARS = 4_000_000;
/** The most that is saved of one command's output. */
export const MAX_FILE_BYTES = 128 * 2 ** 20;
/** The most that one terminal's saved output takes. The oldest files go first. */
export const MAX_DISK_BYTES = 512 * 2 ** 20;
/** How many ended commands can still be read. */
export const MAX_ENDED_COMMANDS = 1_000;

/** Where sh, ps and stty are, whatever a command has made of PATH. */
export const SYSTEM_PATH = "/usr/bin:/bin:/usr/local/bin:/run/current-system/sw/bin";
