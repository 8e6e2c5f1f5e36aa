import { Command } from 'commander';
import { modelsOption } from '../options.ts';
import { DEFAULT_MODEL } from '../shipped.ts';

export interface BenchChoice {
  models: string;
  model: string;
  peers?: boolean;
  json?: boolean;
}

export function benchCommand(): Command {
  return new Command('bench')
    .description('time one encrypted block on each engine, on one core')
    .option('--model <name>', "a model's name", DEFAULT_MODEL)
    .addOption(modelsOption())
    .option('--peers', 'also time native SEAL and Lattigo (in a checkout, with Python and Go)')
    .option('--json', 'print one line of JSON')
    .action(async (choice: BenchChoice) => (await import('./run.ts')).bench(choice));
}
