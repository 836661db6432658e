import { type Fields, fields, isFields, omit, patch } from "../../fields.js";
import { type Marking, marksIn } from "../cache-marks.js";

const MARK_KEYS = ["cacheControl", "cache_control", "cachePoint"];

/** Each mark is given as the `providerOptions` that hold nothing else. */
function markOf(owner: unknown): Fields | undefined {
  const options = fields(owner).providerOptions;
  if (!options) return undefined;
  for (const [provider, settings] of Object.entries(options)) {
    const key = MARK_KEYS.find((one) => fields(settings)[one]);
    if (key) return { [provider]: { [key]: fields(settings)[key] } };
  }
  return undefined;
}

function unmarked(owner: unknown): Fields {
  const { content, providerOptions } = fields(owner);
  const others = Object.entries(fields(providerOptions)).map(([provider, settings]) => [
    provider,
    omit(settings, ...MARK_KEYS),
  ]);
  return patch(owner, {
    content: Array.isArray(content) ? content.map(unmarked) : content,
    providerOptions: markOf(owner) ? Object.fromEntries(others) : providerOptions,
  });
}

/** The AI SDK keeps a mark under its provider's name, on a tool, a message or a part. */
export const providerMarks: Marking = {
  outside: ({ tools, instructions, system = instructions }) =>
    [isFields(tools) ? Object.values(tools) : tools, system].flat().map(markOf).filter(Boolean),
  automatic: markOf,
  on: (message) => marksIn(message, markOf),
  add(message, mark) {
    const options = fields(message.providerOptions);
    const marked = Object.entries(fields(mark)).map(([provider, setting]) => [
      provider,
      patch(options[provider], fields(setting)),
    ]);
    return patch(message, { providerOptions: patch(options, Object.fromEntries(marked)) });
  },
  clear: unmarked,
};
