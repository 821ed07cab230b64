import { InvalidArgumentError, Option, type Command } from 'commander';
import { examples, jsonFlag, seedFlag, wholeNumber } from './flags.ts';
import type { MusterFlags } from './muster.ts';
import { withRosterOptions } from './roster-input.ts';
import type { ShowFlags } from './roster.ts';

export function addRosterCommands(program: Command): void {
  const roster = program
    .command('roster')
    .summary('show how knights were read, or write a clean roster')
    .description(
      'Shows how each knight was read from spreadsheets, stat blocks, Foundry exports, JSON or YAML, and which values were assumed.',
    )
    .argument('[files...]', 'files of knights, or - for standard input')
    .option('--template', 'write an empty roster to fill in')
    .addHelpText(
      'after',
      examples(
        'roster knights.xlsx',
        'roster fvtt-*.json --rested --out knights.csv',
        'roster --template --rules genesys --out knights.csv',
      ),
    )
    .action(async (files: string[], flags: ShowFlags) =>
      (await import('./roster.ts')).showRoster(files, flags),
    );

  const muster = program
    .command('muster')
    .summary('invent knights')
    .description('Invents knights with names, arms and sheets, alone or to join a roster.')
    .argument('<count>', 'how many to invent', wholeNumber)
    .argument('[files...]', 'a roster for them to join')
    .option('--fill', 'invent only enough to bring the roster up to <count>')
    .addOption(
      new Option('--quality <quality>', 'squire, knight, veteran or champion (default: mixed)').conflicts([
        'against',
      ]),
    )
    .option('--against <knight>', "make rivals for one of the roster's knights")
    .option('--chance <chance>', 'how often that knight beats each rival (default: 0.5)', chance)
    .addOption(seedFlag())
    .addHelpText(
      'after',
      examples(
        'muster 16 --rules genesys --out field.csv',
        'muster 16 players.csv --fill --quality veteran --out field.csv',
        'muster 1 players.csv --against isolde --chance 0.4',
      ),
    )
    .action(async (count: number, files: string[], flags: MusterFlags) =>
      (await import('./muster.ts')).musterField(count, files, flags),
    );

  for (const command of [roster, muster]) {
    withRosterOptions(command)
      .option('--as <format>', 'write the roster as csv, json or yaml')
      .option('--out <file>', 'write it to a new file, in the format of its extension')
      .addOption(jsonFlag().conflicts('as'));
  }
}

function chance(text: string): number {
  const value = text.endsWith('%') ? Number(text.slice(0, -1)) / 100 : Number(text);
  if (value > 0 && value < 1) return value;
  throw new InvalidArgumentError('Give a chance between 0 and 1, such as 0.4 or 40%.');
}
