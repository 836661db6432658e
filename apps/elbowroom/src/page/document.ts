import { createHash } from "node:crypto";
import { html, Markup } from "./markup.js";
import { STYLESHEET } from "./stylesheet.js";

/** One self-contained page. */
export function renderDocument(page: {
  title: string;
  main: Markup;
  /** Rules beside those that all pages share. */
  style?: string;
  script?: string;
}): string {
  const { title, main, style = "", script } = page;
  // A second guard behind escaping: the page can load nothing, and can run only its own script.
  const hash = script && createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; style-src 'unsafe-inline'${hash ? `; script-src 'sha256-${hash}'` : ""}`;
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${title}</title>
<style>${new Markup(STYLESHEET + style)}</style>
<main>
${main}
</main>
${script && html`<script>${new Markup(script)}</script>`}
</html>
`.source;
}
