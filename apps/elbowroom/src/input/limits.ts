/** Far past any real tool schema, and well short of overflowing the stack. */
export const MAX_DEPTH = 200;
