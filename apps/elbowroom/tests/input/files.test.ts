import { truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { loadRecording } from "../../src/input/load-recording.js";
import {
  anthropicSession,
  assistant,
  call,
  geminiSession,
  responsesSession,
  result,
  scratchFolder,
  toJsonl,
  user,
} from "../support/recordings.js";

const { folder, save } = scratchFolder();
const load = (content) => loadRecording(save(content), { extent: "whole" });
const messages = [
  user('Où est la pomme? 🍎\u2028"Quoted" and C:\\fruit\\'),
  call("a"),
  result("a", "line one\r\nline two"),
  assistant("在这里"),
];
const request = { model: "gpt-4o", messages };

beforeEach(() => void vi.spyOn(console, "error").mockImplementation(() => {}));
afterEach(() => void vi.restoreAllMocks());

const forms = {
  "a request": JSON.stringify(request),
  "an indented request": JSON.stringify(request, null, 2),
  "a bare list": JSON.stringify(messages, null, "\t"),
  JSONL: toJsonl(messages),
  "indented messages in a row": messages.map((m) => `${JSON.stringify(m, null, 2)}\n`).join(""),
};
const utf16 = (text) => Buffer.from(text, "utf16le");
const savings = {
  "as it is": (text) => text,
  "with a BOM": (text) => `\ufeff${text}`,
  "with CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "with blank lines": (text) => `\n \n${text.replaceAll("\n", "\n\n")}\n\t\n`,
  "with no last newline": (text) => text.trimEnd(),
  "in UTF-16LE": (text) => utf16(`\ufeff${text}`),
  "in UTF-16BE": (text) => utf16(`\ufeff${text}`).swap16(),
  "in UTF-16LE with no BOM": utf16,
  "in UTF-16BE with no BOM": (text) => utf16(text).swap16(),
  gzipped: (text) => gzipSync(text),
  "gzipped, in UTF-16 with CRLF": (text) =>
    gzipSync(utf16(`\ufeff${text.replaceAll("\n", "\r\n")}`)),
  "padded with zeros by a crash": (text) => text + "\0".repeat(64),
};

describe.each(Object.entries(forms))("%s", (_, text) => {
  test.each(Object.entries(savings))("is read %s", async (_, saveAs) => {
    const { conversation, warnings } = await load(saveAs(text));
    expect(conversation.messages).toEqual(messages);
    expect(warnings).toEqual([]);
  });
});

test.each([
  ["anthropic", anthropicSession(2).messages],
  ["openai-responses", responsesSession(2).input],
  ["gemini", geminiSession(2).contents],
])("JSONL of %s messages is detected", async (format, list) => {
  const { conversation } = await load(toJsonl(list));
  expect(conversation).toMatchObject({ format, messages: list });
});

test("a file of one message is a conversation", async () => {
  expect((await load(toJsonl([user("hi")]))).conversation.messages).toEqual([user("hi")]);
});

test("logs joined with cat are read across their byte-order marks", async () => {
  const joined = messages.map((message) => `\ufeff${toJsonl([message])}`).join("");
  expect((await load(joined)).conversation.messages).toEqual(messages);
});

test("a saved conversation gives its request, with the line of each message", async () => {
  const { messages: _, ...settings } = anthropicSession(0);
  const use = (id) => ({ type: "tool_use", id, name: "read_file", input: {} });
  const answer = (id) => ({ type: "tool_result", tool_use_id: id, content: id });
  const header = {
    elbowroom: "conversation",
    version: 1,
    format: "anthropic",
    cwd: "/",
    request: { ...settings, messages: [] },
  };
  const said = [user("Go."), assistant([use("a"), use("b")])];
  const lines = [header, ...said, user([answer("a")]), user([answer("b")]), assistant("Done.")];
  const recording = await load(toJsonl(lines));
  expect(recording.conversation.request).toEqual({
    ...settings,
    messages: [...said, user([answer("a"), answer("b")]), assistant("Done.")],
  });
  expect(recording).toMatchObject({ source: "agent", model: settings.model, lines: [2, 3, 4, 6] });
});

describe("a half-written last line", () => {
  const last = '{"role":"user","content":"é 🍎 \\u00e9 \\n \\\\","n":[-1.5e+3,true,false,null,{}]}';

  test.each([
    ["UTF-8", (text) => Buffer.from(text), 1],
    ["UTF-16", (text) => utf16(`\ufeff${text}`), 2],
  ])("is skipped with a warning, wherever %s bytes stop", async (_, encode, least) => {
    const whole = encode(toJsonl(messages) + last);
    for (let end = encode(toJsonl(messages)).length + least; end < whole.length; end++) {
      const { conversation, warnings } = await load(whole.subarray(0, end));
      expect(conversation.messages).toEqual(messages);
      expect(warnings).toEqual(["line 5 is half-written, and was skipped."]);
    }
  });

  test("is an error where more lines follow it", async () => {
    const text = `${toJsonl(messages)}${last.slice(0, 30)}\n${toJsonl(messages)}`;
    await expect(load(text)).rejects.toThrow(/line 5, column \d+: not valid JSON/);
  });
});

describe("a file that cannot be read is refused with its place and cause", () => {
  const line = JSON.stringify(user("hi"));
  test.each([
    ["nothing", " \n", /is empty/],
    ["prose", "Dear diary", /line 1, column 1: not valid JSON: unexpected "Dear"/],
    ["a trailing comma", `[\n${line},\n]`, /line 3, column 1: not valid JSON: expected a value/],
    ["a missing comma", `[\n${line}\n${line}\n]`, /line 3, column 1: .*expected ","/],
    ["a comment", `[\n// first\n${line}]`, /line 2, column 1: .*no comments/],
    ["Python's quotes", "[{'role': 'user'}]", /line 1, column 3: not valid JSON/],
    ["a request that stops early", forms["an indented request"].slice(0, 80), /line 6.*stops/],
    ["a last line that is not JSON", `${line}\nBuild finished.`, /line 2, column 1: not valid/],
    ["a line that is no message", `${line}\n\n42\n${line}`, /line 3: /],
    ["an unknown role", `${line}\n{"role":"narrator","content":"x"}`, /line 2: .*narrator/],
    ["a request on each line", toJsonl([request, request]), /line 1: this is a whole conversation/],
    ["other JSON", '{"name":"orchard"}', /messages/],
    ["null", "null", /null/],
    [
      "Latin-1",
      Buffer.from(`${line}\n{"role":"user","content":"é"}`, "latin1"),
      /line 2: not UTF-8/,
    ],
    ["a zip archive", Buffer.from("504b03040a00", "hex"), /zip archive/],
    ["a cut gzip file", gzipSync(forms.JSONL).subarray(0, 40), /damaged gzip/],
    ["a later saved format", toJsonl([{ elbowroom: "conversation", version: 99 }]), /version 99/],
    ["a deep line", `${line}\n${"[".repeat(201)}${"]".repeat(201)}`, /line 2, column 201: nested/],
    ["deep nesting", "[".repeat(100_000), /line 1, column 201: nested deeper than 200/],
  ])("%s", async (_, content, message) => {
    await expect(load(content)).rejects.toMatchObject({
      name: "UsageError",
      message: expect.stringMatching(message),
    });
  });

  test("a missing file, and a folder", async () => {
    const open = (path) => loadRecording(path, { extent: "whole" });
    await expect(open(join(folder, "gone.json"))).rejects.toThrow(/gone.json: no such file/);
    await expect(open(folder)).rejects.toThrow(/is a folder/);
  });

  test("a file past the size limit, packed or not", async () => {
    const path = save("");
    truncateSync(path, 256 * 1024 * 1024 + 1);
    await expect(loadRecording(path, { extent: "whole" })).rejects.toThrow(/limit of 256 MiB/);
    const member = gzipSync(Buffer.alloc(8 * 1024 * 1024, " "));
    await expect(load(Buffer.concat(Array(33).fill(member)))).rejects.toThrow(/unpacks to more/);
  });
});

describe("a log that we do not know", () => {
  const events = [{ type: "thread.started" }, { type: "item.completed", item: { text: "Done." } }];

  test.each([
    ["events", events, /line 1 is not a message/],
    ["events among messages", [user("Hello."), ...events], /line 2 is not a message/],
    ["wrapped messages", [1, 2].map(() => ({ role: "user", message: user("Hi") })), /line 1/],
    ["a list of events", JSON.stringify(events), /item 1 is not a message/],
    ["a document", JSON.stringify({ version: 1, events }), /holds no list of messages/],
  ])("is refused, with the logs that we read: %s", async (_, content, cause) => {
    const { message } = await load(Array.isArray(content) ? toJsonl(content) : content).catch(
      (error) => error,
    );
    expect(message).toMatch(cause);
    expect(message).toMatch(/Claude Code, Codex, pi, Gemini CLI and Qwen Code.*opencode export/);
  });

  test("is told from a list of Responses items", async () => {
    expect((await load(toJsonl(responsesSession(2).input))).conversation.format).toBe(
      "openai-responses",
    );
  });
});

test("a log with no messages says so", async () => {
  await expect(load(toJsonl([{ type: "summary", leafUuid: "x" }]))).rejects.toThrow(/no messages/);
});
