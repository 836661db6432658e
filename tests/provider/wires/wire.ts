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
  /** In place of the usual one. */
  finishReason?: string;
  inputTokens: number;
  outputTokens: number;
}

export type Event = string | Buffer;

/** One provider's side of the conversation. */
export interface Wire {
  name: "openai-chat" | "openai-responses" | "anthropic" | "gemini" | "bedrock-converse";
  route: RegExp;
  /** Throws a Refusal where the provider would. */
  read(body, url: URL): Reading;
  overflow(used: number, limit: number): string;
  errorBody(refusal: Refusal): unknown;
  errorHeaders?: Record<string, string>;
  /** Server-sent events, unless given. */
  streamType?: string;
  errorEvents(refusal: Refusal): Event[];
  answer(answer: Answer): unknown;
  events(answer: Answer, body): Event[];
}

export class Refusal extends Error {
  constructor(
    message: string,
    readonly kind: "overflow" | "invalid" | "key" = "invalid",
    readonly status = kind === "key" ? 401 : 400,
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
