import { Command } from "commander";

export function wavCommand(): Command {
  return new Command("wav");
}
