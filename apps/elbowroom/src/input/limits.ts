/** Half of the longest string that Node can hold. It applies after unpacking, too. */
export const MAX_BYTES = 256 * 1024 * 1024;
/** Far past any real tool schema, and well short of overflowing the stack. */
export const MAX_DEPTH = 200;
/** Tiny values take many times their size in memory, so bytes alone do not bound it. */
export const MAX_VALUES = 20_000_000;
