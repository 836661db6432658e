import { formatCount } from "../format.js";
import { type Fragment, html, type Markup } from "./markup.js";

/** A row of a table, with a bar if it has a `share`. Its first cell is its title. */
export interface Row {
  cells: readonly Fragment[];
  share?: number;
  /** Its class in the stylesheet. */
  kind?: string;
}

export function section(id: string, title: string, caption: string, ...body: Fragment[]): Markup {
  return html`<section id="${id}"><h2>${title}</h2>${caption && html`<p>${caption}</p>`}${body}</section>`;
}

export function notes(texts: readonly string[]): Markup {
  return html`${texts.map((text) => html`<p>${text}</p>`)}`;
}

/** Says how many items of a list are left out. */
export function andMore({ length }: readonly unknown[], shown: number): Fragment {
  return length > shown && html`<p>And ${formatCount(length - shown)} more, in --json.</p>`;
}

export function table(titles: readonly string[], rows: readonly Row[]): Markup {
  const head = titles.map((title) => html`<th scope="col">${title}</th>`);
  const body = rows.length > 0 ? rows.map(row) : row({ cells: ["None"] });
  return html`<div class="scroll"><table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`;
}

function row({ cells: [title, ...cells], share, kind }: Row): Markup {
  const bar =
    share !== undefined && html`<td class="bar"><i style="width:${along(share)}"></i></td>`;
  return html`<tr class="${kind}"><th scope="row">${title}</th>${cells.map((cell) => html`<td>${cell}</td>`)}${bar}</tr>`;
}

/** A share of a box's width or height, for CSS. */
export function along(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}
