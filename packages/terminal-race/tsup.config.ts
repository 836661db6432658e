import { library } from "../../tsup.base.js";

// secretlint is an ES module only, which not every Node can `require`.
export default { ...library(["src/index.ts"]), noExternal: [/^@secretlint\//] };
