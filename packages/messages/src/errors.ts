// Packages version separately, so two copies of these classes may be installed. Both carry this.
const MARKER = Symbol.for("elbowroom.error");

/** The base of every Elbowroom error. `instanceof` holds across installed copies. */
export class ElbowroomError extends Error {
  /** The `code` that instances of a subclass carry. */
  static readonly code: string | undefined;
  /** Stable across releases, unlike `message`. */
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = "ElbowroomError";
    this.code = code;
    Object.defineProperty(this, MARKER, { value: true });
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    if (typeof value !== "object" || value === null || !(MARKER in value)) return false;
    // biome-ignore lint/complexity/noThisInStatic: `this` is the subclass being asked about
    const { code } = this;
    return code === undefined || ("code" in value && value.code === code);
  }
}

/** A request or an option is not what it should be. */
export class InvalidInputError extends ElbowroomError {
  static override readonly code = "INVALID_INPUT";
  declare readonly code: "INVALID_INPUT";
  /** Where the bad value is, such as `messages[7].content`. */
  readonly path: string;

  constructor(path: string, problem: string) {
    super("INVALID_INPUT", `${path}: ${problem}`);
    this.name = "InvalidInputError";
    this.path = path;
  }
}

/** What cannot shrink is larger than the limit. */
export class CannotFitError<Request = unknown> extends ElbowroomError {
  static override readonly code = "CANNOT_FIT";
  declare readonly code: "CANNOT_FIT";
  /** The size of `smallestRequest`, in tokens. */
  readonly needed: number;
  /** The most that fits, in tokens. */
  readonly limit: number;
  /** Tokens by what takes them, such as `{ "tool schemas": 9000, "system messages": 1200 }`. */
  readonly breakdown: Readonly<Record<string, number>>;
  /** The request, valid and as small as it can be made. Not enumerable, so loggers skip it. */
  declare readonly smallestRequest: Request;

  constructor(details: {
    needed: number;
    limit: number;
    breakdown: Readonly<Record<string, number>>;
    smallestRequest: Request;
  }) {
    const { needed, limit, breakdown } = details;
    const takers = Object.entries(breakdown)
      .filter(([, tokens]) => tokens > 0)
      .sort(([, a], [, b]) => b - a)
      .map(([name, tokens]) => `${name} ${tokens}`);
    super(
      "CANNOT_FIT",
      `What cannot shrink needs ${needed} tokens and the limit is ${limit} (${takers.join(", ")}). ` +
        "Shorten the largest of these, or raise the limit.",
    );
    this.name = "CannotFitError";
    this.needed = needed;
    this.limit = limit;
    this.breakdown = breakdown;
    Object.defineProperty(this, "smallestRequest", { value: details.smallestRequest });
  }
}
