export type { FormatOptions } from "./conversation.js";
export { CannotFitError, ElbowroomError, InvalidInputError } from "./errors.js";
export type { FormatName } from "./formats/format.js";
export type { Change } from "./repair/repair-conversation.js";
export { detectFormat, type Problem, repair, validate } from "./validate.js";
