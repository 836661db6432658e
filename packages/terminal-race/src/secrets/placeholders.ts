import { invalidInput } from "../errors.js";

export const PASSWORD_PLACEHOLDER = "[hidden]";
/** The second is in conversations that the reference agent has saved. */
const NAMED = /\[hidden:[\w.-]+\]|\[API key withheld\]/;
export const ANY_PLACEHOLDER = new RegExp(`${NAMED.source}|\\[hidden\\]`, "g");

/** A model that copies a placeholder into a command would write it over the real value. */
export function refusePlaceholders(path: string, text: string): void {
  const placeholder = NAMED.exec(text)?.[0];
  if (!placeholder) return;
  throw invalidInput(
    path,
    `${placeholder} only stands for a secret that is hidden from you, so nothing was done. ` +
      'Use its variable, as in "$NAME", or change the lines around it, as with sed or >>.',
  );
}
