export { CannotFitError, InvalidInputError } from "@elbowroom/messages";
export { type ClipTextOptions, clipText } from "./clip-text.js";
