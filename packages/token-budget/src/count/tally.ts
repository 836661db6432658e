import {
  type Conversation,
  type Entry,
  type Part,
  readConversation,
  readSettings,
  type Settings,
} from "@elbowroom/messages/entries";
import { fields } from "@elbowroom/messages/internal";
import { Hash } from "../content/hash.js";
import { type ChosenRules, chooseRules } from "../rules/choose-rules.js";
import { Certainty, type Cost } from "./cost.js";
import { costOf } from "./cost-cache.js";
import { countableEntry, countableSystemPrompt } from "./count-entry.js";
import { type CountOptions, checkCountOptions } from "./count-options.js";
import { countableResponseSchema, countableTool } from "./count-settings.js";

/** A request's size in tokens. The parts add up to `total`. */
export interface TokenCount {
  readonly total: number;
  /** True only where the provider will report this very figure. */
  readonly exact: boolean;
  /** A system prompt that stands outside the list of messages. */
  readonly system: number;
  /** Tool schemas, the provider's tool-use preamble and the response schema. */
  readonly tools: number;
  /** One figure for each message of the list. The first includes the request's own framing. */
  readonly messages: number[];
}

/**
 * Counts a whole request as its provider does: framing, tool schemas, reasoning and media included.
 * Only what changed since an earlier call is tokenized.
 */
export function countTokens(request: unknown, options: CountOptions = {}): TokenCount {
  checkCountOptions(options);
  return new Tally(readConversation(request, { format: options.format }), options).count;
}

/** A request, counted before any calibration, with what a budget needs to recognise it later. */
export class Tally {
  readonly conversation: Conversation;
  readonly settings: Settings;
  readonly rules: ChosenRules;
  /** Identifies the model, the system prompt and the tools. */
  readonly settingsHash: number;
  /** Identifies each entry. */
  readonly entryHashes: number[] = [];
  readonly count: TokenCount;
  /** The share of the total that stands for media, reasoning and hidden content. */
  guessedTokens = 0;
  private exact: boolean;

  constructor(conversation: Conversation, { model, tokenizer }: CountOptions) {
    this.conversation = conversation;
    const settings = readSettings(this.conversation);
    this.settings = { ...settings, tools: settings.tools.filter((tool) => !tool.isInList) };
    this.rules = chooseRules(model ?? this.settings.model, this.conversation.format, tokenizer);
    this.exact =
      this.rules.exactFraming &&
      !hasHiddenInput(this.conversation) &&
      !hasVaryingFraming(this.conversation);

    const hash = new Hash().number(this.rules.id);
    const messages = this.countMessages();
    const system = this.countSystem(hash);
    const tools = this.countTools(hash);
    this.settingsHash = hash.value;
    const total = messages.reduce((sum, tokens) => sum + tokens, system + tools);
    this.count = { total, exact: this.exact, system, tools, messages };
  }

  private charge(cost: Cost): number {
    if (cost.certainty !== Certainty.exact) this.exact = false;
    if (cost.certainty === Certainty.guessed) this.guessedTokens += cost.tokens;
    return cost.tokens;
  }

  private countMessages(): number[] {
    const { entries, messages: native, request } = this.conversation;
    const { rules } = this;
    const { context } = fields(fields(request).reasoning);
    const keepsAll =
      context === "all_turns" || (context !== "current_turn" && rules.keepsOldReasoning);
    const turnStart = keepsAll ? 0 : entries.findLastIndex((entry) => entry.role === "user");
    const messages = new Array<number>(native.length).fill(0);
    if (messages.length > 0) messages[0] = rules.perRequest;
    let previousIndex = -1;
    for (let position = 0; position < entries.length; position++) {
      const entry = entries[position] as Entry;
      // A message's further entries each have a block of their own.
      const owner = entry.index === previousIndex ? entry.parts[0]?.native : native[entry.index];
      const cost = costOf(countableEntry, entry, rules, owner);
      const reasoning = position >= turnStart ? cost.reasoningTokens : 0;
      messages[entry.index] = (messages[entry.index] as number) + this.charge(cost) + reasoning;
      this.guessedTokens += reasoning;
      this.entryHashes.push(cost.hash);
      previousIndex = entry.index;

      if (entry.speaker && this.conversation.format === "openai-chat") {
        const tokens = 1 + Math.ceil(rules.countText(entry.speaker).tokens);
        messages[entry.index] = (messages[entry.index] as number) + tokens;
        this.exact = false;
      }
    }
    // A trailing assistant message may be continued, and is then framed differently.
    if (entries.length === 0 || entries.at(-1)?.role === "assistant") this.exact = false;
    return messages;
  }

  private countSystem(hash: Hash): number {
    const { system, thinking } = this.settings;
    const preamble = thinking ? this.rules.thinkingPreamble : 0;
    if (system.length === 0) return preamble;
    const cost = costOf(countableSystemPrompt, system, this.rules);
    hash.number(cost.hash);
    return preamble + this.charge(cost);
  }

  private countTools(hash: Hash): number {
    const { settings, rules } = this;
    const { entries, request } = this.conversation;
    let tokens = 0;
    let loaded: Set<string> | undefined;
    for (const tool of settings.tools) {
      if (tool.deferred) {
        loaded ??= findLoadedTools(entries);
        if (!loaded.has(tool.name)) continue;
      }
      const cost = costOf(countableTool, tool, rules, tool.native);
      // Loading a deferred tool continues a conversation, so it must not change its identity.
      if (!tool.deferred) hash.number(cost.hash);
      tokens += this.charge(cost);
    }
    if (settings.tools.length > 0) {
      const hasSystemPrompt = settings.system.length > 0 || entries[0]?.role === "system";
      tokens += rules.toolPreamble(settings, hasSystemPrompt);
      this.exact = false;
    }
    if (settings.responseSchema !== undefined) {
      const content = { schema: settings.responseSchema, request };
      tokens += this.charge(costOf(countableResponseSchema, content, rules));
    }
    return tokens;
  }
}

/** The deferred tools that the history has loaded or called. */
function findLoadedTools(entries: readonly Entry[]): Set<string> {
  const names = new Set<string>();
  const visit = (part: Part): void => {
    if (part.kind === "call") names.add(part.name);
    else if (part.kind === "result") part.content.forEach(visit);
    // A block that holds whole definitions is charged for them itself.
    else if (part.kind === "opaque" && !fields(part.value).tools) {
      for (const name of part.toolNames ?? []) names.add(name);
    }
  };
  for (const entry of entries) entry.parts.forEach(visit);
  return names;
}

/** Whether a setting makes the provider read more than the request shows. */
function hasHiddenInput({ request, heldByProvider }: Conversation): boolean {
  const { prompt, web_search_options, prediction, reasoning, functions } = fields(request);
  const extra = prompt ?? web_search_options ?? prediction ?? functions ?? fields(reasoning).mode;
  return heldByProvider || (extra !== undefined && extra !== null);
}

/** The Responses API has been seen to frame instructions and earlier replies in more than one way. */
function hasVaryingFraming({ format, request, entries }: Conversation): boolean {
  if (format !== "openai-responses") return false;
  return (
    typeof fields(request).instructions === "string" ||
    entries.some(({ role }) => role === "assistant")
  );
}
