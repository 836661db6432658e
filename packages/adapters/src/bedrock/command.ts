import type {
  ConverseCommandInput,
  ConverseCommandOutput,
  ConverseStreamCommandOutput,
} from "@aws-sdk/client-bedrock-runtime";

/** What Converse and ConverseStream are both given. */
export type Input = ConverseCommandInput;

/** What the rest of the middleware stack gives back for either. */
export interface CommandResult {
  output: Partial<ConverseCommandOutput & ConverseStreamCommandOutput>;
}

/** Sends a command's input through the rest of the stack, which signs it and retries it. */
export type Next = (input: Input) => Promise<CommandResult>;

/** The SDK gives each event as an object whose one key is its name. */
export function namedEvent(event: object): [data: object, name: string] {
  const [name, data] = Object.entries(event)[0] ?? ["", {}];
  return [data, name];
}
