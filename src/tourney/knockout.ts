import type { Pair, Side } from '../rules/joust.ts';
import { NOBODY, winnerOf, type Bout } from './bout.ts';
import type { Seeding } from './seeding.ts';

/** Two neighbouring lines of the bracket. */
export interface Tie {
  knights: Readonly<Pair<number>>;
  /** The latest joust for it; none for a bye, or for two empty places. */
  bout: Bout | undefined;
  /** `NOBODY` until it is decided, and when both lose. */
  through: number;
  decided: 'bye' | 'joust' | 'seed' | 'empty' | undefined;
}

/** A knockout place that passed on because its holder is out for good. */
export interface StandIn {
  /** The round of the knockout, from 0. */
  readonly round: number;
  readonly knight: number;
  readonly for: number;
}

export class Knockout {
  readonly seeding: Seeding;
  /** The rounds begun so far. */
  readonly rounds: Tie[][] = [];
  readonly standIns: StandIn[] = [];

  constructor(seeding: Seeding) {
    this.seeding = seeding;
  }

  get ties(): readonly Tie[] {
    return this.rounds[this.rounds.length - 1]!;
  }

  /** Whether the round under way is the final. */
  get atFinal(): boolean {
    return this.rounds.length > 0 && this.ties.length === 1;
  }

  beginRound(): void {
    const lines = this.rounds.length === 0 ? this.seeding.lines : this.ties.map((tie) => tie.through);
    const ties = new Array<Tie>(lines.length / 2);
    for (let place = 0; place < ties.length; place++) {
      const knights = [lines[2 * place]!, lines[2 * place + 1]!] as const;
      ties[place] = { knights, bout: undefined, through: NOBODY, decided: undefined };
    }
    this.rounds.push(ties);
  }

  /** Settles a tie that needs no joust, and says whether it did. Only the first round has byes. */
  passUnopposed(tie: Tie): boolean {
    const { 0: a, 1: b } = tie.knights;
    if (a === NOBODY && b === NOBODY) tie.decided = 'empty';
    else if (this.rounds.length === 1 && (a === NOBODY || b === NOBODY)) {
      tie.decided = 'bye';
      tie.through = Math.max(a, b);
    }
    return tie.decided !== undefined;
  }

  decide(tie: Tie, bout: Bout): void {
    const { 0: a, 1: b } = tie.knights;
    tie.decided = bout.verdict?.ending === 'draw' ? 'seed' : 'joust';
    tie.through = tie.decided === 'joust' ? winnerOf(bout) : this.seedOf(a) < this.seedOf(b) ? a : b;
  }

  /** From 0. A stand-in from the groups, or a latecomer, ranks below every seed. */
  seedOf(knight: number): number {
    const seed = this.seeding.seeds.indexOf(knight);
    return seed < 0 ? this.seeding.seeds.length + knight : seed;
  }

  /** Whom the holder of this line beat to get it: `NOBODY` after a walkover past an empty place, nothing before any joust. */
  justBeaten(place: number, side: Side): number | undefined {
    const feeder = this.rounds[this.rounds.length - 2]?.[2 * place + side];
    if (!feeder?.bout) return undefined;
    return feeder.knights[0] === feeder.through ? feeder.knights[1] : feeder.knights[0];
  }

  standIn(tie: Tie, side: Side, knight: number): void {
    this.standIns.push({ round: this.rounds.length - 1, knight, for: tie.knights[side] });
    tie.knights = side === 0 ? [knight, tie.knights[1]] : [tie.knights[0], knight];
  }

  hasHeldAPlace(knight: number): boolean {
    return this.seeding.seeds.includes(knight) || this.standIns.some((standIn) => standIn.knight === knight);
  }
}
