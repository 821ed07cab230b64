import { bracketNotes } from './bracket.ts';
import type { Bracket, Document, Slot } from './document.ts';
import { writeBlocks, type Markup } from './markup.ts';
import { printable } from './printable.ts';

const STYLE = `
body { margin: 2rem auto; padding: 0 1rem; max-width: 50rem; background: #fdfaf2; color: #231c14;
  font: 1.05rem/1.5 Palatino, 'Palatino Linotype', Georgia, serif; overflow-wrap: anywhere; }
header { text-align: center; border-bottom: 4px double #a67c1b; padding-bottom: 1rem; }
h1, h2 { color: #8c1c1c; font-variant: small-caps; letter-spacing: 0.03em; line-height: 1.2; }
h1 { font-size: 2.4rem; margin: 0; }
h2 { margin: 2rem 0 0.5rem; border-bottom: 1px solid #a67c1b; }
h3 { margin: 1.5rem 0 0.3rem; font-size: 1.1rem; }
p { margin: 0.35rem 0; }
i, .vacant { color: #65594a; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 0.2rem 0.5rem; text-align: left; vertical-align: top; border-bottom: 1px solid #e2d8c0; }
th { font-size: 0.85rem; color: #65594a; white-space: nowrap; }
.number { text-align: right; width: 1%; white-space: nowrap; }
.bracket { display: flex; gap: 0.75rem; overflow-x: auto; font-size: 0.85rem; line-height: 1.25; }
.round { flex: 1 1 0; min-width: 6rem; display: flex; flex-direction: column; }
.round h3 { margin: 0; font-size: inherit; text-align: center; }
.ties { flex: 1; display: flex; flex-direction: column; justify-content: space-around; }
.tie { margin: 0.25rem 0; border: 1px solid #cdbf9c; border-right: 3px solid #a67c1b; break-inside: avoid; }
.tie div { display: flex; justify-content: space-between; gap: 0.4rem; padding: 0.15rem 0.4rem; }
.tie span + span { flex: none; }
.through { font-weight: bold; background: #f4e9c8; }
@media print {
  body { margin: 0; max-width: none; background: none; font-size: 10.5pt; }
  h2, h3 { break-after: avoid; }
  section { break-inside: avoid; }
  .round { min-width: 0; }
}`;

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const escape = (text: string) => printable(text).replace(/[&<>"]/g, (sign) => ENTITIES[sign]!);
const tag = (name: string, inner: string | readonly string[], kind = '') =>
  `<${name}${kind && ` class="${kind}"`}>${[inner].flat().join('')}</${name}>`;

function slot({ name, points, vacant, through }: Slot): string {
  const cells = [tag('span', escape(name)), tag('span', String(points ?? ''))];
  return tag('div', cells, vacant ? 'vacant' : through ? 'through' : '');
}

function bracket(drawn: Bracket): string {
  const round = (name: string, ties: readonly (readonly Slot[])[]) =>
    tag(
      'div',
      [
        tag('h3', escape(name)),
        tag(
          'div',
          ties.map((slots) => tag('div', slots.map(slot), 'tie')),
          'ties',
        ),
      ],
      'round',
    );
  const rounds = drawn.rounds.map(({ name, ties }) =>
    round(
      name,
      ties.map(({ slots }) => slots),
    ),
  );
  return [
    tag('h2', 'Knockout'),
    tag('div', [...rounds, round('Champion', [[drawn.champion]])], 'bracket'),
    ...bracketNotes(drawn).map((note) => tag('p', tag('i', escape(note)))),
  ].join('\n');
}

const html: Markup = {
  escape,
  heading: (level, text) => tag(`h${level}`, text),
  paragraph: (text) => tag('p', text),
  strong: (text) => tag('b', text),
  soft: (text) => tag('i', text),
  table(head, rows, numeric) {
    const row = (name: string, cells: readonly string[]) =>
      tag(
        'tr',
        cells.map((cell, column) => tag(name, cell, numeric[column] ? 'number' : '')),
      );
    return tag('table', [
      tag('thead', row('th', head)),
      tag(
        'tbody',
        rows.map((cells) => row('td', cells)),
      ),
    ]);
  },
  bracket,
};

/** One file that needs no other, and runs nothing. */
export function writeHtml({ title, sections }: Document): string {
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
    tag('title', escape(title)),
    tag('style', STYLE),
    ...sections.map((section, index) =>
      tag(index === 0 ? 'header' : 'section', writeBlocks(html, section).join('\n')),
    ),
    '</html>',
  ].join('\n');
}
