import { formatRoster, ROSTER_FORMATS, type RosterFormat } from '../../roster/write.ts';
import type { Roster } from '../../rules/registry.ts';
import { download, fileName } from '../shell/files.tsx';
import { attempt } from '../shell/notices.tsx';

export function RosterDownload({ roster, title }: { roster: Roster; title: string }) {
  const save = attempt(async (format: RosterFormat) => {
    download(fileName(`${title} roster`, format), await formatRoster(roster, format));
  });
  const what = roster.knights.length > 0 ? 'Download the roster as' : 'Download a template as';
  return (
    <div class="row small" role="group" aria-label={what}>
      <span class="muted">{what}</span>
      {ROSTER_FORMATS.map((format) => (
        <button class="small" onClick={() => save(format)}>
          {format.toUpperCase()}
        </button>
      ))}
    </div>
  );
}
