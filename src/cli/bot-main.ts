#!/usr/bin/env node
// `bitfall bot` as a program of its own, for front ends that launch a path with no arguments.

import { loadCommand } from "./commands.ts";
import { run } from "./run.ts";

await run((await loadCommand("bot")).name("bitfall-bot"));
