import { setTimeout as sleep } from "node:timers/promises";
import type { SummaryJob } from "@elbowroom/background-summarizer";
import { validate } from "@elbowroom/messages";
import { readConversation, textOf } from "@elbowroom/messages/entries";
import { countTokens } from "@elbowroom/token-budget";
import type { ModelReply, Provider, StreamOptions } from "../agent/providers/provider.js";
import type { NativeRequest, SavedFormat } from "../agent/saved/format.js";
import { type ScriptedReply, script, TASK } from "./script.js";

/** The prefix is the label. The rest picks the tokenizer. */
const MODEL = "scripted/gpt-5";
export const WINDOW = 5_000;

/** The first summary lasts this many steps, not seconds, so that every machine shows the same. */
const SUMMARY_STEPS = 2;
/** In case the agent is waiting for the summary, and so takes no step. */
const SUMMARY_MAX_MS = 10_000;
const WORD_MS = 45;
const READING_MS = 350;

/** Plays the script, and is as strict as a provider about the requests it gets. */
export class ScriptedModel implements Provider {
  readonly model = MODEL;
  readonly contextWindow = WINDOW;
  readonly format: SavedFormat = "openai-chat";
  /** The size of each request that was answered. */
  readonly requestTokens: number[] = [];
  readonly #script = script();
  readonly #replies: ScriptedReply[] = [];
  readonly #isPaced: boolean;
  readonly #onRecalled: (text: string) => void;
  #summaries = 0;
  #onStep: (() => void) | undefined;

  /** A paced model types at a speed that a person can read. */
  constructor(options: { isPaced: boolean; onRecalled(text: string): void }) {
    this.#onRecalled = options.onRecalled;
    this.#isPaced = options.isPaced;
  }

  async send(request: NativeRequest, { signal, onText }: StreamOptions): Promise<ModelReply> {
    const tokens = check(request);
    this.requestTokens.push(tokens);
    const { entries } = readConversation(request);
    const lastReply = entries.findLastIndex(({ role }) => role === "assistant");
    const news = textOf(entries.slice(lastReply + 1).flatMap(({ parts }) => parts));
    const recalled = /<recalled-messages.*<\/recalled-messages>/s.exec(news)?.[0];
    if (recalled) this.#onRecalled(recalled);
    const reply = this.#script.next(news).value as ScriptedReply;
    this.#replies.push(reply);

    for (const word of reply.say.split(/(?<= )/)) {
      onText(word);
      await sleep(this.#isPaced ? WORD_MS : 0, undefined, { signal });
    }
    this.#onStep?.();
    await sleep(this.#isPaced ? READING_MS : 0, undefined, { signal });
    return toReply(reply, `call_${this.#replies.length}`, tokens);
  }

  /** The first summary works, slowly. The second fails, and the compactor must find another way. */
  readonly summarize = async ({ request, mode }: SummaryJob): Promise<string> => {
    const number = ++this.#summaries;
    if (number === 1) await this.#steps(SUMMARY_STEPS);
    else if (mode === "full") throw new Error("529 overloaded (scripted)");
    const covered = JSON.stringify(request);
    const notes = this.#replies
      .filter(({ say, note }) => note && (covered.includes(say) || covered.includes(note)))
      .map(({ note }) => note);
    return `Scripted summary. ${notes.join(" ")}`;
  };

  #steps(count: number): Promise<void> {
    const until = this.#replies.length + count;
    return new Promise((resolve) => {
      setTimeout(resolve, SUMMARY_MAX_MS).unref();
      this.#onStep = () => this.#replies.length >= until && resolve();
    });
  }
}

/** Gives the request's size, or throws if it is invalid, too long or has lost the task. */
function check(request: NativeRequest): number {
  const { total } = countTokens(request);
  const hasTask = JSON.stringify(request.messages).includes(JSON.stringify(TASK).slice(1, -1));
  const faults = [
    ...validate(request).map(({ message }) => message),
    ...(total > WINDOW ? [`${total} tokens do not fit in ${WINDOW}.`] : []),
    ...(hasTask ? [] : ["the task is missing."]),
  ];
  if (faults.length > 0)
    throw new Error(`the scripted model refused a request: ${faults.join(" ")}`);
  return total;
}

function toReply({ say, call }: ScriptedReply, id: string, inputTokens: number): ModelReply {
  const native = call && {
    id,
    type: "function",
    function: { name: call.name, arguments: JSON.stringify(call.input) },
  };
  return {
    message: { role: "assistant", content: say, ...(native && { tool_calls: [native] }) },
    calls: call ? [{ id, ...call }] : [],
    cutOff: false,
    usage: { prompt_tokens: inputTokens, completion_tokens: 0 },
  };
}
