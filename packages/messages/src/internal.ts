// For Elbowroom's own packages. None of this is promised to users.
export { check, checkNumber, checkOptions, checkType, checkWhole, refuse } from "./check-option.js";
export { asNumber, asString, asText, type Fields, fields, isFields, items } from "./fields.js";
