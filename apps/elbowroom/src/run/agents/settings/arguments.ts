/** The values given for a flag, as `--name value` or `--name=value`. */
export function flagValues(args: string[], ...names: string[]): string[] {
  return flagsOf(args).flatMap((arg, at) => {
    if (names.includes(arg)) return args[at + 1] ?? [];
    const name = names.find((one) => arg.startsWith(`${one}=`));
    return name ? arg.slice(name.length + 1) : [];
  });
}

/** The arguments before a `--`, after which none is a flag. */
export function flagsOf(args: string[]): string[] {
  return args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
}

export function hasFlag(args: string[], ...names: string[]): boolean {
  return flagsOf(args).some((arg) => names.includes(arg.replace(/=.*/s, "")));
}
