/** The median CPU milliseconds of one call of each side. Sides take turns, so noise hits all alike. */
export async function compare(sides: (() => unknown)[], rounds: number): Promise<number[]> {
  const samples = sides.map((): number[] => []);
  // The first round warms up.
  for (let round = 0; round <= rounds; round++) {
    for (const [at, side] of sides.entries()) {
      const ms = await cpuMsPerCall(side);
      if (round > 0) samples[at]?.push(ms);
    }
  }
  return samples.map((times) => times.sort((a, b) => a - b)[times.length >> 1] ?? Number.NaN);
}

// Long enough that each side pays for its own garbage.
const SAMPLE_MS = 300;

async function cpuMsPerCall(side: () => unknown): Promise<number> {
  globalThis.gc?.();
  const start = process.cpuUsage();
  for (let calls = 1; ; calls++) {
    await side();
    const { user, system } = process.cpuUsage(start);
    const ms = (user + system) / 1000;
    if (ms >= SAMPLE_MS) return ms / calls;
  }
}

/** The milliseconds that pass on the clock during one call. */
export async function elapsedMs(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The value that this share of the values is at or below. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(sorted.length * share) - 1)] ?? Number.NaN;
}

export const median = (values: readonly number[]) => quantile(values, 0.5);
