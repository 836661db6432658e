/** Every default and tuning figure of the package, with its reason. */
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
  /** After a failure the store is left alone for a while, so that every call does not wait on it. */
  storeRestMs: 3_000,
  /** Each loss means that another call saved a checkpoint for this history, and it does not fit. */
  maxSaveTries: 3,
  newestRound: {
    /** An agent can work with a result that is clipped to this, and is blind below `leastTokens`. */
    ampleTokens: 2_000,
    ampleShare: 1 / 8,
    leastTokens: 200,
    /** The room for history above a floor that is over the limit, as a share of that limit. */
    overrunShare: 0.25,
    /** What an old paste keeps of the free room. */
    clippedTaskShare: 0.25,
  },
  /** Removing media costs a cache miss, so this share of the limit is all that is left. */
  shedMediaLeftShare: 0.25,

  /** Of the room between the floor and the start of compaction, the newest rounds keep this. */
  tailShare: 0.48,
  /** Of that, the rounds that keep their results. These shares were tuned on recorded conversations. */
  wholeShare: 0.3,
  /** In a conversation that is mostly talk, this much of the room moves from the tail to the notes. */
  speechShare: 0.3,
  /** The most that a summary takes of that room. */
  summaryShare: 0.25,
  /** A model's summary that runs over may take this much before it is clipped. */
  longSummaryShare: 0.45,
  /** In a window that is far from full, a compaction that was asked for keeps this much. */
  manualTailShare: 0.25,
  /** Masking a smaller result would save a few tokens, and lose what it said. */
  leastMaskedTokens: 100,
  /** Of the room that a compaction frees, this much may go to the texts of `shrinkResult`. */
  shrunkShare: 0.4,
  repeats: {
    /** A marker in place of fewer characters would break the text up for little. */
    leastChars: 200,
    /** Shorter lines, such as a closing brace, begin no search. */
    leastKeyChars: 8,
    /** These bound the work on text that repeats endlessly, or is huge. */
    mostCandidates: 8,
    mostTextChars: 1_000_000,
  },
  giveWay: {
    /** Retained rounds that take more of the free room would force a compaction on most steps. */
    retainedShare: 0.8,
    /** What gives way goes down to this share at once, so that it happens seldom. */
    leftShare: 0.6,
    /** The user's words outrank all of the newest round but this share of the limit. */
    newestShare: 0.1,
    /** Less of a message says no more than the notes will. */
    leastClipTokens: 200,
  },
  target: {
    /** Replays of coding agents forget little at this size, and save about half. */
    autoTokens: 100_000,
    /** Leaves room under a price tier for an overdue summary, and for an estimate's error. */
    autoTierShare: 0.8,
    /** This far past the target, notes are extracted in place of a summary that has not come. */
    overdueShare: 1.15,
    /** With less room than this share of the target, or of the floor, no compaction would pay. */
    leastRoomShare: 0.4,
    /** Nor does one that frees less than this share of the room. */
    leastGainShare: 0.05,
    /**
     * Above a large floor, such as a coding agent's prompt, compactions come often, and each writes
     * the tail to the cache anew. So floor and tail keep this share of the target, and the tail no
     * less than this share of the room. Tuned on four real bills.
     */
    leftShare: 0.6,
    leastTailShare: 0.38,
    /** With a cold cache, a compaction is worth what it forgets from this share of the room on. */
    coldShare: 0.6,
    /** No provider's cache is shorter than the first. One that states none is given the second. */
    shortestCacheMs: 5 * 60_000,
    unknownCacheMs: 60 * 60_000,
    /** From this size on, a conversation that asks for no caching is worth a warning. */
    uncachedWarningTokens: 20_000,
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
  notesFrameTokens: 120,
  /** Past this, a longer summary costs more on every step than it helps. */
  maxSummaryTokens: 16_000,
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
  /** Time for a stopped summary to be recorded and to give up its lease. */
  windDownMs: 25,

  /** Whole rounds and lines fill about this much of a piece. */
  packedShare: 0.8,
  /** Calls that one summary may take. Full pieces are whole windows, so Simple gets more. */
  maxFullPieces: 3,
  maxSimplePieces: 8,

  /** Bounds on what is held in memory. Going past one costs a hash or a summary, never a request. */
  rememberedAttempts: 16,
  rememberedConversations: 2_000,
} as const;
