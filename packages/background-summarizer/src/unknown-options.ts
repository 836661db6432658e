/** The option by which an adapter names its own options, so that a slip in one is found too. */
const HOST_OPTIONS = Symbol.for("elbowroom.hostOptions");

const OPTIONS = [
  ...(["model", "format", "tokenizer", "margin", "budget"] as const),
  ...([
    "contextWindow",
    "maxInputTokens",
    "maxOutputTokens",
    "targetTokens",
    "cacheTtlMs",
  ] as const),
  ...(["summarize", "summaryModel", "summaryContextWindow", "summaryPrompt"] as const),
  ...(["summaryTimeoutMs", "store", "storeTimeoutMs", "waitMs", "waitUntil"] as const),
  ...(["pin", "keepTask", "retain", "shrinkResult", "startAt", "blockAt", "background"] as const),
  ...(["onEvent", "onReport", "tracer", "simulateFailures"] as const),
];

/** Options with a name that is missing above do not compile. */
type Listed<Options> = keyof Options extends (typeof OPTIONS)[number] ? Options : never;

/** A sentence on each option that we do not know. It is no error: older programs may pass one. */
export function unknownOptions<Options extends object>(
  options: Options & Listed<Options>,
): string[] {
  const known: string[] = [
    ...OPTIONS,
    ...((options as { [HOST_OPTIONS]?: string[] })[HOST_OPTIONS] ?? []),
  ];
  return Object.entries(options)
    .filter(([name, value]) => value !== undefined && !known.includes(name))
    .map(([name]) => {
      const [nearest] = known.toSorted((a, b) => likeness(name, b) - likeness(name, a));
      return `The option ${JSON.stringify(name)} is unknown, and is ignored. Did you mean "${nearest}"?`;
    });
}

/** Shared pairs of letters, which forgives a missing word as well as a slip of the finger. */
function likeness(a: string, b: string): number {
  const pairsOf = (name: string) => {
    const letters = ` ${name.toLowerCase().replace(/[_-]/g, "")} `;
    return new Set(Array.from(letters.slice(1), (letter, at) => letters[at] + letter));
  };
  const [ours, theirs] = [pairsOf(a), pairsOf(b)];
  return [...ours].filter((pair) => theirs.has(pair)).length / (ours.size + theirs.size);
}
