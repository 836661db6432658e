import { asText, type Fields, fields } from "@elbowroom/messages/internal";

/** A schema that refers to itself is unrolled this many times. */
const MAX_REPEATS = 3;
/** References that fan out can double at each level, so they may add only this much JSON. */
const MAX_ADDED_CHARS = 400_000;
/** None is followed from deeper than this, so that a chain of them cannot use up the stack. */
const MAX_DEPTH = 128;

/** Follows a JSON Schema's local `$ref`s, as providers do before they render a tool. */
export class SchemaRefs {
  private readonly open: string[] = [];
  private addedChars = 0;
  private depth = 0;

  constructor(private readonly root: unknown) {}

  /** Calls `render` with the schema that `node` stands for. */
  expand<T>(node: unknown, render: (schema: Fields) => T): T {
    const { $ref, ...siblings } = fields(node);
    this.depth++;
    const rendered = this.mayFollow($ref) ? this.follow($ref, siblings, render) : render(siblings);
    this.depth--;
    return rendered;
  }

  private mayFollow(ref: unknown): ref is string {
    return (
      typeof ref === "string" &&
      this.addedChars < MAX_ADDED_CHARS &&
      this.depth <= MAX_DEPTH &&
      this.open.filter((open) => open === ref).length < MAX_REPEATS
    );
  }

  private follow<T>(ref: string, siblings: Fields, render: (schema: Fields) => T): T {
    const target = ref
      .split("/")
      .slice(1)
      .reduce((parent, key) => Object(parent)[key], this.root);
    this.addedChars += asText(target).length;
    this.open.push(ref);
    const rendered = this.expand({ ...fields(target), ...siblings }, render);
    this.open.pop();
    return rendered;
  }
}
