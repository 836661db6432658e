// Real programs that wait for input, and real ones that are only quiet. `needs` must be installed.
import { fileURLToPath } from "node:url";

const vite = fileURLToPath(new URL("../node_modules/vite/bin/vite.js", import.meta.url));
const GIT = "git init -q . && git config user.name test && git config user.email test@example.com";

export const WAITING: [needs: string, command: string][] = [
  ["bash", "read name"],
  ["bash", "read -p 'Continue? [y/N] ' -n 1"],
  ["bash", "read -s -p 'Password: ' p"],
  ["bash", "read -t 60 -p 'Name: ' name"],
  ["bash", "select tea in green black; do break; done"],
  ["bash", "bash --norc"],
  ["dash", "dash"],
  ["cat", "cat"],
  ["sort", "sort | uniq"],
  ["rm", "touch a; rm -i a"],
  ["cp", "touch a b; cp -i a b"],
  ["gzip", "touch a a.gz; gzip a"],
  ["python3", "python3"],
  ["python3", "python3 -c 'input(\"Your name \")'"],
  ["python3", "python3 -c 'import getpass; getpass.getpass()'"],
  ["python3", "python3 -c 'import pdb; pdb.set_trace(); pass'"],
  ["node", "node"],
  ["npm", "npm init"],
  ["perl", "perl -de0"],
  ["ruby", "ruby -e gets"],
  ["sqlite3", "sqlite3"],
  ["less", "seq 500 | less"],
  ["more", "seq 500 > a; more a"],
  ["man", "MANPAGER=less man man"],
  ["vi", "vi a"],
  ["vi", `${GIT} && GIT_EDITOR=vi git commit --allow-empty`],
  ["git", `${GIT} && echo a > a && git add a && echo b > a && git add -p`],
  ["ssh-keygen", "ssh-keygen -t ed25519 -f key"],
  ["openssl", "echo a | openssl enc -aes-256-cbc -pbkdf2"],
  ["openssl", "openssl req -new -newkey ed25519 -nodes -keyout key"],
  ["unzip", "touch a; python3 -m zipfile -c a.zip a; unzip a.zip"],
];

export const QUIET: [needs: string, command: string][] = [
  ["sleep", "sleep 60"],
  ["sleep", "echo 'Continue? [y/N]'; sleep 60"],
  ["sleep", "printf 'Password: '; sleep 60"],
  ["sleep", "printf 'Downloading... '; sleep 60"],
  ["sleep", "printf '[====>    ] 45%%'; sleep 60"],
  ["cat", "sleep 60 | cat"],
  ["cat", "mkfifo pipe; cat pipe"],
  ["bash", "sleep 60 & wait"],
  ["tail", "touch a; tail -f a"],
  ["flock", "flock lock flock lock true"],
  ["sha256sum", "sha256sum /dev/zero"],
  ["gzip", "gzip < /dev/zero > /dev/null"],
  ["make", "printf 'all:\\n\\tsleep 60\\n' > Makefile; make"],
  ["gcc", "seq -f 'int f%g(int a) { return a * a + 1; }' 40000 > a.c; gcc -O2 -c a.c"],
  ["python3", "python3 -m http.server 0 --bind 127.0.0.1"],
  ["python3", "python3 -c 'import asyncio; asyncio.run(asyncio.sleep(60))'"],
  ["node", "node -e 'http.createServer().listen(0, \"127.0.0.1\")'"],
  ["node", "echo 1 > a.js; node --watch a.js"],
  ["redis-server", "redis-server --port 0 --unixsocket socket --save ''"],
  ["script", "script -qc 'sleep 60' /dev/null"],
];

/** Quiet, but it also reads keys. So either answer is right, as long as `until` sees it come up. */
export const VITE = `sleep 1; node '${vite}' --host 127.0.0.1 --port 0`;
