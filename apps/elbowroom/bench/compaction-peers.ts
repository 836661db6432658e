import { type Message as ChefMessage, flattenForCompression, Janitor } from "@context-chef/core";
import { createBudget } from "@elbowroom/token-budget";
import { SimpleChatModel } from "@langchain/core/language_models/chat_models";
import {
  type BaseMessage,
  coerceMessageLikeToMessage,
  trimMessages,
} from "@langchain/core/messages";
import { summarizationMiddleware } from "langchain";
import { withMessages } from "../src/replay/steps.js";
import type { Strategy, StrategyContext } from "../src/replay/strategies/strategy.js";
import { scriptedSummary } from "../src/replay/summarizers.js";

// Each peer gets the counter that we use, with its cache, and the true room for messages, so that
// none is slow or over the limit for want of a tokenizer. They take OpenAI Chat conversations.

interface ChatMessage {
  role: string;
  content?: string | null;
}

/** `trimMessages` with the settings that its documentation gives for a chat history. */
export const langChainTrim: Strategy = {
  id: "trimMessages",
  label: "LangChain trimMessages",
  start(context) {
    const { room, convert, countAll, restore } = langChainView(context);
    const history: BaseMessage[] = [];
    return {
      async prepare(messages) {
        history.push(...messages.slice(history.length).map(convert));
        const trimmed = await trimMessages(history, {
          maxTokens: room,
          tokenCounter: countAll,
          strategy: "last",
          startOn: "human",
          endOn: ["human", "tool"],
          includeSystem: true,
        });
        // Where no user message fits, it returns `[undefined]`. The system message is meant.
        const kept = trimmed[0] ? trimmed.map(restore) : messages.slice(0, 1);
        return { request: withMessages(context.conversation, kept) };
      },
    };
  },
};

/** `summarizationMiddleware` from 80% of the room down to 30%, driven as `createAgent` drives it. */
export function langChainSummarization(latencyMs: number): Strategy {
  return {
    id: "summarizationMiddleware",
    label: "LangChain summarizationMiddleware",
    start(context) {
      const { room, convert, countAll, restore } = langChainView(context);
      class ScriptedModel extends SimpleChatModel {
        _llmType() {
          return "scripted";
        }
        _call(prompt: BaseMessage[]) {
          const messages = prompt.map(({ text }) => ({ role: "user", content: text }));
          return summarize(context, latencyMs, messages);
        }
      }
      const { beforeModel } = summarizationMiddleware({
        model: new ScriptedModel({}),
        trigger: { tokens: Math.floor(room * 0.8) },
        keep: { tokens: Math.floor(room * 0.3) },
        tokenCounter: countAll,
      });
      const hook = beforeModel as (
        state: { messages: BaseMessage[] },
        runtime: object,
      ) => Promise<{ messages: BaseMessage[] } | undefined>;
      // An agent holds its system prompt apart from the messages that middleware sees.
      const [system] = context.conversation.messages;
      let state: BaseMessage[] = [];
      let seen = 1;
      return {
        async prepare(messages) {
          state.push(...messages.slice(seen).map(convert));
          seen = messages.length;
          const update = await hook({ messages: state }, { context: {} });
          // The update starts with an order to remove all that was there.
          if (update) state = update.messages.slice(1);
          return { request: withMessages(context.conversation, [system, ...state.map(restore)]) };
        },
      };
    },
  };
}

/** context-chef's Janitor on either of its documented paths, with the protected messages pinned. */
export function contextChef(path: "tokenizer" | "usage", latencyMs: number): Strategy {
  return {
    id: `contextChef-${path}`,
    label: `context-chef, ${path} path`,
    start(context) {
      const { room, count } = counting(context);
      const tokenizer = (messages: ChefMessage[]) =>
        messages.reduce((sum, message) => sum + count(message), 0);
      const janitor = new Janitor({
        contextWindow: room,
        ...(path === "tokenizer" && { tokenizer }),
        compressionModel: (messages) =>
          summarize(context, latencyMs, flattenForCompression(messages)),
        logger: { warn() {} },
      });
      const [system] = context.conversation.messages;
      let history: ChefMessage[] = [];
      let users: ChefMessage[] = [];
      let seen = 1;
      return {
        async prepare(messages) {
          const added = (messages.slice(seen) as ChefMessage[]).map((message) => ({
            ...message,
            content: message.content ?? "",
          }));
          seen = messages.length;
          users = [...users, ...added.filter(({ role }) => role === "user")];
          for (const user of users) user.pinned = user === users[0] || user === users.at(-1);
          history = await janitor.compress([...history, ...added]);
          if (path === "usage") janitor.feedTokenUsage(tokenizer(history));
          return { request: withMessages(context.conversation, [system, ...history]) };
        },
      };
    },
  };
}

async function summarize(context: StrategyContext, latencyMs: number, messages: ChatMessage[]) {
  context.chargeSummary({ model: context.size.model, messages }, "openai-chat");
  await context.clock.sleep(latencyMs);
  const text = scriptedSummary(messages.map(({ content }) => content).join("\n"));
  context.chargeSummaryText(text);
  return text;
}

function counting({ conversation, size }: StrategyContext) {
  const budget = createBudget({ ...size, format: "openai-chat" });
  const opening = withMessages(conversation, conversation.messages.slice(0, 1));
  const { used, limit } = budget.measure(opening);
  const counts = new WeakMap<object, number>();
  return {
    /** What the tools and the system prompt leave. */
    room: limit - used,
    count(message: object): number {
      const tokens = counts.get(message) ?? budget.count([message]).messages[0] ?? 0;
      counts.set(message, tokens);
      return tokens;
    },
  };
}

// LangChain copies messages but keeps their ids, so an id leads back to the recorded message.
function langChainView(context: StrategyContext) {
  const { room, count } = counting(context);
  const known = new Map<string | undefined, { native: ChatMessage; tokens: number }>();
  const summaries = new WeakMap<BaseMessage, { native: ChatMessage; tokens: number }>();
  function find(message: BaseMessage) {
    const recorded = known.get(message.id);
    if (recorded && !message.additional_kwargs.lc_source) return recorded;
    const native = { role: "user", content: message.text };
    const summary = summaries.get(message) ?? { native, tokens: count(native) };
    summaries.set(message, summary);
    return summary;
  }
  return {
    room,
    convert(message: unknown): BaseMessage {
      const native = message as ChatMessage;
      const id = `message-${known.size}`;
      known.set(id, { native, tokens: native.role === "system" ? 0 : count(native) });
      return coerceMessageLikeToMessage({ ...native, id, content: native.content ?? "" });
    },
    countAll: (messages: BaseMessage[]) => messages.reduce((sum, m) => sum + find(m).tokens, 0),
    restore: (message: BaseMessage) => find(message).native,
  };
}
