import {
  BedrockRuntimeClient,
  ConverseCommand,
  ConverseStreamCommand,
} from "@aws-sdk/client-bedrock-runtime";
import { FetchHttpHandler } from "@smithy/fetch-http-handler";

export const BEDROCK_MODEL = "us.anthropic.claude-haiku-4-5-20251001-v1:0";

/** Everything is given, so that the client looks nothing up. Its own handler speaks only HTTP/2. */
export function bedrockClient(url: string, middleware?, settings = {}) {
  const client = new BedrockRuntimeClient({
    endpoint: url,
    region: "us-east-1",
    credentials: { accessKeyId: "made-up", secretAccessKey: "made-up" },
    authSchemePreference: ["sigv4"],
    defaultsMode: "standard",
    maxAttempts: 1,
    requestHandler: new FetchHttpHandler(),
    ...settings,
  });
  if (middleware) client.middlewareStack.use(middleware);
  return client;
}

/** The content of one reply, however it was asked for. */
export async function converse(client: BedrockRuntimeClient, input, stream = false) {
  if (!stream) return (await client.send(new ConverseCommand(input))).output.message.content;
  const blocks = [];
  for await (const event of (await client.send(new ConverseStreamCommand(input))).stream) {
    const {
      start,
      delta,
      contentBlockIndex: at,
    } = event.contentBlockStart ?? event.contentBlockDelta ?? {};
    if (start) blocks[at] = start;
    else if (delta?.toolUse) blocks[at].toolUse.input = JSON.parse(delta.toolUse.input);
    else if (delta) blocks[at] = { text: (blocks[at]?.text ?? "") + delta.text };
  }
  return blocks.filter(Boolean);
}
