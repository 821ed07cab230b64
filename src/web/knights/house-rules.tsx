import type { RuleSet } from '../../rules/rule-set.ts';
import { checkHouse, isBlank, type Cells } from './cells.ts';
import { Setting } from './controls.tsx';

interface Props {
  readonly rules: RuleSet;
  readonly house: Cells;
  readonly onChange: (house: Cells) => void;
}

export function HouseRules({ rules, house, onChange }: Props) {
  const fields = rules.houseRules;
  const checked = checkHouse(house, rules);
  const part = (heading: string, readings: boolean) => {
    const names = Object.keys(fields).filter((name) => (fields[name]!.reading ?? false) === readings);
    return (
      names.length > 0 && (
        <section class="card stack">
          <h2>{heading}</h2>
          <div class="columns">
            {names.map((name) => (
              <Setting key={name} explained {...{ fields, name, checked, onChange }} cells={house} />
            ))}
          </div>
        </section>
      )
    );
  };
  return (
    <div class="house-rules stack">
      {part('Where the text can be read two ways', true)}
      {part('House rules', false)}
      <div>
        <button disabled={isBlank(house)} onClick={() => onChange({})}>
          Back to the usual rules
        </button>
      </div>
    </div>
  );
}
