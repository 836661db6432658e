/** The options' defaults, the tuning of the ladder's marks, and figures that several files share. */
export const DEFAULTS = {
  /** Leaves a background summary the room of several steps to finish in. */
  startAt: 0.8,
  /**
   * Notes take no time to make, nor does a finished summary, so they come this much later, up to
   * `blockAt`. That matters in a small window. In a large one, more would cost more than it saves.
   */
  lateTokens: 4_000,
  /** The next step would probably not fit. */
  blockAt: 0.95,
  /** Enough for a large model to write a summary, and short of most callers' own timeouts. */
  waitMs: 60_000,
  /** Background work can afford a slow reasoning model, but must end. */
  summaryTimeoutMs: 180_000,
  /** A healthy store answers in milliseconds. */
  storeTimeoutMs: 1_000,

  /** Of the room between what is protected and the start of compaction, the newest rounds keep this. */
  tailShare: 0.48,
  /** In a conversation that is mostly talk, this much of the room moves from the tail to the notes. */
  speechShare: 0.3,
  /** The most that a summary takes of that room. */
  summaryShare: 0.25,
  /** A model's summary that runs over may take this much before it is clipped. */
  longSummaryShare: 0.45,
  /** In a window that is far from full, a compaction that was asked for keeps this much. */
  manualTailShare: 0.25,
  /** Below these, the newest round says too little to leave room for later steps, or for notes. */
  ampleClipChars: 2_000,
  leastClipChars: 200,
  /** However much is protected, the start leaves this much of its usual share of the rest. */
  leastRoomShare: 0.6,
  /** A compaction costs a cache miss, so it must free this share of the limit, or this many tokens. */
  leastGainShare: 0.08,
  ampleGainTokens: 2_000,
  /** About what a summary's marker, preamble and first heading take. */
  notesFrameTokens: 120,
  /** Past this, a longer summary costs more on every step than it helps. */
  maxSummaryTokens: 16_000,
  /** A summary started before this share of `startAt` would cover too little. */
  earliestStart: 0.625,

  /** Whole rounds and lines fill about this much of a piece. */
  packedShare: 0.8,
  /** Calls that one summary may take. Full pieces are whole windows, so Simple gets more. */
  maxFullPieces: 3,
} as const;
