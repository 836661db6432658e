import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { findLogs, readLog, readLogs, readUsage } from "@elbowroom/logs";
import fc from "fast-check";
import sqlite from "node-sqlite3-wasm";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { NO_DATA, openData } from "../../../scripts/benchmarks/data.js";
import {
  codexFork,
  codexRecords,
  LOGS,
  makeSteps,
  opencodeExport,
  toJsonl,
} from "./support/logs.js";
import { load, stream } from "./support/read.js";

const root = mkdtempSync(join(tmpdir(), "logs-"));
afterAll(() => rmSync(root, { recursive: true }));
afterEach(() => void vi.unstubAllEnvs());

function save(name, content) {
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), content);
  return join(root, name);
}

async function readAll(source) {
  const logs = [];
  for await (const log of readLogs(source)) logs.push(log);
  return logs;
}

const AGENTS = Object.keys(LOGS);
const billed = ({ agent, id, cwd, calls }) => ({ agent, id, cwd, calls });

test("logs that were joined read as they do apart, quickly or whole", async () => {
  const one = fc.tuple(fc.constantFrom(...AGENTS), fc.integer({ min: 1, max: 4 }), fc.boolean());
  const property = fc.asyncProperty(fc.array(one, { minLength: 1, maxLength: 5 }), async (all) => {
    const texts = all.map(([agent, count, isTrimmed], at) => {
      const text = LOGS[agent](makeSteps(count, { 3: { isCompacted: true } }, { seed: `s${at}-` }));
      return isTrimmed ? text.trimEnd() : text;
    });
    const apart = await Promise.all(texts.map(async (text) => billed(await readLog(stream(text)))));
    expect((await readAll(stream(texts.join("")))).map(billed)).toEqual(apart);
    expect((await readUsage(stream(texts.join("")))).map(billed)).toEqual(apart);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a line torn anywhere is skipped and named, and the calls around it stay", async () => {
  const agent = fc.constantFrom(...AGENTS.filter((one) => one !== "opencode"));
  const property = fc.asyncProperty(agent, fc.nat(), fc.nat(), async (agent, place, size) => {
    const lines = LOGS[agent](makeSteps(3))
      .replaceAll("pounds", "磅")
      .split(/(?<=\n)/);
    const at = place % lines.length;
    const whole = Buffer.from(lines[at]);
    const torn = whole.subarray(0, 1 + (size % (whole.length - 2)));
    const bytes = Buffer.concat(
      [lines.slice(0, at).join(""), torn, "\n", lines.slice(at).join("")].map((part) =>
        Buffer.from(part),
      ),
    );
    const clean = await readLog(stream(lines.join("")));
    const log = await readLog(stream(bytes));
    expect(log.warnings).toEqual([`line ${at + 1} is damaged, and was skipped.`]);
    expect(log.messages.map(({ native }) => native)).toEqual(
      clean.messages.map(({ native }) => native),
    );
    expect((await readUsage(stream(bytes))).map(billed)).toEqual([billed(clean)]);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test("a log packed with zstd is read", async () => {
  // One frame, of one block that is stored as it is.
  const text = Buffer.from(LOGS.codex(makeSteps(3)));
  const header = Buffer.from("28b52ffd0058000000", "hex");
  header.writeUIntLE(text.length * 8 + 1, 6, 3);
  const path = save("packed/rollout.jsonl.zst", Buffer.concat([header, text]));
  expect(findLogs({ paths: [dirname(path)] })).toMatchObject([{ path }]);
  expect((await readLog(path)).calls).toHaveLength(3);
  await expect(readLog(stream(header))).rejects.toThrow(/damaged zstd/);
});

describe("a Codex fork has its parent's past, and is billed for its own calls alone", () => {
  const steps = makeSteps(5, { 4: { pauseMs: 86_400_000 } });

  test.each(["copy", "copy with turn ids", "pointer"])("as a %s", async (kind) => {
    const { parent, fork, parentId } = codexFork(steps, 3, kind);
    save(`${kind}/archived_sessions/rollout-${parentId}.jsonl`, toJsonl(parent));
    const path = save(`${kind}/sessions/2026/04/02/rollout-fork.jsonl`, toJsonl(fork));
    const log = await readLog(path);
    const { log: unforked } = await load(codexRecords(steps));
    const natives = ({ messages }) => messages.map(({ native }) => native);
    expect(natives(log)).toEqual(natives(unforked));
    expect(log.calls.map(({ atMs }) => atMs)).toEqual([steps[3].atMs, steps[4].atMs]);
    expect((await readUsage(path)).map(billed)).toEqual([billed(log)]);
    for (const joined of [
      [...fork, ...parent],
      [...parent, ...fork],
    ]) {
      const counts = (await readUsage(stream(joined))).map(({ calls }) => calls.length);
      expect(counts.sort()).toEqual([2, 3]);
    }
  });
});

describe("opencode's store", () => {
  const exported = [2, 3].map((count) =>
    opencodeExport(makeSteps(count, {}, { seed: `n${count}` })),
  );
  exported[1].info.parentID = exported[0].info.id;

  /** It is left open, as by a running opencode, so that its rows stand only in the write-ahead log. */
  function openStore(path) {
    mkdirSync(dirname(path), { recursive: true });
    const store = new sqlite.Database(path);
    store.exec(`PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;
      CREATE TABLE session (id, parent_id, directory, version, time_created);
      CREATE TABLE message (id, session_id, time_created, data);
      CREATE TABLE part (id, message_id, session_id, data)`);
    let count = 1000;
    for (const { info: session, messages } of exported) {
      store.run("INSERT INTO session VALUES (?, ?, ?, '1.19.5', ?)", [
        session.id,
        session.parentID ?? null,
        session.directory,
        count,
      ]);
      for (const { info, parts } of messages) {
        const id = `${count++}`;
        store.run("INSERT INTO message VALUES (?, ?, ?, ?)", [
          id,
          session.id,
          count,
          JSON.stringify(info),
        ]);
        for (const part of parts) {
          store.run("INSERT INTO part VALUES (?, ?, ?, ?)", [
            count++,
            id,
            session.id,
            JSON.stringify(part),
          ]);
        }
      }
    }
    return store;
  }

  test("reads as its exports do while opencode has it open, and is left as it was", async () => {
    const path = join(root, "data/opencode/opencode.db");
    const store = openStore(path);
    const snapshot = () => [
      readdirSync(dirname(path)),
      readFileSync(path),
      readFileSync(`${path}-wal`).length,
    ];
    const before = snapshot();
    const wanted = await Promise.all(exported.map((one) => readLog(stream(JSON.stringify(one)))));
    expect(await readAll(path)).toEqual(wanted);
    expect((await readUsage(path)).map(billed)).toEqual(wanted.map(billed));
    expect(await readLog(path, { id: wanted[0].id })).toEqual(wanted[0]);
    expect(snapshot()).toEqual(before);
    store.close();
    expect(await readAll(path)).toEqual(wanted);
  });

  test("another program's database is refused", async () => {
    const store = new sqlite.Database(join(root, "other.db"));
    store.exec("CREATE TABLE apples (name)");
    store.close();
    await expect(readLog(join(root, "other.db"))).rejects.toMatchObject({
      code: "UNREADABLE",
      message: expect.stringMatching(/opencode's store: no such table/),
    });
  });
});

test.each([
  ["claude-code", "CLAUDE_CONFIG_DIR", "projects/a/b.jsonl"],
  ["codex", "CODEX_HOME", "sessions/2026/b.jsonl"],
  ["pi", "PI_CODING_AGENT_DIR", "sessions/a/b.jsonl"],
  ["pi", "PI_CODING_AGENT_SESSION_DIR", "b.jsonl"],
  ["gemini-cli", "GEMINI_CLI_HOME", ".gemini/tmp/a/chats/b.json"],
  ["qwen-code", "QWEN_HOME", "projects/a/chats/b.jsonl"],
  ["qwen-code", "QWEN_RUNTIME_DIR", "projects/a/chats/b.jsonl"],
  ["opencode", "XDG_DATA_HOME", "opencode/opencode.db"],
])("the logs of %s are found where %s moved them", (agent, variable, name) => {
  for (const key of Object.keys(process.env)) vi.stubEnv(key, undefined);
  vi.stubEnv("HOME", root);
  const path = save(`${variable}/${name}`, "");
  expect(findLogs({ agent })).toEqual([]);
  vi.stubEnv(variable, `~/${variable}`);
  expect(findLogs({ agent })).toMatchObject([{ path }]);
});

const data = openData();
if (!data) console.warn(`Skipping the recorded logs. ${NO_DATA}`);

test.skipIf(!data).each(["cli-review.claude", "bridge-viewer.codex", "auth-audit.pi"])(
  "the quick reading of %s finds the calls that the whole one does",
  async (name) => {
    const records = data.lines(`logs/${name}.jsonl`);
    const whole = await readLog(stream(records));
    expect((await readUsage(stream(records))).map(billed)).toEqual([billed(whole)]);
  },
);
