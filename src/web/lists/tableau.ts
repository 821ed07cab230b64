import { cuesOf } from '../../narrate/narrate.ts';
import type { JoustEvent, VerdictEvent } from '../../play/question.ts';
import { bySide, type Pair } from '../../rules/joust.ts';
import type { Game } from '../../rules/rule-set.ts';

export interface Figure {
  /** What came of this knight's lance or sword. */
  readonly strike?: 'miss' | 'hit' | 'shatter';
  readonly fallen?: boolean;
  readonly yielded?: boolean;
  readonly gone?: boolean;
  readonly won?: boolean;
}

export type Act = 'pass' | 'blow' | 'verdict';

/** The lists as they look after one act. */
export interface Tableau {
  readonly act?: Act;
  readonly onFoot: boolean;
  readonly figures: Readonly<Pair<Figure>>;
  readonly points: Readonly<Pair<number>>;
  /** How many events have happened by now. */
  readonly told: number;
}

export const OUTSET: Tableau = { onFoot: false, figures: [{}, {}], points: [0, 0], told: 0 };

const isVerdict = (event: JoustEvent): event is VerdictEvent => event.type === 'verdict';

/** A joust as a row of pictures. It knows only the cues that a rule set's wording gives, never its events. */
export function tableauxOf(game: Game, events: readonly JoustEvent[]): Tableau[] {
  const tableaux: Tableau[] = [];
  let onFoot = false;
  let decided = 0;
  let figures: Pair<Figure> = [{}, {}];
  let points: Pair<number> = [0, 0];
  const mark = (side: 0 | 1, marks: Figure) => (figures[side] = { ...figures[side], ...marks });

  events.forEach((event, index) => {
    const stage = (act: Act) =>
      tableaux.push({ act, onFoot, figures: [...figures], points: [...points], told: index + 1 });
    if (isVerdict(event)) {
      points = [...event.points];
      // A dictated result has no cues before it.
      if (!onFoot) figures = bySide((side) => ({ ...figures[side], fallen: event.unhorsed[side] }));
      if (event.winner !== null) mark(event.winner, { won: true });
      stage('verdict');
      return;
    }
    const before = decided;
    for (const cue of cuesOf(game, event)) {
      switch (cue.shows) {
        case 'tilt':
        case 'duel':
          onFoot = cue.shows === 'duel';
          decided = 0;
          figures = [{}, {}];
          break;
        case 'lance':
          mark(cue.side, { strike: cue.blow });
          points[cue.side] += cue.points;
          if (cue.decisive) decided++;
          break;
        case 'fall':
          mark(cue.side, { fallen: true });
          break;
        case 'yield':
          mark(cue.side, { yielded: true });
          break;
        case 'leave':
          mark(cue.side, { gone: true });
          break;
        case 'blow':
          figures = [{}, {}];
          mark(cue.side, { strike: cue.landed ? 'hit' : 'miss' });
          stage('blow');
          break;
        case 'pass':
          if (decided < 2) stage('pass');
      }
    }
    // Injuries may be rolled before the score is called, and the charge should not wait for them.
    if (decided === 2 && before < 2) stage('pass');
  });
  return tableaux;
}
