import type { Command } from 'commander';
import { examples, jsonFlag, wholeNumber } from './flags.ts';
import type { ServeFlags } from './serve.ts';

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('open the page; also what bare tiltyard does')
    .argument('[save]', 'a saved tourney to open')
    .option('--port <n>', 'the port to listen on; 0 for any (default: 7433)', wholeNumber)
    .option('--lan', "open the table to the room, with a link for each player's phone and one for a TV")
    .option('--folder <path>', 'where tourneys are kept (default: Tiltyard, in your home folder)')
    .option('--no-open', 'do not open a browser')
    .addOption(jsonFlag())
    .addHelpText('after', examples('serve', 'serve southbay.json --lan'))
    .action(async (save: string | undefined, flags: ServeFlags) => {
      const { servePage } = await import('./serve.ts');
      await servePage(save, flags);
    });
}
