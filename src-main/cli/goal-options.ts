import type { Command } from 'commander';

/** Gathers both options in one list, `goals`, which keeps the order that they were typed in. */
export function withGoalOptions(command: Command): Command {
  command.setOptionValue('goals', []);
  for (const goal of ['minimize', 'maximize']) {
    command
      .option(`--${goal} <expression>`, "an objective, instead of the root's own; repeatable")
      .on(`option:${goal}`, (text) => command.getOptionValue('goals').push({ goal, text }));
  }
  return command;
}
