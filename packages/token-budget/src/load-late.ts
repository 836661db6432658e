import { bundled, type LateModules } from "#late";

/** Undefined in a browser, and in a one-file bundle that has left the dependency behind. */
export function loadFromDisk<Module>(name: string): Module | undefined {
  try {
    return process.getBuiltinModule("module").createRequire(import.meta.url)(name);
  } catch {
    return undefined;
  }
}

/** Gives a dependency that is loaded, synchronously, when it is first asked for. */
export function late<Name extends keyof LateModules>(name: Name): () => LateModules[Name] {
  let loaded: LateModules[Name] | undefined;
  return () => {
    loaded ??= loadFromDisk<LateModules[Name]>(name) ?? bundled[name]();
    return loaded;
  };
}
