import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { textOf } from "@elbowroom/test-provider/strict-provider";
import { describe, expect, it, vi } from "vitest";
import { longJob } from "./support/long-job.js";
import { hasTmux, openTerminal } from "./support/tmux.js";
import {
  APIS,
  call,
  idIn,
  inOrder,
  isAlive,
  lastResult,
  run,
  SUMMARY,
  workplace,
} from "./support/workplace.js";

const PROMPT = /^> ?$/;
const eventually = (check: () => void) => vi.waitFor(check, 60_000);

describe.skipIf(!hasTmux).each(APIS)("in a terminal, on the %s API", (api) => {
  it("finishes a long task through compactions, a background command and a SIGKILL", async () => {
    const job = longJob(36, {
      2: run("echo $$ > server.pid; echo listening; sleep 600"),
      20: run("echo once >> slow.log; sleep 600", { timeoutMs: 600_000 }),
    });
    const place = await workplace({ api, window: 8_000, reply: job.reply });
    const terminal = openTerminal(place);
    await terminal.start([
      "agent",
      "--yes",
      "--window",
      "8k",
      "--idle-silence",
      "0.5",
      "write the parts",
    ]);
    await terminal.shows("runs on in the background");
    await eventually(() => expect(place.read("slow.log")).toBe("once\n"));
    process.kill(terminal.programPid(), "SIGKILL");
    await terminal.shows("[exit 137]");
    await eventually(() => expect(isAlive(Number(place.read("server.pid")))).toBe(false));
    expect(terminal.screen().match(/applied the summary/g)?.length).toBeGreaterThanOrEqual(2);

    const before = place.provider.calls.length;
    terminal.type("reset");
    await terminal.start(["agent", "--yes", "--resume"]);
    await terminal.answer(PROMPT, "/exit");
    await terminal.shows(/interrupted[\s\S]*All done\.[\s\S]*\[exit 0\]/);

    // The first request after the crash already holds the stored summary.
    const resumed = place.provider.calls.slice(before);
    const first = resumed.find(({ stream }) => stream);
    expect(textOf(first.messages)).toContain(SUMMARY);
    expect(lastResult(first)).toMatch(/^Interrupted/);
    expect(resumed.filter(({ messages }) => textOf(messages).includes("Part 1. Point"))).toEqual(
      [],
    );

    expect(readdirSync(place.cwd)).toEqual(expect.arrayContaining(job.files));
    expect(place.read("slow.log")).toBe("once\n");
    expect(place.provider.refusals).toEqual([]);
    for (const { stream, messages } of place.provider.calls) {
      if (stream) expect(textOf(messages)).toContain("write the parts");
    }
  });

  it("streams a reply, and Ctrl-C stops the step but not the program", async () => {
    const stalled = { text: "first half|other half", pause: new Promise(() => {}) };
    const place = await workplace({ api, reply: inOrder(stalled) });
    const terminal = openTerminal(place);
    await terminal.start(["agent"]);
    await terminal.answer(PROMPT, "talk");
    await terminal.shows("first half");
    terminal.press("C-c");
    await terminal.answer(PROMPT, "something else");
    await terminal.shows(/Stopped\.[\s\S]*All done\.\s+>/);
    terminal.press("C-d");
    await terminal.shows("[exit 0]");
    expect(terminal.screen()).not.toContain("other half");
    expect(terminal.screen().match(/^> \w.*/gm)).toEqual(["> talk", "> something else"]);
    expect(place.provider.calls[0].abandoned).toBe(true);
    expect(place.provider.refusals).toEqual([]);
  });

  it("answers /context and /compact, and recalls what was summarized", async () => {
    const job = longJob(8);
    const later = inOrder(call("recall", { query: "Part 1. Point 0" }));
    const reply = (call) => (textOf(call.messages).includes("look back") ? later : job.reply)(call);
    const place = await workplace({ api, reply });
    const terminal = openTerminal(place);
    await terminal.start(["agent", "-y", "--window", "16k"]);
    await terminal.answer(PROMPT, "write the parts");
    await terminal.shows("All done.");
    await terminal.answer(PROMPT, "/compact the file names");
    await terminal.shows("applied the summary");
    await terminal.answer(PROMPT, "/context");
    await terminal.shows(/tool schemas +[\d,]+ +\d+%[\s\S]*\d+ summarized/);
    await terminal.answer(PROMPT, "look back");
    await terminal.shows(/recall[\s\S]*All done\./);
    const summaryRequest = place.provider.calls.find(({ stream }) => !stream);
    expect(textOf(summaryRequest.messages)).toContain("the file names");
    expect(place.results().at(-1)).toContain("Part 1. Point 0");
    expect(place.provider.refusals).toEqual([]);
  });
});

describe.skipIf(!hasTmux)("in a terminal", () => {
  it("asks before it runs or writes, and takes no, a reason, yes and always", async () => {
    const write = (path: string) => call("write_file", { path, content: "the new text\n" });
    const place = await workplace({
      reply: inOrder(
        run("touch no"),
        write("why"),
        run("touch yes"),
        write("always"),
        run("touch after"),
      ),
    });
    const terminal = openTerminal(place);
    await terminal.start(["agent", "task"]);
    await terminal.answer(/Run this command\?.*\] ?$/, "");
    await terminal.answer(/Write this file\?.*\] ?$/, "use another name");
    await terminal.answer(/Run this command\?.*\] ?$/, "y");
    await terminal.answer(/Write this file\?.*\] ?$/, "a");
    await terminal.shows("[exit 0]");
    expect(readdirSync(place.cwd).sort()).toEqual(["after", "always", "yes"]);
    expect(terminal.screen()).toContain("+ the new text");
    expect(place.results()[1]).toContain("use another name");
  });

  it("ends the running command on Ctrl-C, skips the calls after it, and carries on after Enter", async () => {
    const calls = [
      ...run("sh -c 'echo $$ > pid; exec sleep 600'").calls,
      ...run("touch later").calls,
    ];
    const place = await workplace({ reply: inOrder({ calls }) });
    const terminal = openTerminal(place);
    await terminal.start(["agent", "-y", "--idle-silence", "0", "task"]);
    await eventually(() => expect(place.read("pid")).toMatch(/\d\n/));
    terminal.press("C-c");
    await terminal.answer(PROMPT, "");
    await terminal.shows("All done.");
    expect(isAlive(Number(place.read("pid")))).toBe(false);
    expect(existsSync(join(place.cwd, "later"))).toBe(false);
    expect(place.results()).toEqual([
      expect.stringContaining("Ctrl-C"),
      expect.stringMatching(/^Not run/),
    ]);
  });

  it("says when a background command ends", async () => {
    const waiting = run("until [ -e go ]; do sleep 0.1; done; exit 7", { timeoutMs: 50 });
    const place = await workplace({
      reply: inOrder(waiting, { text: "Started." }, run("touch go")),
    });
    const terminal = openTerminal(place);
    await terminal.start(["agent", "-y"]);
    await terminal.answer(PROMPT, "start it");
    await terminal.shows("Started.");
    await terminal.answer(PROMPT, "end it");
    await terminal.shows(/Background command \S+ ended with code 7/);
  });

  it("has the person type a password, which the model, the screen and the file never get", async () => {
    const login = run('read -s -p "Password: " p; echo "$p" > got; echo "you typed $p"');
    const place = await workplace({ reply: inOrder(login) });
    const saved = join(place.root, "saved.jsonl");
    const terminal = openTerminal(place);
    await terminal.start(["agent", "--save", saved, "task"]);
    await terminal.answer(/Run this command\?.*\] ?$/, "y");
    await terminal.answer(/the model will not see it/, "open sesame");
    await terminal.shows("[exit 0]");
    expect(place.read("got")).toBe("open sesame\n");
    expect(place.results()[0]).toContain("you typed [hidden]");
    expect(terminal.screen() + readFileSync(saved) + place.provider.calls.at(-1).raw).not.toContain(
      "sesame",
    );
  });

  it("does not let the model answer a password prompt that came up in the background", async () => {
    const login =
      'until [ -e go ]; do sleep 0.1; done; (sleep 0.5; touch asked) & read -s -p "Password: " p; echo "$p" > got';
    let id = "";
    const place = await workplace({
      reply: inOrder(
        run(login, { timeoutMs: 50 }),
        (request) => {
          id = idIn(lastResult(request));
          return run("touch go; until [ -e asked ]; do sleep 0.05; done");
        },
        () => call("send_to_terminal", { id, input: "a guess\n" }),
      ),
    });
    const terminal = openTerminal(place);
    await terminal.start(["agent", "-y", "task"]);
    await terminal.answer(/the model will not see it/, "the real one");
    await terminal.shows("[exit 0]");
    expect(place.read("got")).toBe("the real one\n");
  });
});
