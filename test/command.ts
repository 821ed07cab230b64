import { spawn } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';

export const MAIN = resolve('dist/cli/main.js');

const ENV = { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined, TERM: 'xterm' };
/** Only so that a test which would hang says what was on the screen. */
const STUCK_MS = 30_000;
const RELAY = 'import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))';
const IN_A_WINDOW = 'stty cols 80 rows 40; echo "pid $$"; exec "$@"';

/** A scratch folder that holds examples/, in which to run the built command. */
export function scratch(onFinished) {
  const folder = mkdtempSync(join(tmpdir(), 'tiltyard-'));
  cpSync('examples', join(folder, 'examples'), { recursive: true });
  const terminals = [];
  onFinished(async () => {
    await Promise.all(terminals.map((terminal) => terminal.kill()));
    rmSync(folder, { recursive: true, force: true });
  });

  function run(words, env = {}) {
    const child = spawn(process.execPath, [MAIN, ...wordsOf(words)], {
      cwd: folder,
      env: { ...ENV, ...env },
    });
    const result = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr'])
      child[stream].setEncoding('utf8').on('data', (text) => (result[stream] += text));
    return new Promise((done) => child.on('close', (status) => done({ ...result, status })));
  }

  return {
    folder,
    run,
    async json(words) {
      const { status, stdout, stderr } = await run([...wordsOf(words), '--json']);
      if (status !== 0) throw new Error(stderr);
      return JSON.parse(stdout);
    },
    read: (file) => readFileSync(join(folder, file), 'utf8'),
    write: (file, content) =>
      writeFileSync(join(folder, file), typeof content === 'string' ? content : JSON.stringify(content)),
    terminal(words, env = {}) {
      const terminal = new Terminal(folder, wordsOf(words), env);
      terminals.push(terminal);
      return terminal;
    },
  };
}

const wordsOf = (words) => (typeof words === 'string' ? words.split(' ') : words);

/** The command in a real pseudo-terminal, which Python's standard library opens. */
class Terminal {
  raw = '';
  #read = 0;
  #wake = () => {};
  #status;

  constructor(cwd, words, env) {
    const command = ['sh', '-c', IN_A_WINDOW, 'sh', process.execPath, MAIN, ...words];
    this.child = spawn('python3', ['-c', RELAY, ...command], { cwd, env: { ...ENV, ...env } });
    this.child.stdin.on('error', () => {});
    this.child.stdout.setEncoding('utf8').on('data', (text) => {
      this.raw += text;
      this.#wake();
    });
    this.ended = new Promise((done, fail) => {
      this.child.on('error', fail).on('close', (status) => {
        done((this.#status = status));
        this.#wake();
      });
    });
  }

  get text() {
    return stripVTControlCharacters(this.raw).replaceAll('\r', '');
  }

  /** Waits for a pattern, and returns all that has been shown since the last one. */
  async sees(pattern) {
    for (;;) {
      const fresh = this.text.slice(this.#read);
      const found = pattern.exec(fresh);
      if (found) {
        this.#read += found.index + found[0].length;
        return fresh.slice(0, found.index + found[0].length);
      }
      if (this.#status !== undefined) throw new Error(`It ended without showing ${pattern}:\n${fresh}`);
      await new Promise((wake, fail) => {
        const timer = setTimeout(
          () => fail(new Error(`It is stuck without showing ${pattern}:\n${fresh}`)),
          STUCK_MS,
        );
        this.#wake = () => wake(clearTimeout(timer));
      });
    }
  }

  /** Types keys, and waits for a pattern and then for the next prompt. */
  async type(keys, pattern) {
    this.child.stdin.write(keys);
    return pattern && (await this.sees(pattern)) + (await this.sees(/^> /m));
  }

  kill() {
    try {
      if (this.#status === undefined) process.kill(Number(/pid (\d+)/.exec(this.raw)[1]), 'SIGKILL');
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
    return this.ended;
  }
}
