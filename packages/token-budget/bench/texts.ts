/** A message in OpenAI's Chat format. */
export interface Message {
  content: string | null;
  tool_calls?: { function: { arguments: string } }[];
}

export const textsOf = (messages: Message[]) =>
  messages.flatMap(({ content, tool_calls = [] }) => [
    content ?? "",
    ...tool_calls.map((call) => call.function.arguments),
  ]);
