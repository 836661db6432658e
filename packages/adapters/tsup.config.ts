import { library } from "../../tsup.base.js";

export default library(["src/fetch.ts", "src/ai-sdk.ts", "src/langchain.ts", "src/bedrock.ts"]);
