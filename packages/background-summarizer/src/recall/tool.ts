export { isRecall } from "@elbowroom/recall";
