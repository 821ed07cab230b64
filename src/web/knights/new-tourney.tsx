import { chooseSeed } from '../../dice/streams.ts';
import { begin } from '../archive/archive.ts';
import { go } from '../shell/route.ts';
import { Tabs, useTitle } from '../shell/screen.tsx';
import { useAction } from '../shell/use-action.ts';
import { revise, useDraft } from './draft.ts';
import { Draw, openingOf } from './draw.tsx';
import { Field } from './field.tsx';
import { HouseRules } from './house-rules.tsx';
import { useDropAndPaste } from './intake.tsx';
import { RulePicker, useRules } from './rule-picker.tsx';

export function NewTourney({ tab }: { tab: string }) {
  const rules = useRules();
  const draft = useDraft(rules);
  useTitle('New tourney');
  useDropAndPaste(rules);

  const [start, busy] = useAction(async () => {
    const { setup, commands } = openingOf(draft, rules);
    const { id } = await begin(setup, commands);
    // The field stays for next time, but no two tourneys may share their dice.
    revise(rules, { seed: chooseSeed(), title: '' });
    go('tourney', id);
  });
  const count = draft.knights.length;
  const tabs = { '': count > 0 ? `Knights (${count})` : 'Knights', rules: 'House rules', draw: 'The draw' };
  return (
    <>
      <h1 class="unseen">New tourney</h1>
      <div class="row">
        <input
          class="heading-input"
          aria-label="Title"
          placeholder="Name your tourney"
          value={draft.title}
          onInput={(event) => revise(rules, { title: event.currentTarget.value })}
        />
        <RulePicker rules={rules} />
        <button class="primary begin" aria-busy={busy} onClick={start}>
          Begin the tourney
        </button>
      </div>
      <Tabs label="New tourney" under={['new']} tabs={tabs} current={tab} />
      {tab === 'rules' ? (
        <HouseRules rules={rules} house={draft.house} onChange={(house) => revise(rules, { house })} />
      ) : tab === 'draw' ? (
        <Draw key={rules} rules={rules} draft={draft} />
      ) : (
        <Field key={rules} rules={rules} draft={draft} />
      )}
    </>
  );
}
