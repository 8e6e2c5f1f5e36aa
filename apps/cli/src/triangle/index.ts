import { Command } from 'commander';
import { fitOptions, partyOptions, positive, protocolOption, repeated, tableOptions } from './options.ts';
import { reportingErrors } from './terminal.ts';

/** `sotto triangle`. Each action loads its own code, so that other commands start fast. */
export function triangleCommand(): Command {
  const triangle = new Command('triangle').description(
    "compute a private formula on other parties' private data",
  );

  const run = triangle
    .command('run')
    .description('start every role on this machine, for a first try, and print the results as CSV')
    .requiredOption('--formula <formula>', 'such as "age >= 18 and debt / income < 0.4"')
    .requiredOption('--data <file>', "one data party's CSV file; repeat for more", repeated)
    .addOption(protocolOption());
  fitOptions(tableOptions(run)).action((options) =>
    reportingErrors(async () => (await import('./run.ts')).runAll(options)),
  );

  triangle
    .command('keygen')
    .description("make a party's key, and print the fingerprint to give the others")
    .argument('<file>', 'where to keep the key')
    .action((path: string) =>
      reportingErrors(async () => {
        const { createIdentity } = await import('@sotto/triangle/node');
        console.log((await createIdentity(path)).fingerprint);
      }),
    );

  const model = triangle
    .command('model')
    .description('be the party that has the formula and gets the results')
    .option('--formula <formula>', 'the formula; other users of this machine can see it')
    .option('--formula-file <file>', 'a file that holds the formula')
    .requiredOption('--out <file>', 'the CSV file of results');
  partyOptions(fitOptions(model)).action((options) =>
    reportingErrors(async () => (await import('./model.ts')).model(options)),
  );

  const collaborator = triangle.command('collaborator').description('be the party that helps to compute');
  partyOptions(collaborator).action((options) =>
    reportingErrors(async () => (await import('./collaborator.ts')).collaborator(options)),
  );

  const data = triangle
    .command('data')
    .description('be a party that has the numbers')
    .requiredOption('--data <file>', 'a CSV file with an id column')
    .option('--field <name>', 'a column that the formula may use; repeat for more', repeated)
    .requiredOption(
      '--ledger <file>',
      'where the bits allowed so far are kept; use the same file in every run',
    )
    .option('--cap <bits>', 'the most result bits about any one id, over all runs', positive, 64)
    .option(
      '--max-bits <bits>',
      'with --max-rows, approve results of up to this many bits without asking',
      positive,
    )
    .option('--max-rows <rows>', 'with --max-bits, approve up to this many rows without asking', positive)
    .option('--report <file>', 'a CSV file that lists every skipped or unmatched row');
  partyOptions(tableOptions(data)).action((options) =>
    reportingErrors(async () => (await import('./data.ts')).data(options)),
  );

  return triangle;
}
