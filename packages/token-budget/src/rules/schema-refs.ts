import { type Fields, fields } from "../json.js";

/** A schema that refers to itself is unrolled this many times. */
const MAX_REPEATS = 3;
/** References that fan out can double at each level, so only this many are followed. */
const MAX_EXPANSIONS = 2_000;
const MAX_DEPTH = 64;

/** Follows a JSON Schema's local `$ref`s, as providers do before they render a tool. */
export class SchemaRefs {
  private readonly open: string[] = [];
  private expansions = 0;

  constructor(private readonly root: unknown) {}

  /** Calls `render` with the schema that `node` stands for. */
  expand<T>(node: unknown, render: (schema: Fields) => T): T {
    const { $ref, ...siblings } = fields(node);
    if (typeof $ref !== "string") return render(siblings);
    const repeats = this.open.filter((open) => open === $ref).length;
    const spent = ++this.expansions > MAX_EXPANSIONS || this.open.length >= MAX_DEPTH;
    if (spent || repeats >= MAX_REPEATS) return render(siblings);
    const target = $ref
      .split("/")
      .slice(1)
      .reduce((parent, key) => fields(parent)[key], this.root);
    this.open.push($ref);
    const rendered = this.expand({ ...fields(target), ...siblings }, render);
    this.open.pop();
    return rendered;
  }
}
