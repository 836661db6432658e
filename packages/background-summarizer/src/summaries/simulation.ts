import { SummaryFailure } from "./read-reply.js";

/** Gives a function that throws on this share of its calls. It is seeded, so runs repeat. */
export function failureSimulation(rate: number | undefined): () => void {
  // The Lehmer generator.
  let state = 987_654_321;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    if (rate && state / 2_147_483_647 < rate)
      throw new SummaryFailure("failed", "A simulated summarizer failure.");
  };
}
