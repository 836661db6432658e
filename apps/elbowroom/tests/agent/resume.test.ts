import { appendFileSync, copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { textOf } from "@elbowroom/test-provider/strict-provider";
import { describe, expect, it } from "vitest";
import { APIS, inOrder, run, workplace } from "./support/workplace.js";

const linesOf = (path: string) => readFileSync(path, "utf8").split(/(?<=\n)/);

describe.each(APIS)("--resume on the %s API", (api) => {
  it("carries on from a crash after any line, or in the middle of one", async () => {
    const two = { calls: [...run("echo a").calls, ...run("echo b").calls] };
    const { agent, root, provider } = await workplace({ api, reply: inOrder(two) });
    const whole = join(root, "whole.jsonl");
    await agent(["-y", "--save", whole, "the task"]);
    const lines = linesOf(whole);
    expect(lines).toHaveLength(6);

    const crashes = [2, 3, 4, 5].map(async (kept) => {
      const path = join(root, `${kept}.jsonl`);
      writeFileSync(path, lines.slice(0, kept).join("") + lines[kept].slice(0, kept % 2 ? 20 : 0));
      const { code, stdout } = await agent(["--resume", path]);
      expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringContaining("All done.") });
      expect(stdout.includes("half-written")).toBe(kept % 2 === 1);
      expect(linesOf(path).slice(0, kept)).toEqual(lines.slice(0, kept));
      const added = linesOf(path).slice(kept);
      expect(added.filter((line) => line.includes("Interrupted"))).toHaveLength(
        [0, 2, 1, 0][kept - 2],
      );
      expect(JSON.parse(added.at(-1)).role).toBe("assistant");
    });
    await Promise.all(crashes);
    expect(provider.refusals).toEqual([]);
  });

  // Stored by version 1 of the format. These files are never regenerated.
  it("opens a stored version-1 conversation, whole", async () => {
    const { agent, root, provider } = await workplace({ api, reply: inOrder() });
    const path = join(root, "stored.jsonl");
    copyFileSync(new URL(`fixtures/v1-${api}.jsonl`, import.meta.url), path);
    expect((await agent(["--resume", path, "and now?"])).code).toBe(0);
    expect(textOf(provider.calls[0].messages)).toMatch(
      /Greet Zoë[\s\S]*hello\.txt[\s\S]*Hello, Zoë[\s\S]*greeting is written[\s\S]*and now\?/,
    );
    expect(provider.refusals).toEqual([]);
  });
});

describe("--resume", () => {
  it("takes this folder's latest conversation, and a new message after the flag", async () => {
    const { agent, provider } = await workplace({ reply: inOrder() });
    expect((await agent(["--resume"])).stderr).toContain("no conversation is saved");
    await agent(["older"]);
    await agent(["newer"]);
    await agent(["--resume", "one more thing"]);
    expect(textOf(provider.calls.at(-1).messages)).toMatch(/newer\nAll done\.\none more thing$/);
  });

  it.each([
    [
      "a later version",
      (text: string) => text.replace('"version":1', '"version":2'),
      /version 2.*Upgrade/,
    ],
    [
      "a damaged line",
      (text: string) => text.replace('{"role":"user"', '{role:"user"'),
      /line 2: not JSON/,
    ],
    ["another kind of file", () => '{"messages":[]}\n', /line 1: not the header/],
    ["an empty file", () => "", /line 1: not the header/],
  ])("refuses %s, and leaves it as it is", async (_, damage, reason) => {
    const { agent, root } = await workplace();
    const path = join(root, "damaged.jsonl");
    const text = damage(readFileSync(new URL("fixtures/v1-openai.jsonl", import.meta.url), "utf8"));
    writeFileSync(path, text);
    expect(await agent(["--resume", path])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(reason),
    });
    expect(readFileSync(path, "utf8")).toBe(text);
  });

  it("never overwrites a file with --save", async () => {
    const { agent, cwd, read } = await workplace();
    writeFileSync(join(cwd, "mine"), "mine");
    expect((await agent(["--save", "mine", "task"])).code).toBe(2);
    expect(read("mine")).toBe("mine");
  });

  it("stops when another program writes to the same conversation", async () => {
    const place = await workplace({
      reply() {
        appendFileSync(join(place.cwd, "shared.jsonl"), '{"role":"assistant","content":"Mine."}\n');
        return { text: "No, mine." };
      },
    });
    const { code, stderr } = await place.agent(["--save", "shared.jsonl", "task"]);
    expect({ code, stderr }).toEqual({
      code: 1,
      stderr: expect.stringContaining("another program"),
    });
    expect(place.read("shared.jsonl")).not.toContain("No, mine.");
  });
});
