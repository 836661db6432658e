import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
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
  it("writes, edits, reads and runs", async () => {
    const { agent, read, results, provider } = await workplace({
      api,
      reply: inOrder(
        call("write_file", { path: "src/a.txt", content: "one\ntwo\n" }),
        {
          calls: [
            { name: "edit_file", input: { path: "src/a.txt", old_text: "two", new_text: "$& 2" } },
            { name: "read_file", input: { path: "src/a.txt" } },
          ],
        },
        run("wc -l < src/a.txt; exit 3"),
      ),
    });
    const { code, stdout } = await agent(["--yes", "--window", "32k", "do", "it"]);
    expect(code).toBe(0);
    expect(read("src/a.txt")).toBe("one\n$& 2\n");
    expect(results()[2]).toBe("one\n$& 2\n");
    expect(stdout).toMatch(/32,000-token window[\s\S]*░[\s\S]*exit code 3[\s\S]*All done\./);
    expect(provider.calls[0].messages.at(-1).text).toBe("do it");
    expect(provider.calls[0].tools).toHaveLength(8);
    expect(provider.refusals).toEqual([]);
  });

  it("refuses to run or write without --yes, and says so", async () => {
    const { agent, cwd, results } = await workplace({
      api,
      reply: inOrder(run("touch ran"), call("write_file", { path: "written", content: "" })),
    });
    const { code, stderr } = await agent(["task"]);
    expect(code).toBe(1);
    expect(stderr).toContain("--yes");
    expect(readdirSync(cwd)).toEqual([]);
    expect(results()).toEqual([expect.stringMatching(/Refused/), expect.stringMatching(/Refused/)]);
  });

  it("keeps the key from commands, the model, the screen and the saved file", async () => {
    const { agent, cwd, root, provider, results } = await workplace({
      api,
      reply: inOrder(run("env | grep -c _API_KEY=; cat .env; echo $COPY")),
    });
    writeFileSync(join(cwd, ".env"), `KEY=${KEY}\n`);
    const saved = join(root, "saved.jsonl");
    const { stdout } = await agent(["-y", "--save", saved, "task"], { env: { COPY: `x${KEY}` } });
    const hidden = `[hidden:${api.toUpperCase()}_API_KEY]`;
    expect(results()[0]).toContain(`0\nKEY=${hidden}\nx${hidden}`);
    expect(stdout + readFileSync(saved) + provider.calls.map(({ raw }) => raw)).not.toContain(KEY);
    expect(statSync(saved).mode & 0o777).toBe(0o600);
  });

  it("does not run a call that the output limit cut off", async () => {
    const cutOff = { ...call("write_file", { path: "half", content: "x" }), truncated: true };
    const { agent, cwd, results } = await workplace({ api, reply: inOrder(cutOff) });
    expect((await agent(["-y", "task"])).stdout).toContain("cut off");
    expect(existsSync(join(cwd, "half"))).toBe(false);
    expect(results()[0]).toContain("smaller parts");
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

  it("needs no key for a server of one's own", async () => {
    const { cwd, root, baseUrl } = await workplace({ keys: undefined, reply: inOrder() });
    const args = ["agent", "--base-url", baseUrl, "--model", "qwen3", "--window", "32k", "task"];
    expect(await runCli(args, { cwd, env: { HOME: root } })).toMatchObject({ code: 0 });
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

  it("prints a model's control codes as text or not at all", async () => {
    const reply = { ...run("true # \x1b[2K\rls"), text: "a\x1b]0;title\x07\x1b[2Jb" };
    const { agent } = await workplace({ reply: inOrder(reply) });
    const { stdout } = await agent(["task"]);
    expect(stdout).not.toMatch(/(?!\n)\p{Cc}/u);
    expect(stdout).toContain("true # \\u{1b}[2K\\u{d}ls");
  });

  it("stops a command that wants a password, since nobody can type one", async () => {
    const { agent, results } = await workplace({
      reply: inOrder(run('read -s -p "Password: " p')),
    });
    expect((await agent(["-y", "task"])).code).toBe(0);
    expect(results()[0]).toContain("The user gave none");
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

  it("keeps a file's byte-order mark and line ends through an edit", async () => {
    const edit = call("edit_file", { path: "dos", old_text: "a\nb", new_text: "a\nx\nb" });
    const { agent, cwd, read } = await workplace({ reply: inOrder(edit) });
    writeFileSync(join(cwd, "dos"), "\ufeffa\r\nb\r\n");
    await agent(["-y", "task"]);
    expect(read("dos")).toBe("\ufeffa\r\nx\r\nb\r\n");
  });

  it("keeps other credentials from the model, and a key in .env through a rewrite", async () => {
    const { agent, cwd, root, read, provider, results } = await workplace({
      reply: inOrder(
        run("env; echo length ${#STRIPE_API_KEY}"),
        call("read_file", { path: ".env" }),
        (seen) => call("write_file", { path: ".env", content: `${lastResult(seen)}PORT=80\n` }),
        call("edit_file", { path: ".env", old_text: "PORT=80", new_text: "PORT=81" }),
      ),
    });
    const text = `OPENAI_API_KEY=${KEY}\nMAIL_PASSWORD=made-up-3\n`;
    writeFileSync(join(cwd, ".env"), text);
    const saved = join(root, "saved.jsonl");
    const env = { GITHUB_TOKEN: "made-up-1", STRIPE_API_KEY: "made-up-2" };
    const { stdout } = await agent(["-y", "--save", saved, "task"], { env });
    expect(results()[0]).toContain("length 9");
    expect(stdout + readFileSync(saved) + provider.calls.at(-1).raw).not.toContain("made-up");
    expect(read(".env")).toBe(`${text}PORT=81\n`);
  });

  it("with --via, runs commands and changes files on the far side", async () => {
    const { agent, cwd, root, results } = await workplace({
      reply: inOrder(call("write_file", { path: "note", content: "far\n" }), run("cat note; pwd")),
    });
    const { code } = await agent(["-y", "--via", `cd ${root} && ${FAR_SIDE}`, "task"]);
    expect([code, readdirSync(cwd)]).toEqual([0, []]);
    expect(results()[1]).toBe(`far\n${root}\n[Exit code 0.]`);
  });

  it("needs approval to read outside the folder", async () => {
    const { agent, root, results } = await workplace({
      reply: inOrder(call("read_file", { path: "../diary" })),
    });
    writeFileSync(join(root, "diary"), "private");
    await agent(["task"]);
    expect(results()[0]).toMatch(/^Refused/);
  });
});
