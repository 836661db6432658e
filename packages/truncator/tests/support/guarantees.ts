import { validate } from "@elbowroom/messages";
import { readConversation, repairConversation } from "@elbowroom/messages/entries";
import { truncateToFit } from "@elbowroom/truncator";
import { expect } from "vitest";

const textsOf = (entries) =>
  entries.flatMap(({ parts }) => parts.flatMap(({ kind, text }) => (kind === "text" ? text : [])));

/** Checks what every cut promises: it is valid, and what is protected is there word for word. */
export function expectSound(cut, original, { format, keepTask = false, pin }) {
  expect(validate(cut, { format })).toEqual([]);
  const read = (request) => readConversation(request, { format });
  const before = repairConversation(read(original)).conversation.entries;
  const after = read(cut).entries;
  const having = (role, entries) => entries.filter((entry) => entry.role === role);
  expect(textsOf(having("system", after))).toEqual(textsOf(having("system", before)));

  const users = having("user", before);
  const { entries, messages } = read(original);
  const pinned = having("user", entries).filter(({ index }) => pin?.(messages[index], index));
  const words = textsOf(having("user", after)).join("\n");
  for (const text of textsOf([
    ...users.slice(0, keepTask ? 1 : 0),
    ...users.slice(-1),
    ...pinned,
  ])) {
    if (text.trim()) expect(words).toContain(text.toWellFormed());
  }
}

/** Checks all that `truncateToFit` promises. Gives its result, or the smallest request there is. */
export function expectFit(request, options) {
  const limit = options.budget?.limit ?? options.maxTokens;
  const protection = { keepTask: true, ...options };
  let report: { messages: string[]; tokensAfter: number } | undefined;
  let cut: unknown;
  try {
    cut = truncateToFit(request, { ...options, onCut: (given) => (report = given) });
  } catch (error) {
    if (error.code !== "CANNOT_FIT") throw error;
    expect(error.needed).toBeGreaterThan(limit);
    expectSound(error.smallestRequest, request, protection);
    return error.smallestRequest;
  }
  expectSound(cut, request, protection);
  if (readConversation(request, options).heldByProvider) return cut;
  if (options.budget) expect(options.budget.measure(cut).used).toBeLessThanOrEqual(limit);
  expect(truncateToFit(cut, { ...options, pin: undefined })).toBe(cut);

  expect(report === undefined).toBe(cut === request);
  if (report) {
    expect(report.tokensAfter).toBeLessThanOrEqual(limit);
    const { messages } = readConversation(request, options);
    expect(report.messages).toHaveLength(messages.length);
    for (const message of readConversation(cut, options).messages) {
      if (messages.includes(message))
        expect(report.messages[messages.indexOf(message)]).toBe("kept");
    }
  }
  return cut;
}
