import type { Command } from 'commander';
import { examples, jsonFlag, seedFlag, wholeNumber, withFormatFlags } from './flags.ts';
import type { ForecastFlags } from './forecast.ts';
import type { OddsFlags } from './odds.ts';
import { withRosterOptions } from './roster-input.ts';

export function addOddsCommands(program: Command): void {
  const odds = program
    .command('odds')
    .summary('the true odds of a joust, or of every pair')
    .description(
      'Works out the odds of a joust between two knights. With no names, it shows a board of the whole field.',
    )
    .argument('<roster>', 'a file of knights')
    .argument('[knight]', 'any unambiguous part of a name; they are first to the social moves')
    .argument('[opponent]')
    .addHelpText(
      'after',
      examples(
        'odds examples/genesys.csv isolde jory',
        'odds examples/genesys.csv isolde jory --set triumphNeedsHit=true',
        'odds examples/storyteller.csv',
      ),
    )
    .action(async (file: string, a: string | undefined, b: string | undefined, flags: OddsFlags) =>
      (await import('./odds.ts')).showOdds(file, a, b, flags),
    );

  const advise = program
    .command('advise')
    .summary('what each choice, and one more rank, is worth')
    .description(
      "Weighs each of a knight's choices at its first chance, with both knights following their tactics afterwards, and one more rank in each trait.",
    )
    .argument('<roster>', 'a file of knights')
    .argument('<knight>', 'the knight to advise')
    .argument('<opponent>')
    .addHelpText('after', examples('advise examples/genesys.csv isolde jory'))
    .action(async (file: string, a: string, b: string, flags: OddsFlags) =>
      (await import('./advise.ts')).showAdvice(file, a, b, flags),
    );

  for (const command of [odds, advise])
    command.option('--knockout', 'a knockout joust, which may ride on when drawn');

  const forecast = withFormatFlags(program.command('forecast'))
    .summary('who is likely to win a tourney')
    .description(
      'Simulates a whole tourney, or the rest of a saved one, many times over. Ctrl-C prints the forecast so far.',
    )
    .argument('<file>', 'a roster or a saved tourney')
    .option('--runs <n>', 'how many tourneys to simulate (default: about 300,000 jousts)', wholeNumber)
    .option(
      '--workers <n>',
      'threads to use, which never changes the result (default: one a core)',
      wholeNumber,
    )
    .addOption(seedFlag())
    .addHelpText(
      'after',
      examples(
        'forecast examples/genesys.csv',
        'forecast examples/storyteller.csv --format league --runs 200000',
        'forecast midsummer.json',
      ),
    )
    .action(async (file: string, flags: ForecastFlags) =>
      (await import('./forecast.ts')).showForecast(file, flags),
    );

  for (const command of [odds, advise, forecast]) withRosterOptions(command).addOption(jsonFlag());
}
