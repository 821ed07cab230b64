import { Option, type Command } from 'commander';
import { detailFlag, examples, jsonFlag, lazily, SAVE, seedFlag, withFormatFlags } from './flags.ts';
import { table, wrap } from './layout.ts';
import { withRosterOptions } from './roster-input.ts';
import { NAMING, verbTable } from './verbs.ts';

const ride = () => import('./ride.ts');
const saved = () => import('./saved.ts');

const ROSTER = 'a roster: CSV, xlsx, JSON, YAML or stat blocks';

const keptSeedFlag = () => new Option('--seed <text>', 'must be the seed that the save was begun with');
const autoFlag = () => new Option('--auto', 'leave every knight to themselves');

function telling(command: Command): Command {
  return command
    .addOption(detailFlag())
    .option('--share', 'players can see this: leave out the game master’s secrets')
    .addOption(jsonFlag());
}

function playing(command: Command): Command {
  const live = new Option('--live', 'begin at a prompt, even if nobody has a player').conflicts([
    'auto',
    'json',
  ]);
  return telling(command.addOption(autoFlag()).addOption(live));
}

function starting(command: Command): Command {
  command
    .addOption(seedFlag())
    .option('--save <file>', 'keep it in a new file, to resume or report on')
    .option(
      '--play <knight>',
      'stop for this knight as for a player’s; may be repeated',
      (name, names?: string[]) => [...(names ?? []), name],
    );
  return withRosterOptions(playing(command));
}

export function addTourneyCommands(program: Command): void {
  starting(program.command('joust'))
    .description('ride one narrated joust')
    .argument('<file>', ROSTER)
    .argument('<a>', 'a knight, by any part of the name')
    .argument('<b>', 'their opponent')
    .addHelpText(
      'after',
      examples(
        'joust knights.csv Isolde Jory',
        'joust knights.csv Isolde Jory --play Isolde',
        'joust knights.csv Isolde Jory --detail story --seed may-day',
      ),
    )
    .action(lazily(ride, 'joust'));

  starting(withFormatFlags(program.command('tourney')))
    .description('ride a whole tourney, stopping for the players')
    .argument('<file>', ROSTER)
    .option('--title <text>', 'what the tourney is called')
    .addOption(new Option('--draw', 'make the draw, and ride nothing yet').conflicts(['auto', 'live']))
    .addHelpText(
      'after',
      examples(
        'tourney knights.csv',
        'tourney knights.csv --groups 3 --advance 4 --detail results',
        'tourney knights.csv --play Isolde --save southbay.json',
      ),
    )
    .action(lazily(ride, 'tourney'));

  playing(program.command('resume').addOption(keptSeedFlag()))
    .description('carry on with a saved tourney')
    .argument('<save>', SAVE)
    .addHelpText('after', examples('resume southbay.json', 'resume southbay.json --auto'))
    .action(lazily(saved, 'resume'));

  telling(program.command('answer').addOption(keptSeedFlag()).addOption(autoFlag()))
    .description('answer a knight’s open question, and ride on to the next')
    .argument('<save>', SAVE)
    .argument('<knight>', 'by any part of the name')
    .argument('<text...>', 'a choice, dice, "roll", or standing orders')
    .addHelpText(
      'after',
      examples(
        'answer southbay.json Isolde roll',
        'answer southbay.json Aldous 7 3 10 1 6',
        'answer southbay.json Isolde "brace, press on, duel, roll for me"',
      ),
    )
    .action(lazily(saved, 'answer'));

  telling(program.command('gm'))
    .description('use the game master’s hand on a save')
    .argument('<save>', SAVE)
    .argument('<verb>', 'one of those below')
    .argument('[words...]', 'what the verb takes')
    .addOption(
      new Option('--dependants <what>', 'for the later jousts that a correction touches').choices([
        'reopen',
        'keep',
      ]),
    )
    .addHelpText('after', () =>
      ['', 'Verbs:', ...table(verbTable(), { indent: '  ' }), '', ...wrap(NAMING)].join('\n'),
    )
    .addHelpText(
      'after',
      examples(
        'gm southbay.json change Isolde strain=0',
        'gm southbay.json result Isolde Jory 5-2 unhorsing',
        'gm southbay.json reopen 7 --dependants reopen',
      ),
    )
    .action(lazily(saved, 'gm'));
}
