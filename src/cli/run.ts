import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { Command } from "commander";
import { fileError } from "./files.ts";
import { guardConsole, printableLines } from "./terminal.ts";

/**
 * Node can hang for ever as it exits, if a compiler thread is then waiting for a collection (nodejs/node#54918). A
 * module's large memory makes one due just as a short command ends, so it is done first.
 */
function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
}

/** Runs a command, and ends any failure in one line on stderr and status 1. */
export async function run(program: Command): Promise<void> {
  guardConsole();
  const fail = ({ message }: Error): never => program.error(`error: ${message.replace(/\s*\n\s*/g, " ")}`);
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has had enough, such as `head`, is not a fault.
    if (error.code === "EPIPE") process.exit();
    fail(fileError("write the output", error));
  });
  // With stderr gone there is nobody to tell, and the work can go on.
  process.stderr.on("error", () => {});

  // Commander would exit at once after printing help, before a failed write is heard of.
  const commands = [program, ...program.commands];
  for (const command of commands) {
    command.configureOutput({ outputError: (text, write) => write(printableLines(text)) });
    // A suggestion would make a second line of an error.
    command.showSuggestionAfterError(false).exitOverride((end) => {
      if (end.exitCode === 0) throw end;
    });
  }
  await program
    .parseAsync()
    .finally(collectGarbage)
    .catch((error: Error & { exitCode?: number }) => error.exitCode === 0 || fail(error));
}
