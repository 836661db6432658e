/** The definition of the `recall` tool. Offer it to the model, and answer its calls with `recall`. */
export const recallTool = {
  name: "recall",
  description:
    "Search or read the original conversation, including what was summarized, clipped or removed to make room. " +
    "Give `query` to search, `message` to read one message in full, or both to search inside it.",
  inputSchema: {
    type: "object" as const,
    properties: {
      query: {
        type: "string" as const,
        description: "A few words, names or a phrase. The best matches come first.",
      },
      message: {
        type: "integer" as const,
        description: "A message number, from a placeholder or a search.",
      },
      offset: {
        type: "integer" as const,
        description: "The character of that message to start from.",
      },
    },
    additionalProperties: false,
  },
};

/** Whether a tool is `recall`, under any prefix that a client gives it, as in `mcp__x__recall`. */
export function isRecall(name: string | undefined): boolean {
  return /(^|[^a-zA-Z])recall$|Recall$|RECALL$/.test(name ?? "");
}
