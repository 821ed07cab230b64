import type { Criterion } from '../rules/house.ts';
import type { Verdict } from '../rules/joust.ts';
import type { Bout } from './bout.ts';
import { roundRobin, withNewcomer, type Schedule } from './schedule.ts';
import type { Qualifier } from './seeding.ts';
import { credit, newStanding, rank, type Standing } from './standings.ts';

export class Group {
  readonly name: string;
  /** In the order of the draw. */
  readonly members: Standing[];
  readonly bouts: Bout[] = [];
  schedule: Schedule;

  constructor(name: string, knights: readonly number[], lots: readonly number[]) {
    this.name = name;
    this.members = knights.map((knight) => newStanding(knight, lots[knight]!));
    this.schedule = roundRobin(knights.length);
  }

  record(bout: Bout, verdict: Verdict): void {
    this.bouts.push(bout);
    for (const member of this.members) {
      if (member.knight === bout.knights[0]) credit(member, 0, verdict);
      else if (member.knight === bout.knights[1]) credit(member, 1, verdict);
    }
  }

  /** `roundsBegun` of the schedule stay as they are. */
  admit(knight: number, lot: number, roundsBegun: number): void {
    this.schedule = withNewcomer(this.schedule, this.members.length, roundsBegun);
    this.members.push(newStanding(knight, lot));
  }

  standings(criteria: readonly Criterion[]): Standing[] {
    return rank(this.members.slice(), { criteria, bouts: this.bouts, perJoust: false });
  }
}

/** The winners, then the runners-up and so on, each by their standings per joust, until the places are filled. */
export function qualifiers(
  groups: readonly Group[],
  places: number,
  criteria: readonly Criterion[],
  gone: readonly boolean[],
): Qualifier[] {
  const tables = groups.map((group) => group.standings(criteria).filter(({ knight }) => !gone[knight]));
  const through: Qualifier[] = [];
  for (let tier = 0; through.length < places; tier++) {
    const level: Standing[] = [];
    for (const table of tables) if (tier < table.length) level.push(table[tier]!);
    if (level.length === 0) break;
    for (const standing of rank(level, { criteria, bouts: [], perJoust: true })) {
      if (through.length === places) break;
      const group = tables.findIndex((table) => tier < table.length && table[tier] === standing);
      through.push({ knight: standing.knight, group, tier });
    }
  }
  return through;
}
