import { library } from "../../tsup.base.js";

export default library(["src/index.ts", "src/file-store.ts", "src/redis-store.ts"]);
