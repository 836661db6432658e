// The policy, as tables: the moves that a call makes when none of them changes its situation.
import { expect, test } from "vitest";
import { nextMove } from "../src/plan/next-move.js";

const USUAL = {
  cause: "size",
  level: "roomy",
  model: "background",
  summary: "none",
  isCompacted: false,
  isFillingFast: false,
  isRewriteFree: false,
  hasTimeLeft: true,
};

function movesIn(changes) {
  const situation = { ...USUAL, ...changes };
  const moves = [];
  for (let move = nextMove(situation); move; move = nextMove(situation, move)) moves.push(move);
  const isOver = /overLimit/i.test(situation.level);
  expect(moves.splice(0, 2)).toEqual(["restore", "shedMedia"]);
  if (isOver) expect(moves.shift()).toBe("makeRoom");
  expect(moves.shift()).toBe("clip");
  if (situation.level !== "roomy") expect(moves.shift()).toBe("giveWay");
  expect(moves.pop()).toBe("shrinkResults");
  expect(moves.splice(isOver ? -2 : -1, 1)).toEqual(["shedAgain"]);
  return moves.join(" ");
}

const fast = { isFillingFast: true };
const crowded = { level: "crowded" };
const blocked = { level: "blocked" };
const manual = { cause: "manual" };

test.each([
  [{}, ""],
  [{ summary: "ready" }, ""],
  [{ summary: "runningHere" }, ""],
  [{ summary: "runningElsewhere" }, ""],
  [{ summary: "awaitedElsewhere" }, ""],
  [{ model: "none" }, ""],
  [fast, "lookUp startSummary"],
  [{ ...fast, summary: "ready" }, ""],
  [{ ...fast, isCompacted: true }, ""],

  [crowded, "lookUp mask startSummary"],
  [{ ...crowded, model: "none" }, "mask extractNotes"],
  [{ ...crowded, model: "foreground" }, "lookUp mask"],
  [{ ...crowded, summary: "ready" }, "lookUp applySummary mask startSummary"],
  [{ ...crowded, summary: "runningHere" }, "lookUp"],
  [{ ...crowded, summary: "runningElsewhere" }, "lookUp"],

  [{ level: "overdue" }, "lookUp mask cut"],
  [{ level: "overdue", summary: "runningHere" }, "lookUp mask cut"],
  [{ level: "overdue", summary: "runningElsewhere" }, "lookUp mask cut"],
  [{ isRewriteFree: true, summary: "ready" }, "lookUp applySummary mask cut"],
  [{ isRewriteFree: true, isCompacted: true }, ""],
  [{ ...manual, isRewriteFree: true }, "summarize cut"],

  [blocked, "lookUp mask summarize cut"],
  [{ ...blocked, cause: "overflow" }, "lookUp mask summarize cut"],
  [{ ...blocked, isCompacted: true }, "lookUp mask summarize cut"],
  [{ ...blocked, hasTimeLeft: false }, "lookUp mask cut"],
  [{ ...blocked, model: "none" }, "mask extractNotes cut"],
  [{ ...blocked, model: "none", summary: "runningHere" }, "mask extractNotes cut"],
  [{ ...blocked, summary: "runningHere" }, "lookUp mask waitForJob summarize cut"],
  [{ ...blocked, summary: "runningElsewhere" }, "lookUp mask waitForReplica cut"],
  [{ ...blocked, summary: "awaitedElsewhere" }, "lookUp mask takeOver cut"],
  [{ ...blocked, summary: "awaitedElsewhere", hasTimeLeft: false }, "lookUp mask cut"],
  [{ ...blocked, summary: "awaitedHere" }, "lookUp mask cut"],
  [{ level: "overLimit" }, "lookUp mask summarize cut squeeze"],
  [{ level: "floorOverLimit", ...fast }, "squeeze"],

  [{ ...manual, ...fast }, "summarize cut"],
  [{ ...manual, ...crowded, isCompacted: true }, "summarize"],
  [{ ...manual, model: "none", level: "overLimit" }, "cut squeeze"],
])("in %j, a call makes the moves: %s", (changes, moves) => {
  expect(movesIn(changes)).toBe(moves);
});
