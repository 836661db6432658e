export interface Message {
  role: "user" | "assistant" | "tool";
  text: string;
  calls: { id: string; name: string; input: string }[];
  results: { id: string; text: string }[];
}

export interface Reading {
  model: string;
  stream: boolean;
  system: string;
  /** As sent. */
  tools: unknown[];
  messages: Message[];
  maxOutputTokens?: number;
}

export interface Answer {
  id: number;
  model: string;
  text: string;
  calls: { id: string; name: string; input: unknown }[];
  truncated: boolean;
  inputTokens: number;
  outputTokens: number;
}

/** One provider's side of the conversation. */
export interface Wire {
  name: "openai-chat" | "openai-responses" | "anthropic" | "gemini";
  route: RegExp;
  /** Throws a Refusal where the provider would. */
  read(body, url: URL): Reading;
  overflow(used: number, limit: number): string;
  errorBody(refusal: Refusal): unknown;
  errorEvents(refusal: Refusal): string[];
  answer(answer: Answer): unknown;
  events(answer: Answer, body): string[];
}

export class Refusal extends Error {
  constructor(
    message: string,
    readonly kind: "overflow" | "invalid" | "key" = "invalid",
  ) {
    super(message);
  }
}

export function refuseIf(broken: unknown, message: string): void {
  if (broken) throw new Refusal(message);
}

export function message(role: Message["role"], fields: Partial<Message>): Message {
  return { role, text: "", calls: [], results: [], ...fields };
}

/** The text of a string, or of a list of blocks. */
export function joinText(content): string {
  if (typeof content === "string") return content;
  return (content ?? []).flatMap((block) => block.text ?? []).join("\n");
}

export const dataEvent = (data: unknown) => `data: ${JSON.stringify(data)}\n\n`;
export const namedEvent = (data: { type: string }) => `event: ${data.type}\n${dataEvent(data)}`;

/** Text in the two pieces that a stream sends it in. */
export function halves(text: string): string[] {
  const characters = [...text];
  const middle = Math.ceil(characters.length / 2);
  return [characters.slice(0, middle).join(""), characters.slice(middle).join("")].filter(Boolean);
}
