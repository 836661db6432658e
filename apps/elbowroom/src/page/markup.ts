import { printable } from "../printable.js";

/** HTML that is safe to put in a page. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Fragment = Markup | string | number | false | undefined | readonly Fragment[];

/** Builds HTML. Every value put into it is escaped, unless it was itself built here. */
export function html(literals: TemplateStringsArray, ...values: Fragment[]): Markup {
  return new Markup(literals.map((literal, at) => literal + render(values[at])).join(""));
}

function render(content: Fragment): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(render).join("");
  if (content === false || content === undefined) return "";
  return printable(String(content)).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}
