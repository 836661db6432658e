import { isSecretName } from "./names.js";
import { PASSWORD_PLACEHOLDER } from "./placeholders.js";
import {
  findAll,
  findAssignments,
  findShapes,
  findUrlPasswords,
  isSecretValue,
  type SecretSpan,
} from "./shapes.js";

/** Hiding anything shorter wherever it appears would garble output, and so give it away. */
const MIN_PASSWORD_CHARS = 4;
/** A value such as "postgres" is an ordinary word elsewhere, and is hidden only beside its name. */
const ORDINARY_WORD = /^(?:.{0,5}|[A-Za-z][a-z]{0,7})$/;
/** Holding back a shorter start of a key would delay the end of many a prompt. */
const MIN_HELD_CHARS = 4;
/** The name under which typed passwords are kept. No variable can have it. */
const TYPED = "";

/** The values that no output of a terminal may show. */
export class Secrets {
  /** Each value, with its name. */
  readonly #known = new Map<string, string>();
  readonly #revealed = new Set<string>();
  readonly #isRevealed: (name: string) => boolean;

  constructor(isRevealed: (name: string) => boolean) {
    this.#isRevealed = isRevealed;
  }

  addPassword(password: string): void {
    if (password.length >= MIN_PASSWORD_CHARS) this.#known.set(password, TYPED);
  }

  addVariables(variables: Iterable<[string, string | undefined]>): void {
    for (const [name, value = ""] of variables) {
      const isSecret = isSecretName(name) && isSecretValue(value);
      const within = [...findUrlPasswords(value), ...findAssignments(value)];
      const inner = within.map(({ start, end }) => value.slice(start, end));
      const whole = isSecret || this.#isRevealed(name) ? value.split("\n") : [];
      for (const part of [...whole, ...inner]) this.#add(name, part.trim());
    }
  }

  /** Learns from `NAME=value` lines, as in a .env file or a shell's list of its variables. */
  addListing(text: string): void {
    for (const { start, end, name } of [...findAssignments(text), ...findUrlPasswords(text)]) {
      this.#add(name, text.slice(start, end));
    }
  }

  /** Replaces each secret. The text keeps its lines. */
  hide(text: string): string {
    let hidden = "";
    let at = 0;
    for (const { start, end, placeholder } of this.find(text)) {
      hidden += text.slice(at, start) + placeholder;
      at = end;
    }
    return hidden + text.slice(at);
  }

  /** The secrets in `text`, in order. Those that overlap count as one. */
  find(text: string): { start: number; end: number; placeholder: string }[] {
    const isShown = ({ start, end, name }: SecretSpan) =>
      this.#isRevealed(name) ||
      [...this.#revealed].some((value) => value.includes(text.slice(start, end)));
    const spans = [
      ...[...this.#known].flatMap(([value, name]) => findAll(text, value, name)),
      ...findShapes(text).filter((span) => !isShown(span)),
    ].sort((a, b) => a.start - b.start);
    const found: ReturnType<Secrets["find"]> = [];
    for (const { start, end, name } of spans) {
      const last = found.at(-1);
      const placeholder = name === TYPED ? PASSWORD_PLACEHOLDER : `[hidden:${name}]`;
      if (last && start < last.end) last.end = Math.max(last.end, end);
      else found.push({ start, end, placeholder });
    }
    return found;
  }

  /** How many characters at the end of `text` may be the start of a secret still being printed. */
  unfinished(text: string): number {
    if (!text || text.endsWith("\n")) return 0;
    const lengths = [...this.#known].map(([secret, name]) => {
      let length = Math.min(secret.length - 1, text.length);
      while (length > 0 && !text.endsWith(secret.slice(0, length))) length--;
      return name === TYPED || length >= MIN_HELD_CHARS ? length : 0;
    });
    return Math.max(0, ...lengths);
  }

  #add(name: string, value: string): void {
    if (ORDINARY_WORD.test(value) || value.startsWith("-----")) return;
    if (this.#isRevealed(name)) this.#revealed.add(value);
    else if (!this.#known.has(value) && !this.#revealed.has(value)) this.#known.set(value, name);
    if (this.#revealed.has(value) && this.#known.get(value) !== TYPED) this.#known.delete(value);
  }
}
