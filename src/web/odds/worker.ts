import { expose } from 'comlink';
import { forecast } from '../../forecast/forecast.ts';
import type { Forecast } from '../../forecast/outlook.ts';
import type { Prospect } from '../../forecast/prospect.ts';
import { advise, type Decision } from '../../odds/advice.ts';
import { counsel, rankWorths } from '../../odds/counsel.ts';
import { Oddsmaker, type Pairing, type Precision } from '../../odds/oddsmaker.ts';
import type { Pair } from '../../rules/joust.ts';
import type { Knight } from '../../rules/knight.ts';
import type { Moment } from '../../rules/moment.ts';
import { gameOf, type Roster } from '../../rules/registry.ts';

/** A view or a roster will do. */
export type Rules = Pick<Roster, 'rules' | 'houseRules'>;

export interface Meeting {
  readonly game: Rules;
  readonly knights: Readonly<Pair<Knight>>;
  readonly knockout: boolean;
}

const SHOW_EVERY_MS = 250;

let kept: { key: string; oddsmaker: Oddsmaker } | undefined;

function oddsmakerFor({ rules, houseRules }: Rules): Oddsmaker {
  const key = JSON.stringify([rules, houseRules]);
  if (kept?.key !== key) kept = { key, oddsmaker: new Oddsmaker(gameOf({ rules, houseRules })) };
  return kept.oddsmaker;
}

function paced<T>(show: (soFar: T) => void): (soFar: () => T) => void {
  let due = 0;
  return (soFar) => {
    if (performance.now() < due) return;
    show(soFar());
    due = performance.now() + SHOW_EVERY_MS;
  };
}

const questions = {
  from: ({ game, moment }: { game: Rules; moment: Moment }) => oddsmakerFor(game).from(moment),
  advise: ({ game, moment, question }: { game: Rules; moment: Moment; question: Decision }) =>
    advise(oddsmakerFor(game), moment, question),
  odds: ({ game, knights, ...options }: Meeting & { precision: Precision }) =>
    oddsmakerFor(game).odds(...knights, options),
  worths: ({ game, knights, knockout }: Meeting) => rankWorths(oddsmakerFor(game), ...knights, knockout),
  counsel: ({ game, knights, knockout }: Meeting) => counsel(oddsmakerFor(game), ...knights, knockout),
};

const labours = {
  board(roster: Roster, show: (soFar: Pairing[]) => void) {
    const tell = paced(show);
    const pairs: Pairing[] = [];
    for (const pairing of oddsmakerFor(roster).board(roster.knights)) {
      pairs.push(pairing);
      tell(() => pairs);
    }
    return pairs;
  },
  forecast(prospect: Prospect, show: (soFar: Forecast) => void) {
    const tell = paced(show);
    // One seed, so that the chart moves only when the tourney does.
    return forecast(prospect, { seed: 'page', onProgress: ({ soFar }) => tell(soFar) });
  },
};

export type Questions = typeof questions;
export type Labours = typeof labours;

expose({ ...questions, ...labours });
