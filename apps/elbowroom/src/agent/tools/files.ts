import { isAbsolute, relative, sep } from "node:path";
import type { TerminalFiles } from "@elbowroom/terminal-race";
import { plural } from "../../format.js";
import type { Person } from "../screen/person.js";
import { showChange } from "../screen/show-change.js";
import type { View } from "../screen/view.js";
import { replaceOnce, selectLines, splitLines } from "./text-file.js";
import type { Tool } from "./tool.js";

/** They act where the commands run, and see secrets only as placeholders. */
export function fileTools(files: TerminalFiles, view: View, person: Person): Tool[] {
  /** Follows links, so that the person is shown the file that will really be touched. */
  async function locate(input: unknown) {
    const { path, exists } = await files.locate(readString(input, "path"));
    const inside = relative((await files.locate(".")).path, path);
    const isOutside = inside.split(sep)[0] === ".." || isAbsolute(inside);
    return { exists, isOutside, name: isOutside ? path : inside || "." };
  }

  const read: Tool = {
    name: "read_file",
    description: "Read a text file, or some of its lines.",
    inputSchema: schema(["path"], {
      path: { type: "string" },
      offset: { type: "integer", description: "First line, from 1" },
      limit: { type: "integer", description: "Number of lines" },
    }),
    async execute(input, { signal }) {
      const { name, isOutside } = await locate(input);
      view.showAction(`read ${name}`);
      if (isOutside) await person.approve("Read this file, outside the folder?", signal);
      const [offset = 1, limit] = [readLineCount(input, "offset"), readLineCount(input, "limit")];
      return selectLines(await files.read(name), offset, limit);
    },
  };

  const write: Tool = {
    name: "write_file",
    description: "Create a file, or replace all of it.",
    inputSchema: schema(["path", "content"], {
      path: { type: "string" },
      content: { type: "string" },
    }),
    async execute(input, { signal }) {
      const { name, exists } = await locate(input);
      const content = readString(input, "content");
      const size = plural(splitLines(content).length, "line");
      view.showAction(`${exists ? "overwrite" : "write"} ${name} (${size})`);
      await person.approve("Write this file?", signal, () => showChange(view, "", content));
      await files.write(name, content);
      return `Wrote ${name} (${size}).`;
    },
  };

  const edit: Tool = {
    name: "edit_file",
    description: "Replace old_text, which must occur exactly once in the file, with new_text.",
    inputSchema: schema(["path", "old_text", "new_text"], {
      path: { type: "string" },
      old_text: { type: "string" },
      new_text: { type: "string" },
    }),
    async execute(input, { signal }) {
      const { name, isOutside } = await locate(input);
      const [oldText, newText] = [readString(input, "old_text"), readString(input, "new_text")];
      view.showAction(`edit ${name}`);
      const edited = async () => replaceOnce(await files.read(name), oldText, newText, name);
      // Spare the person a question about an edit that cannot be made.
      if (!isOutside) await edited();
      await person.approve("Make this edit?", signal, () => showChange(view, oldText, newText));
      // Read again: the file may have changed while the question stood.
      await files.write(name, await edited());
      return `Edited ${name}.`;
    },
  };

  return [read, write, edit];
}

function schema(required: string[], properties: object): object {
  return { type: "object", properties, required };
}

// Models send anything, so nothing about `input` is assumed.

function readString(input: unknown, name: string): string {
  const value = Object(input)[name];
  if (typeof value !== "string") throw new Error(`${name}: expected a string.`);
  return value;
}

function readLineCount(input: unknown, name: string): number | undefined {
  const value = Object(input)[name] ?? undefined;
  if (value === undefined) return undefined;
  if (Number.isInteger(Number(value)) && value >= 1) return Number(value);
  throw new Error(`${name}: expected a whole number from 1.`);
}
