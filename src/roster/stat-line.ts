import { ruleSets } from '../rules/registry.ts';
import { sheetGlossary } from './fields.ts';
import { fieldCalled } from './header.ts';
import { oneLine, plain, tidy } from './spelling.ts';
import { accepts } from './value.ts';

type Stat = readonly [key: string, value: string];

/** One line of a stat block. */
export interface StatLine {
  /** Without its markup. */
  readonly text: string;
  readonly stats: readonly Stat[];
  /** Whatever is not a stat. */
  readonly remark: string;
  /** The name that the whole line could be. */
  readonly title?: string;
  /** The name that it could start with, as in `Isolde: Brawn 3`. */
  readonly lead?: string;
  /** Marked up as a heading. */
  readonly heading: boolean;
}

const MARKUP =
  /^(?:[#=>]+|[-*+•] |\d+[.)] |\|)|=+$|\[\/?(?:[biu]|h\d)\]|<\/?(?:[biup]|h\d|br|strong|em|li)>|'''|(?:\*\*|__)(?=\p{L})|(?<=[\p{L}\d:.)])(?:\*\*|__)(?!\*)/giu;
const HEADING = /^(?:#|==|\[h\d\]|<h\d>)/i;
const SECTION =
  /^(?:attributes|abilities|characteristics|traits|stats|statistics|skills|talents|knowledges|physical|social|mental|equipment|gear|weapons|combat|advantages|backgrounds?|description|derived(?:attributes|stats)?)$/;
const RANK = String.raw`[+-]?\d[\d./]*(?<!\.)|[●•○◦*★☆][●•○◦*★☆ ]*`;
/** `Melee 3`, `Melee: ●●○`, `Melee (Lances) 4` or `Melee 4 (Lances)`, perhaps with another straight after. */
const RANKED = new RegExp(
  String.raw` ?(\p{L}[\p{L} './]{0,40}?(?: ?\([^()\d]*\))?) ?(?:[:=]|[-–—](?= ))? ?((?:${RANK})(?: ?\([^()]*\))?)\.?`,
  'guy',
);
const LABELLED = /^([^:=–—]{1,60}?) ?(?:[:=]| [-–—] ) ?(.*)$/;
const LONGEST_NAME = 80;

export function parseStatLine(written: string): StatLine {
  const marked = oneLine(tidy(written));
  const text = marked.replace(MARKUP, '').trim();
  const line = { text, heading: HEADING.test(marked) };
  if (SECTION.test(plain(text))) return { ...line, stats: [], remark: '' };

  const [, label = '', rest = ''] = LABELLED.exec(text) ?? [];
  // Notes and lists may hold anything, so they take the rest of the line.
  if (fieldCalled(label) === 'notes' || fieldsCalled(label).some(({ kind }) => kind === 'list'))
    return { ...line, stats: [[label, rest]], remark: '' };

  const pieces = piecesOf(text);
  const read = pieces.map((piece) => statsIn(piece));
  const stats = read.flat();
  const ours = stats.some(([key]) => fieldsCalled(key).length > 0);
  if (ours || (stats.length > 0 && !line.heading && pieces.length > 1)) {
    const remark = pieces.filter((_, at) => read[at]!.length === 0).join(', ');
    const named = label && !SECTION.test(plain(label)) && !stats.some(([key]) => key === label);
    return { ...line, stats, remark, lead: named ? label : undefined };
  }
  const title = text.replace(/:$/, '');
  const couldBeName = title.length <= LONGEST_NAME && (line.heading || !/: |[!?]$|\p{Ll}{3}\.$/u.test(title));
  return { ...line, stats, remark: stats.length > 0 ? '' : text, title: couldBeName ? title : undefined };
}

/** Parts a line at its commas and the like, except those within the text of a field, as in `Name: Berrin, the Younger`. */
function piecesOf(text: string): string[] {
  const evened = text
    .replace(/(?<=\p{L}:?) ?[([](\d+)[)\]]/gu, ' $1')
    .replace(/(?<=[\d●•○]) (?:and|&|\/) /g, ',');
  const pieces: string[] = [];
  let inText = false;
  for (const written of evened.match(/(?:\([^()]*\)|[^,;|])+/g) ?? []) {
    const piece = written.trim().replace(/^and /, '');
    const fields = statsIn(piece).flatMap(([key]) => fieldsCalled(key));
    if (inText && fields.length === 0 && !piece.includes(':')) pieces.push(`${pieces.pop()!},${written}`);
    else {
      pieces.push(piece);
      inText = fields.some(({ kind }) => kind === 'text');
    }
  }
  return pieces;
}

function statsIn(piece: string, headings = 2): Stat[] {
  const ranked = [...piece.matchAll(RANKED)];
  if (ranked.length > 0 && ranked.reduce((length, [whole]) => length + whole.length, 0) === piece.length)
    return ranked.map(([, key, rank]) => [key!.trim(), rank!.trim()]);

  const [, label = '', rest = ''] = LABELLED.exec(piece) ?? [];
  const fields = fieldsCalled(label);
  const value = rest.replace(/\.$/, '');
  // Social is a field in one game, and a heading over attributes in another.
  if (fields.length > 0 && (!SECTION.test(plain(label)) || fields.some((field) => accepts(field, value))))
    return [[label, value]];
  if (rest) return headings > 0 ? statsIn(rest, headings - 1) : [];

  return statIn(piece.replace(/\.$/, '').split(' '));
}

/** With no colon to mark it, a field must be followed by something like a value: Will Scarlet is a name. */
function statIn(words: readonly string[]): Stat[] {
  for (const [start, word] of words.entries()) {
    for (const end of [start + 2, start + 1]) {
      const ranked = /^\d/.test(words[end] ?? '');
      if (start > 0 && !(ranked && /^\p{Lu}/u.test(word))) continue;
      const fields = fieldsCalled(words.slice(start, end).join(' ')).filter(
        ({ kind }) => kind !== 'text' && kind !== 'list',
      );
      if (fields.length === 0) continue;
      const value = words.slice(end).join(' ');
      if (ranked || /^\p{Ll}+$/u.test(value) || fields.some((field) => accepts(field, value)))
        return [[words.slice(start, end).join(' '), value]];
    }
  }
  // As in `plate armour`.
  const [last, whole] = [words.at(-1)!, words.join(' ')];
  return fieldsCalled(last).some((field) => field.kind === 'number' && accepts(field, whole))
    ? [[last, whole]]
    : [];
}

function fieldsCalled(key: string) {
  return ruleSets.flatMap((rules) => sheetGlossary(rules).fieldOf(key) ?? []);
}
