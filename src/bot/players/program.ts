// A bot as a process of its own. Node's modules are asked for only on use, so that a browser can bundle this.

import { refuse } from "../../engine/arguments.ts";
import { formatCount } from "../../formats/figures.ts";
import type { LaunchBot } from "./protocol-player.ts";

/** Characters on stdout and stderr together, from one of our messages to the next. */
const MOST_OUTPUT = 1_000_000;
const STDERR_KEPT = 300;
/** Milliseconds that a bot has to quit by itself. */
const GRACE = 300;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** For each process that runs, what kills it and resolves when it has gone. */
const running = new Set<() => Promise<void>>();
let interrupted = false;

function killAll(): Promise<unknown> {
  return Promise.all(Array.from(running, (kill) => kill()));
}

/** Ends the bots, and then lets the signal do what it would have done. */
async function onSignal(signal: NodeJS.Signals): Promise<void> {
  // A program that handles the signal itself decides when to exit.
  if (process.listenerCount(signal) > 1) return;
  interrupted = true;
  while (running.size > 0) await killAll();
  process.kill(process.pid, signal);
}

function watchForExit(method: "on" | "off"): void {
  process[method]("exit", killAll);
  for (const signal of SIGNALS) process[method](signal, onSignal);
}

/** Splits at spaces outside quotes. A backslash escapes only a space or a quote, so Windows paths stay whole. */
export function splitCommand(command: string): string[] {
  const part = /\\([ "'])|"((?:\\"|[^"])*)"|'([^']*)'|([^\s"'])/g;
  const word = new RegExp(`(?:${part.source})+`, "g");
  if (command.replace(word, "").trim() !== "") refuse("a command", "one whose quotes are closed", command);
  return Array.from(command.match(word) ?? [], (text) =>
    text.replace(
      part,
      (_, escaped, double, single, plain) => escaped ?? double?.replaceAll('\\"', '"') ?? single ?? plain,
    ),
  );
}

/** As a shell would, this prefers a program on the PATH. Failing that, a bare name is a file in the current folder. */
function locate(file: string): string {
  const { existsSync } = process.getBuiltinModule("node:fs");
  const { delimiter, join, resolve } = process.getBuiltinModule("node:path");
  const isInstalled = process.env.PATH?.split(delimiter).some((folder) => existsSync(join(folder, file)));
  return !isInstalled && existsSync(file) ? resolve(file) : file;
}

export function programLink(command: string): LaunchBot {
  if (!globalThis.process?.getBuiltinModule)
    refuse("a player outside Node", "a level, a function or a worker", command);
  // Node's own `spawn` refuses a Windows .cmd file, which is what npm installs a command as.
  const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);
  const spawn: typeof import("node:child_process").spawn = require("cross-spawn");
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  const { getSystemErrorMap } = process.getBuiltinModule("node:util");
  const isPath = process.getBuiltinModule("node:fs").existsSync(command);
  const [file, ...args] = isPath ? [command] : splitCommand(command);
  if (!file) refuse("a command", "a program, with any arguments", command);
  // In a process group of its own, whatever a bot starts can be ended with it.
  const detached = process.platform !== "win32";

  return (hear) => {
    const child = spawn(locate(file), args, { detached });
    child.on("error", ({ errno = 0, message }: NodeJS.ErrnoException) =>
      hear({ error: `could not start ${file}: ${getSystemErrorMap().get(errno)?.[1] ?? message}` }),
    );
    const { pid, stdin, stdout, stderr } = child;
    if (pid === undefined) return { send() {}, async close() {} };

    const gone = new Promise<void>((resolve) => {
      // On Windows, a command that is not found ends with an error in place of an exit.
      for (const event of ["exit", "error"]) child.once(event, () => resolve());
    });
    const kill = (): Promise<void> => {
      try {
        if (detached) process.kill(-pid, "SIGKILL");
        // A .cmd file's bot is a child of the process that was started.
        else if (child.exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
      } catch {
        // It has gone already.
      }
      return gone;
    };
    if (running.add(kill).size === 1) watchForExit("on");
    gone.then(() => {
      kill();
      running.delete(kill);
      if (running.size === 0) watchForExit("off");
    });

    let output = 0;
    let partial = "";
    let lastWords = "";
    const fail = (fault: string): void => {
      stdout.destroy();
      stderr.destroy();
      if (!interrupted) hear({ fault });
    };
    const count = ({ length }: string): void => {
      output += length;
      if (output > MOST_OUTPUT)
        fail(`flooded: it wrote over ${formatCount(MOST_OUTPUT)} characters for one move`);
    };
    stdout.setEncoding("utf8").on("data", (chunk: string) => {
      count(chunk);
      const lines = (partial + chunk).split("\n");
      partial = lines.pop() as string;
      for (const line of lines.map((text) => text.trim()).filter(Boolean)) {
        try {
          hear({ message: JSON.parse(line) });
        } catch {
          return fail(`wrote a line that is not JSON: ${line}`);
        }
      }
    });
    stderr.setEncoding("utf8").on("data", (chunk: string) => {
      count(chunk);
      lastWords = (lastWords + chunk).slice(-STDERR_KEPT).trimStart();
    });
    // A write fails only if the bot has gone or stopped reading, and both show in other ways.
    stdin.on("error", () => {});
    child.on("close", (status, signal) =>
      fail(`crashed with ${signal ?? `status ${status}`}${lastWords && `: ${lastWords.trim()}`}`),
    );

    return {
      send(message) {
        output = 0;
        stdin.write(`${JSON.stringify(message)}\n`);
      },
      async close() {
        stdin.end();
        const timer = setTimeout(kill, GRACE);
        await gone;
        clearTimeout(timer);
        for (const stream of [stdin, stdout, stderr]) stream.destroy();
      },
    };
  };
}
