import { type Fields, fields } from "../../fields.js";

/** What the model and the call set for the provider, wherever in the request it stands. */
export function callOptionsOf(request: Fields): Fields {
  const model = fields(request.model);
  return {
    ...model,
    ...fields(model.modelKwargs ?? model.invocationKwargs),
    ...request,
    ...fields(request.modelSettings),
  };
}
