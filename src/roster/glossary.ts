import type { Field } from '../rules/fields.ts';
import { isSlipFor, plain } from './spelling.ts';

export type FieldsByName = Readonly<Record<string, Field>>;

const PADDING = /\b(?:skills?|ranks?|score|rating|dots|value|level|dice|type)\b|\([^()]*\)/gi;
const LONGEST_HEADING = 80;

/** Knows a set of fields by every name that people give them. */
export class Glossary {
  readonly fields: FieldsByName;
  private readonly spellings = new Map<string, string>();

  constructor(fields: FieldsByName) {
    this.fields = fields;
    for (const [name, { label, aliases = [] }] of Object.entries(fields))
      for (const spelling of [label, ...aliases]) this.spellings.set(plain(spelling), name);
    for (const name of Object.keys(fields)) this.spellings.set(plain(name), name);
  }

  /** The field that a heading or key stands for. */
  nameOf(heading: string): string | undefined {
    if (Object.hasOwn(this.fields, heading)) return heading;
    if (heading.length > LONGEST_HEADING) return undefined;
    return this.spellings.get(plain(heading)) ?? this.spellings.get(plain(heading.replace(PADDING, '')));
  }

  fieldOf(heading: string): Field | undefined {
    const name = this.nameOf(heading);
    return name === undefined ? undefined : this.fields[name];
  }

  /** The fields that an unknown heading may be a misspelling of. */
  slipsFor(heading: string): string[] {
    const typed = plain(heading.slice(0, LONGEST_HEADING).replace(PADDING, ''));
    return this.where((spelling) => isSlipFor(typed, spelling));
  }

  /** The fields that an unknown heading shortens, as `Disc` does, or mentions, as `Horse riding` does. */
  echoesOf(heading: string): string[] {
    const words = heading
      .slice(0, LONGEST_HEADING)
      .split(/[^\p{L}]+|(?<=\p{Ll})(?=\p{Lu})/u)
      .map(plain);
    const typed = words.join('');
    return this.where(
      (spelling) =>
        (typed.length >= 3 && spelling.startsWith(typed)) ||
        (spelling.length >= 4 && words.includes(spelling)),
    );
  }

  private where(test: (spelling: string) => boolean): string[] {
    return [...new Set([...this.spellings].filter(([spelling]) => test(spelling)).map(([, name]) => name))];
  }
}
