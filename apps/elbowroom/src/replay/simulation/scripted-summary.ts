const LINES = 40;
const LINE_CHARS = 80;

/**
 * Stands in for a model's summary, with about the size of one: evenly spaced lines of its input.
 * It knows nothing of what matters, so it favours no strategy.
 */
export function scriptedSummary(input: string, maxTokens = Number.POSITIVE_INFINITY): string {
  const lines = input.split("\n").filter((line) => line.trim().length > 20);
  // A line of code can take a token for every two characters.
  const room = Math.floor((maxTokens * 2) / LINE_CHARS);
  const count = Math.min(LINES, room, Math.ceil(lines.length / 8));
  const picked = Array.from({ length: count }, (_, at) => {
    const line = lines[Math.floor(((at + 0.5) * lines.length) / count)] ?? "";
    return `- ${[...line.trim().slice(0, LINE_CHARS * 2)].slice(0, LINE_CHARS).join("")}`;
  });
  return ["Scripted summary, made of sampled lines:", ...picked].join("\n");
}
