// What still fails and what still runs, after every call so far, shown or not.
import { type Activity, endingOf, nameOf, statusOf } from "./activity.js";
import { looksOnly } from "./shell-command.js";

/** A line of the notes, and the activity that it rests on. Earlier notes' lines have none. */
export interface OpenItem {
  message: number;
  text: string;
  activity?: Activity;
}

const RUNNING =
  /\b(?:still running|(?:running|started|runs|continues|moved) (?:in|to) (?:the )?background|running with (?:session|pid)|status\W{1,4}running)/i;
const JOB_ID =
  /\b(?:Command (?=\S+ (?:is|has|was|went|moved|started)\b)|(?:[a-z]+[ _])?(?:id|pid)\W{1,4}|(?:job|process) #?(?=\d))([\w-]+)/i;
const PORT = /(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]):(\d{2,5})\b|\bport\W{1,3}(\d{2,5})\b/i;
const ENDED =
  /\b(?:killed|terminated|has ended|have ended|exited|status\W{1,4}(?:completed|failed))/i;
const STOPS = /kill|stop|terminate/i;
const MOST_JOBS = 8;

interface Job extends OpenItem {
  id: string | undefined;
  port: string | undefined;
}

/** Follows the calls in order. A command that ended in a later call counts as having ended there. */
export function openWork(
  activities: readonly Activity[],
  earlier: { failing: string[]; running: string[] },
) {
  let failing: OpenItem[] = earlier.failing.map((text) => ({ message: -1, text }));
  let jobs: Job[] = earlier.running.map((line) => {
    const [, text = line, id, port] = /^(.*?)(?:, id (\S+?))?(?:, port (\d+))?$/.exec(line) ?? [];
    return { message: -1, text, id, port };
  });
  /** Calls that only asked after a job, or whose failure a later call has overtaken. */
  const outdated = new Set<Activity | undefined>();
  const endings: Activity[] = [];
  const settle = (activity: Activity) => {
    const name = nameOf(activity);
    const overtaken = failing.filter(
      (item) => item.text.startsWith(name) || retries(activity, item),
    );
    for (const item of overtaken) outdated.add(item.activity);
    failing = failing.filter((item) => !overtaken.includes(item));
    if (activity.error === undefined || activity.isLook) return;
    failing.push({
      message: activity.message,
      text: `${name} → ${endingOf(activity, 200)}`,
      activity,
    });
  };
  for (const activity of activities) {
    const { command, output, message, exitCode, error } = activity;
    const status = statusOf(output);
    const asked = jobs.filter((job) => isAbout(activity, job));
    for (const job of asked) job.port ??= portIn(output);
    const isOver = exitCode !== undefined || ENDED.test(status) || error !== undefined;
    const ended = jobs.filter(
      (job) =>
        stops(activity, job) ||
        (asked.includes(job) && !command && isOver && !RUNNING.test(status)),
    );
    jobs = jobs.filter((job) => !ended.includes(job));
    const start = ended[0]?.activity;
    if (asked.length > 0 && ended.length === 0) outdated.add(activity);
    if (start && exitCode && asked.length > 0) {
      outdated.add(activity).add(start);
      endings.push({ ...start, message, output, exitCode, error });
    }
    const id = JOB_ID.exec(status.replace(/^Chunk ID.*/gm, ""))?.[1];
    const port = portIn(`${status}\n${command}`);
    // Words alone could be a program's own output.
    const saysSo = RUNNING.test(status) && (id ?? port) !== undefined;
    const isDetached =
      error === undefined && activity.programs.some(({ isDetached }) => isDetached);
    if (command && !activity.isLook && (saysSo || isDetached)) {
      const job = { message, text: nameOf(activity), id, port };
      jobs = [...jobs.filter(({ text }) => text !== job.text), { ...job, activity }].slice(
        -MOST_JOBS,
      );
    } else if (endings.at(-1)?.message === message && start) settle(endings.at(-1) as Activity);
    else if (asked.length === 0) settle(activity);
  }
  const running = jobs.map(({ text, id, port, ...job }) => ({
    ...job,
    text: [text, id && `id ${id}`, port && `port ${port}`].filter(Boolean).join(", "),
  }));
  const calls = [...activities, ...endings].filter((activity) => !outdated.has(activity));
  return { failing, running, calls: calls.sort((a, b) => a.message - b.message) };
}

export function saysItRuns({ output }: Activity): boolean {
  return RUNNING.test(statusOf(output));
}

function portIn(text: string): string | undefined {
  const match = PORT.exec(text);
  return match?.[1] ?? match?.[2];
}

function isAbout({ args, command }: Activity, { id }: Job): boolean {
  const names = ([key, value]: [string, unknown]) =>
    /id$|job|handle/i.test(key) && `${value}` === id;
  return !command && id !== undefined && Object.entries(args).some(names);
}

function stops(activity: Activity, job: Job): boolean {
  const { call, programs, output } = activity;
  if (isAbout(activity, job) && STOPS.test(call.name)) return true;
  // A terminal may add to any result that a command in the background has ended.
  const news = output
    .slice(-1_000)
    .split("\n")
    .filter((line) => ENDED.test(line));
  if (job.id && news.some((line) => JOB_ID.exec(line)?.[1] === job.id)) return true;
  const names = (word: string) =>
    word === job.id || word === "%1" || (word.length > 2 && job.text.includes(word));
  const isKill = programs.some(({ words }) => words.some((word) => /^p?kill(?:all)?$/.test(word)));
  return (
    isKill &&
    (programs.some(({ words }) => words.slice(1).some(names)) ||
      (!!job.port && !!activity.command?.includes(job.port)))
  );
}

/** Whether `later` does what the failed call did, or more: its verdict is then the newer one. */
function retries(later: Activity, { activity: failed }: OpenItem): boolean {
  if (!failed || later.isLook) return false;
  if (!failed.command)
    return failed.path ? failed.path === later.path : failed.call.name === later.call.name;
  const last = failed.programs.findLast((program) => !looksOnly(program))?.words ?? [];
  const covers = (word: string) => last.includes(word) || /^-|^\.(?:\/\.\.\.)?$/.test(word);
  return later.programs.some(({ words }) => words[0] === last[0] && words.every(covers));
}
