// What a shell command does to files, as far as its text shows.

/** Something that a call did to a file. A move's `path` is `from → to`. */
export interface FileEffect {
  verb: "Changed" | "Deleted" | "Moved" | "Read";
  path: string;
}

/** One program of a command line. */
export interface Program {
  words: string[];
  effects: FileEffect[];
  /** It was started with `&`. */
  isDetached: boolean;
}

const TOKEN =
  /\d*>&[\d-]|&>>?|\d*>>?|<<-?|&&|\|\||[;|&\n()<]|(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s;|&()<>'"\\])+/gs;
const HEREDOC = /(<<-?\s*(['"]?)(\w+)\2[^\n]*)\n.*?(?:\n\s*\3(?=\n|$)|$)/gs;
const SEPARATOR = /^(?:&&|\|\||[;|&\n()])$/;
const WRAPPER = /^(?:\w+=.*|sudo|env|time|nohup|command|exec|then|do|else|\{)$/s;
const LOOKS_ONLY =
  /^(?:cd|pwd|ls|tree|cat|nl|head|tail|less|sed|awk|grep|rg|find|fd|wc|sort|uniq|cut|tr|jq|stat|file|which|echo|printf|true|sleep|git (?:diff|show|log|status|blame|grep|ls-files|rev-parse|remote -v|branch --show-current))(?: |$)/;
const SCANNED_CHARS = 20_000;

export function programsIn(command: string): Program[] {
  const tokens = command.slice(0, SCANNED_CHARS).replace(HEREDOC, "$1").match(TOKEN) ?? [];
  const programs: Program[] = [];
  let [words, written, folder] = [[] as string[], [] as string[], ""];
  for (let at = 0; at <= tokens.length; at++) {
    const token = tokens[at] ?? ";";
    if (/^(?:[\d&]*>>?|<<?-?)$/.test(token)) {
      const target = unquote(tokens[++at] ?? "");
      if (token.includes(">") && !target.startsWith("/dev/")) written.push(target);
    } else if (!SEPARATOR.test(token)) {
      if (!/^\d*>&/.test(token) && (words.length > 0 || !WRAPPER.test(token)))
        words.push(unquote(token));
    } else if (words.length + written.length > 0) {
      const locate = (path: string) => (/^[/~]/.test(path) ? path : folder + path);
      const effects = [...effectsOf(words, locate), ...as("Changed", written.map(locate))];
      programs.push({
        words,
        isDetached: token === "&",
        effects: effects.filter(({ path }) => !/[$`\n]/.test(path)),
      });
      // An absolute folder is mostly the project's own, and would only lengthen every path.
      if (words[0] === "cd")
        folder = /^[\w.]/.test(words[1] ?? "") ? `${locate(words[1] ?? "")}/` : "";
      [words, written] = [[], []];
    }
  }
  return programs;
}

/** Whether the program only looks at things, so that its exit code and output prove nothing. */
export function looksOnly({ words, effects }: Program): boolean {
  return LOOKS_ONLY.test(words.join(" ")) && effects.every(({ verb }) => verb === "Read");
}

function effectsOf(words: string[], locate: (path: string) => string): FileEffect[] {
  const [name, ...rest] = words[0] === "git" ? words.slice(1) : words;
  const paths = rest.filter((word) => word && !word.startsWith("-")).map(locate);
  switch (name) {
    case "rm":
    case "rmdir":
    case "unlink":
      return rest.includes("--cached") ? [] : as("Deleted", paths);
    case "mv":
      return as(
        "Moved",
        paths.slice(0, -1).map((from) => `${from} → ${paths.at(-1)}`),
      );
    case "cp":
      return as("Changed", paths.slice(1).slice(-1));
    case "touch":
    case "tee":
      return as("Changed", paths);
    case "sed":
    case "perl": {
      const isInPlace = rest.some((word) => /^-(?:[\dEanprsuz]*i|-in-place)/.test(word));
      if (!isInPlace && name === "perl") return [];
      return as(isInPlace ? "Changed" : "Read", filesAfterScript(rest).map(locate));
    }
    case "cat":
    case "nl":
    case "head":
    case "tail":
      return as(
        "Read",
        paths.filter((path) => !/(?:^|\/)\+?\d+$/.test(path)),
      );
    default:
      return [];
  }
}

/** A script follows `-e`, or else is the first operand. BSD's `-i` takes a suffix of its own. */
function filesAfterScript(args: string[]): string[] {
  const namesScript = (word = "") => /^-(?:[\dEainprsuz]*[ef]|-expression|-file)$/.test(word);
  const isSuffix = (word: string, at: number) => args[at - 1] === "-i" && /^(?:\.\w+)?$/.test(word);
  const operands = args.filter(
    (word, at) => !word.startsWith("-") && !namesScript(args[at - 1]) && !isSuffix(word, at),
  );
  const hasNamed = args.some((word) => namesScript(word) || word.startsWith("--expression="));
  return operands.slice(hasNamed ? 0 : 1);
}

function as(verb: FileEffect["verb"], paths: string[]): FileEffect[] {
  return paths.map((path) => ({ verb, path }));
}

function unquote(word: string): string {
  return word.replace(/'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)/gs, "$1$2$3");
}
