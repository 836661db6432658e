const endingIn = (...endings: RegExp[]) =>
  new RegExp(`(?:${endings.map(({ source }) => source).join("|")})\\/?$`);

/** The paths that take a conversation and give a model's reply. */
export const MODEL_PATH = endingIn(
  /\/(?:chat\/completions|responses|messages)/,
  /(?::|%3A)(?:streamG|g)enerateContent/,
  /(?<!count-tokens):(?:streamR|r)awPredict/,
  /\/converse(?:-stream)?/,
  /anthropic\..+\/invoke(?:-with-response-stream)?/,
);

/** The paths that count or condense one. */
const SIDE_PATH = endingIn(
  /\/(?:count_tokens|input_tokens|compact|count-tokens(?::rawPredict)?)/,
  /(?::|%3A)countTokens/,
);

/** Whether the compactor may parse what is posted here. Uploads and batches are only passed on. */
export function takesConversation({ pathname }: URL): boolean {
  return MODEL_PATH.test(pathname) || SIDE_PATH.test(pathname);
}
