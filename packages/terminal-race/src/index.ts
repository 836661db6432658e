export { createTerminal } from "./create-terminal.js";
export { TerminalError, type TerminalErrorCode } from "./errors.js";
export type { TerminalFiles } from "./files/files.js";
export type { TerminalEvents } from "./listeners.js";
export { type ConnectOptions, connectTerminal } from "./remote/connect-terminal.js";
export type { OutputRange, Reason, Result } from "./result.js";
export type { TerminalOptions } from "./settings.js";
export type { CommandInfo, ReadOptions, RunOptions, SendOptions, Terminal } from "./terminal.js";
export * from "./tools.js";
