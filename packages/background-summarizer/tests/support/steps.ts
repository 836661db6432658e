// Steps for `render`, which writes them in any format.
import { prose } from "./chat.js";

let serial = 0;

export const user = (text) => ({ kind: "user", text });
export const say = (text) => ({ kind: "reply", text, calls: [] });

export function call(name, input, output, said = "") {
  const id = `call_${++serial}`;
  return [
    { kind: "reply", text: said, calls: [{ id, name, input }] },
    { kind: "result", id, name, text: output },
  ];
}

/** Rounds of about 200 tokens, which no mask can shrink enough. */
export const work = (count) =>
  Array.from({ length: count }, (_, n) =>
    call("search", { n }, prose(80, n), prose(100, n)),
  ).flat();

/** The text of entries, as the model reads it. */
export const readingOf = (entries) =>
  entries
    .flatMap(({ parts }) => parts.flatMap((part) => part.content ?? part))
    .map((part) => part.text ?? JSON.stringify(part.input))
    .join("\n");
