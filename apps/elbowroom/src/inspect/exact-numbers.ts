/** A double is sure to hold 15 digits, and an exponent of two. */
const MAY_BE_ROUNDED = /[\d.]{16}|\de[+-]?\d{3}/i;

/**
 * Carries numbers such as 64-bit ids through `JSON.parse`, which rounds them. Each gets a nearby
 * double of its own, so that ids which round alike are still told apart when they are written.
 */
export class ExactNumbers {
  readonly #standIns = new Map<string, string>();
  readonly #spellings = new Map<string, string>();
  /** Where the search for a free double left off, so that a run of ids takes linear time. */
  readonly #lastTaken = new Map<number, number>();

  parse(json: string): unknown {
    const value = JSON.parse(json);
    if (!MAY_BE_ROUNDED.test(json)) return value;
    return JSON.parse(replaceNumbers(json, (n) => (MAY_BE_ROUNDED.test(n) ? this.#standIn(n) : n)));
  }

  /** Puts their own digits back in JSON that was written from what `parse` gave. */
  restore(json: string): string {
    if (this.#spellings.size === 0) return json;
    return replaceNumbers(json, (number) => this.#spellings.get(number) ?? number);
  }

  #standIn(spelling: string): string {
    const known = this.#standIns.get(spelling);
    if (known) return known;
    const rounded = Number(spelling);
    const isInRange = Math.abs(rounded) > 1e-300 && Math.abs(rounded) < 1e300;
    let near = this.#lastTaken.get(rounded) ?? (isInRange ? rounded : 1e300);
    // One with a short spelling could be a number that stands elsewhere in the file.
    while (this.#spellings.has(`${near}`) || !MAY_BE_ROUNDED.test(`${near}`)) {
      near *= 1 + Number.EPSILON;
    }
    this.#lastTaken.set(rounded, near);
    this.#standIns.set(spelling, `${near}`);
    this.#spellings.set(`${near}`, spelling);
    return `${near}`;
  }
}

// A pattern for a whole string would run out of stack on millions of escapes.
function replaceNumbers(json: string, replace: (number: string) => string): string {
  let isInString = false;
  return json.replace(/\\.|"|-?\d[\d.e+-]*/gi, (token) => {
    if (token === '"') isInString = !isInString;
    return isInString || token === '"' ? token : replace(token);
  });
}
