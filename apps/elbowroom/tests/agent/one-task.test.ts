import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { describe, expect, it, onTestFinished } from "vitest";
import { runCli } from "../support/run-cli.js";
import { freePort } from "../support/start-proxy.js";
import { longJob } from "./support/long-job.js";
import {
  APIS,
  call,
  FAR_SIDE,
  inOrder,
  KEY,
  lastResult,
  run,
  workplace,
} from "./support/workplace.js";

describe.each(APIS)("one task, with no terminal, on the %s API", (api) => {
  it("writes, edits, reads and runs, but not a call that the output limit cut off", async () => {
    const { agent, cwd, read, results, provider } = await workplace({
      api,
      reply: inOrder(
        call("write_file", { path: "src/a.txt", content: "\ufeffone\r\ntwo\r\n" }),
        {
          calls: [
            {
              name: "edit_file",
              input: { path: "src/a.txt", old_text: "e\nt", new_text: "e\n$& t" },
            },
            { name: "read_file", input: { path: "src/a.txt" } },
          ],
        },
        run("wc -l < src/a.txt; exit 3"),
        { ...call("write_file", { path: "half", content: "x" }), truncated: true },
      ),
    });
    const { code, stdout } = await agent(["--yes", "--window", "32k", "do", "it"]);
    expect(code).toBe(0);
    // An edit keeps the byte-order mark and the line ends.
    expect([read("src/a.txt"), results()[2]]).toEqual(Array(2).fill("\ufeffone\r\n$& two\r\n"));
    expect(stdout).toMatch(/32,000-token window.*░.*exit code 3.*cut off.*All done\./s);
    expect(existsSync(join(cwd, "half"))).toBe(false);
    expect(results()[4]).toContain("smaller parts");
    expect(provider.calls[0].messages.at(-1).text).toBe("do it");
    expect(provider.calls[0].tools).toHaveLength(8);
    expect(provider.refusals).toEqual([]);
  });

  it("keeps credentials from the model, the screen and the saved file, and in a rewritten .env", async () => {
    const { agent, cwd, root, read, provider, results } = await workplace({
      api,
      reply: inOrder(
        run("env | grep -c _API_KEY=; echo $COPY ${#STRIPE_KEY}; env"),
        call("read_file", { path: ".env" }),
        (seen) => call("write_file", { path: ".env", content: `${lastResult(seen)}PORT=80\n` }),
        call("edit_file", { path: ".env", old_text: "PORT=80", new_text: "PORT=81" }),
      ),
    });
    const text = `KEY=${KEY}\nMAIL_PASSWORD=made-up-3\n`;
    writeFileSync(join(cwd, ".env"), text);
    const saved = join(root, "saved.jsonl");
    const env = { COPY: `x${KEY}`, GITHUB_TOKEN: "made-up-1", STRIPE_KEY: "made-up-2" };
    const { stdout } = await agent(["-y", "--save", saved, "task"], { env });
    expect(results()[0]).toContain(`0\nx[hidden:${api.toUpperCase()}_API_KEY] 9\n`);
    const shown = stdout + readFileSync(saved) + provider.calls.map(({ raw }) => raw);
    expect(shown).not.toMatch(new RegExp(`${KEY}|made-up`));
    expect(read(".env")).toBe(`${text}PORT=81\n`);
    expect(statSync(saved).mode & 0o777).toBe(0o600);
  });

  it("learns an unknown model's limit from the server's refusal", async () => {
    const job = longJob(14);
    const { agent, provider, cwd } = await workplace({ api, window: 8_000, reply: job.reply });
    const { code, stdout, stderr } = await agent(["-y", "--model", "house-model", "task"]);
    expect(code, stdout + stderr).toBe(0);
    expect(stdout).toContain("found the request too long");
    expect(readdirSync(cwd)).toEqual(expect.arrayContaining(job.files));
    expect(provider.refusals.filter(({ kind }) => kind !== "overflow")).toEqual([]);
  });

  it("explains a wrong key, and keeps the task for --resume", async () => {
    const { agent } = await workplace({ api, reply: inOrder() });
    const env = { [`${api.toUpperCase()}_API_KEY`]: "another-key-entirely" };
    const failed = await agent(["task"], { env });
    expect(failed.code).toBe(1);
    expect(failed.stderr).toMatch(/Check the API key[\s\S]*--resume/);
    expect(await agent(["--resume"])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("All done."),
    });
  });
});

describe("one task, with no terminal", () => {
  it("says what to set when there is no key, and points to the demo", async () => {
    const { code, stdout, stderr } = await runCli(["agent", "task"]);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toMatch(/OPENAI_API_KEY or ANTHROPIC_API_KEY[\s\S]*elbowroom demo/);
  });

  it("needs no key for a server of one's own, and reads its looser stream", async () => {
    const piece = (part) => ({ tool_calls: [{ function: part }] });
    const replies = [
      [
        { reasoning_content: "Let me " },
        { reasoning_content: "look." },
        piece({ name: "run_in_terminal", arguments: '{"command":' }),
        piece({ arguments: '"echo hi"}' }),
      ],
      [piece({ name: "read_file", arguments: "{path" })],
      [{ content: "All done." }],
    ];
    const bodies = [];
    const server = createServer(async (request, response) => {
      const deltas = replies[bodies.push(await json(request)) - 1];
      for (const choice of [...deltas.map((delta) => ({ delta })), { finish_reason: "stop" }]) {
        response.write(`data: ${JSON.stringify({ choices: [choice] })}\n\n`);
      }
      response.end();
    }).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");

    const { cwd, root } = await workplace();
    const url = `http://127.0.0.1:${server.address().port}/v1`;
    const args = ["agent", "-y", "--base-url", url, "--model", "qwen3", "--window", "32k", "task"];
    expect(await runCli(args, { cwd, env: { HOME: root } })).toMatchObject({ code: 0 });
    expect(bodies[2].messages.slice(2)).toMatchObject([
      { reasoning_content: "Let me look." },
      { tool_call_id: expect.stringMatching(/./), content: "hi\n[Exit code 0.]" },
      { tool_calls: [{ function: { arguments: "{}" } }] },
      { content: expect.stringContaining("not valid JSON") },
    ]);
  });

  it("explains an address with nothing at it", async () => {
    const { agent } = await workplace();
    const { code, stderr } = await agent([
      "--base-url",
      `http://127.0.0.1:${await freePort()}/v1`,
      "task",
    ]);
    expect(code).toBe(1);
    expect(stderr).toMatch(/Could not/);
  });

  it("explains a window that is too small for the tools", async () => {
    const { agent, provider } = await workplace();
    const { code, stderr } = await agent(["--window", "300", "task"]);
    expect(code).toBe(1);
    expect(stderr).toContain("--window");
    expect(provider.calls).toEqual([]);
  });

  it("takes piped text as one message, and refuses to start with none", async () => {
    const { agent, provider } = await workplace({ reply: inOrder() });
    expect((await agent([], { input: "line one\nline two\n/context\n" })).stdout).toContain(
      "tool schemas",
    );
    expect(provider.calls.map(({ messages }) => messages.at(-1).text)).toEqual([
      "line one\nline two",
    ]);
    expect((await agent([])).code).toBe(2);
  });

  it("without --yes, runs nothing, writes nothing, reads nothing outside, and says so", async () => {
    const { agent, cwd, root, results } = await workplace({
      reply: inOrder(
        { ...run("touch ran # \x1b[2K\rls"), text: "a\x1b]0;title\x07\x1b[2Jb" },
        call("write_file", { path: "written", content: "" }),
        call("read_file", { path: "../diary" }),
      ),
    });
    writeFileSync(join(root, "diary"), "private");
    const { code, stdout, stderr } = await agent(["task"]);
    expect([code, stderr, readdirSync(cwd)]).toEqual([1, expect.stringContaining("--yes"), []]);
    expect(results()).toEqual(Array(3).fill(expect.stringMatching(/Refused/)));
    // A model's control codes are printed as text or not at all.
    expect(stdout).not.toMatch(/(?!\n)\p{Cc}/u);
    expect(stdout).toContain("touch ran # \\u{1b}[2K\\u{d}ls");
  });

  it("stops at a password that nobody can type, and loses no output to input that is too late", async () => {
    const { agent, results } = await workplace({
      reply: inOrder(
        run('read -s -p "Password: " p'),
        run("until [ -e go ]; do sleep 0.05; done; echo last words", { timeoutMs: 50 }),
        run("touch go; sleep 0.5"),
        call("send_to_terminal", { id: "t2", input: "y\n" }),
      ),
    });
    expect((await agent(["-y", "task"])).code).toBe(0);
    expect(results()[0]).toContain("The user gave none");
    expect(results()[3]).toMatch(/last words\n.*Exit code 0/s);
  });

  it("answers a model's mistakes with text that it can act on", async () => {
    const mistakes = [
      [call("fly", {}), /no tool named "fly"/],
      [call("read_file", {}), /path: expected a string/],
      [call("read_file", { path: "missing" }), /missing does not exist/],
      [call("read_file", { path: "." }), /not a regular file/],
      [call("read_file", { path: "latin1" }), /not UTF-8/],
      [call("read_file", { path: "twice", offset: 9 }), /ends at line 2/],
      [call("edit_file", { path: "twice", old_text: "a", new_text: "b" }), /more than once/],
      [call("edit_file", { path: "twice", old_text: "z", new_text: "b" }), /not in twice/],
      [call("run_in_terminal", {}), /command/],
      [call("kill_terminal", { id: "99" }), /99/],
    ] as const;
    const { agent, cwd, results } = await workplace({
      reply: inOrder(...mistakes.map(([reply]) => reply)),
    });
    writeFileSync(join(cwd, "latin1"), Buffer.from("café", "latin1"));
    writeFileSync(join(cwd, "twice"), "a\na\n");
    expect((await agent(["-y", "task"])).code).toBe(0);
    expect(results()).toEqual(mistakes.map(([, answer]) => expect.stringMatching(answer)));
  });

  it("with --via, runs commands and changes files on the far side", async () => {
    const { agent, cwd, root, results } = await workplace({
      reply: inOrder(call("write_file", { path: "note", content: "far\n" }), run("cat note; pwd")),
    });
    const { code } = await agent(["-y", "--via", `cd ${root} && ${FAR_SIDE}`, "task"]);
    expect([code, readdirSync(cwd)]).toEqual([0, []]);
    expect(results()[1]).toBe(`far\n${root}\n[Exit code 0.]`);
  });
});
