export { type RecallOptions, recall, recallTool } from "@elbowroom/recall";
