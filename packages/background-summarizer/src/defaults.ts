/** Every default and tuning figure of the package, with its reason. */
export const DEFAULTS = {
  /** Leaves a background summary the room of several steps to finish in. */
  startAt: 0.8,
  /** The next step would probably not fit. */
  blockAt: 0.95,
  /** Enough for a large model to write a summary, and short of most callers' own timeouts. */
  waitMs: 60_000,
  /** Background work can afford a slow reasoning model, but must end. */
  summaryTimeoutMs: 180_000,
  /** A healthy store answers in milliseconds. */
  storeTimeoutMs: 1_000,
  /** After a failure the store is left alone for a while, so that every call does not wait on it. */
  storeRestMs: 3_000,
  /** Each retry cuts deeper than the last, so a few reach a small share of the first size. */
  overflowRetries: 4,
  /** An error that names no limit is taken to mean this share of what was refused, at first. */
  refusedShare: 0.8,
  /** An output limit lowered to the very token would fail on any change in the input. */
  outputSlackShare: 0.95,
  /** Each loss means that another call saved a checkpoint for this history, and it does not fit. */
  maxSaveTries: 3,
  /** A limit learnt from an error may be a passing one, or the server may be reconfigured. */
  learntLimitMs: 60 * 60_000,

  /** Shares of the room between what is protected and the high water mark. The rest is freed. */
  tailShare: 0.2,
  summaryShare: 0.25,
  /** A model's summary that runs over may take this much before it is clipped. */
  longSummaryShare: 0.45,
  /** In a window that is far from full, a compaction that was asked for keeps this much. */
  manualTailShare: 0.25,
  /** A mask is chosen when it leaves no more than `leftShare`. Free notes are harder to beat. */
  masking: {
    beforeModel: { sparedRounds: 1, leftShare: 0.45 },
    beforeNotes: { sparedRounds: 2, leftShare: 0.55 },
  },
  /** Below these, the newest round says too little to leave room for later steps, or for notes. */
  ampleClipChars: 2_000,
  leastClipChars: 200,
  /** However large the floor, the high mark leaves this much of its usual share of the rest. */
  leastRoomShare: 0.6,
  /** A compaction costs a cache miss, so it must free this share of the limit, or this many tokens. */
  leastGainShare: 0.08,
  ampleGainTokens: 2_000,
  /** About what a summary's marker, preamble and first heading take. */
  notesFrameTokens: 80,
  /** Past this, a longer summary costs more on every step than it helps. */
  maxSummaryTokens: 12_000,
  /** Share of the limit that a summary's list of names may take. */
  namesShare: 0.1,
  /** Share of the free room left to a tool result that was above half the budget. */
  clippedResultShare: 0.3,
  /** A summary started before this share of `startAt` would cover too little. */
  earliestStart: 0.625,
  /** Steps that a summary is taken to last, until one has been timed. */
  assumedSummarySteps: 3,

  /** A summary's output limit: a share of the input limit, up to what any current model allows. */
  summaryOutputShare: 0.15,
  maxSummaryOutputTokens: 16_000,
  /** A limit this many times that of a checkpoint means another model, not a change of settings. */
  restoreAtGrowth: 1.5,

  /** A prompt asks for less than the room there is, since models run over. */
  askedShare: 0.8,
  /** Below this, a model cannot write whole notes, whatever the window. */
  leastSummaryOutputTokens: 256,
  /** Full mode has the better chance and the cache, but must leave Simple some of the time. */
  fullTimeShare: 0.6,
  /** What is tried next, of a request that the summarizer refused as too long. */
  summaryRetryShare: 0.6,
  /** A failing summarizer rests for a time or a number of chances. Both double, up to these. */
  backOff: { firstRestMs: 5_000, longestRestMs: 5 * 60_000, mostSkips: 16 },
  /** The steps that give a history's pace. One big step is no trend. */
  paceSteps: { least: 3, most: 24 },

  /** A replica that dies with a lease keeps others from that prefix for no longer than this. */
  longestLeaseMs: 10 * 60_000,
  leasePollMs: 100,
  /** Time for a stopped summary to be recorded and to give up its lease. */
  windDownMs: 25,

  /** Whole rounds and lines fill about this much of a piece. */
  packedShare: 0.8,
  /** Calls that one summary may take. Full pieces are whole windows, so Simple gets more. */
  maxFullPieces: 3,
  maxSimplePieces: 8,

  /** Bounds on what is held in memory. Going past one costs a hash or a summary, never a request. */
  rememberedThreads: 256,
  rememberedChars: 32_000_000,
  rememberedRecords: 2_000,
  rememberedRecordChars: 16_000_000,
  rememberedScopes: 1_000,
  rememberedAttempts: 16,
  rememberedModels: 100,
  rememberedConversations: 2_000,
} as const;
