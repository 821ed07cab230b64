import type { Line } from '../narrate/narrate.ts';
import { formatThrow, type Handful, type ToldRoll } from '../narrate/rolls.ts';
import { bracketNotes } from '../report/bracket.ts';
import { isNumeric, paragraphsOf, spansOf, type Block, type Passage, type Span } from '../report/document.ts';
import { drawBracket } from './bracket-drawing.ts';
import { table, widthOf, wrap } from './layout.ts';
import { colour, COLUMNS, printable } from './terminal.ts';

/** Holds `Round 10`. */
const MARGIN = ' '.repeat(9);
const UNBREAKING = '\u00a0';

const TONES = { good: colour.green, bad: colour.red };

const CHIPS: Readonly<Record<string, (text: string) => string>> = {
  yellow: (text) => colour.bgYellow(colour.black(text)),
  green: (text) => colour.bgGreen(colour.black(text)),
  blue: (text) => colour.bgCyan(colour.black(text)),
  red: (text) => colour.bgRed(colour.whiteBright(text)),
  purple: (text) => colour.bgMagenta(colour.whiteBright(text)),
  black: (text) => colour.bgBlackBright(colour.whiteBright(text)),
};

/** A document's blocks as lines for the terminal. */
export function render(blocks: readonly Block[]): string[] {
  return blocks.flatMap((block) => {
    switch (block.is) {
      case 'heading':
        return renderHeading(block.level, block.text);
      case 'paragraph':
        return wrap(renderSpans(block.spans), '', '  ');
      case 'passage':
        return renderPassage(block);
      case 'table': {
        const align = block.head.map((_, column) => (isNumeric(block, column) ? 'right' : 'left'));
        const rows = block.rows.map((row) => row.map((cell) => printable(String(cell))));
        return [...renderHeading(2, block.title), ...table(rows, { head: block.head, align })];
      }
      case 'bracket': {
        const notes = bracketNotes(block).flatMap((note) => wrap(colour.dim(printable(note)), '', '  '));
        return [
          ...renderHeading(2, 'Knockout'),
          ...drawBracket(block),
          ...(notes.length > 0 ? [''] : []),
          ...notes,
        ];
      }
    }
  });
}

function renderHeading(level: number, text: string): string[] {
  const lines = wrap(colour.bold((level < 3 ? colour.yellow : colour.cyan)(printable(text))));
  return level === 1 ? lines : ['', ...lines];
}

function renderSpans(spans: readonly Span[]): string {
  const paint = ({ style, tone }: Span) =>
    tone ? TONES[tone] : style === 'strong' ? colour.bold : style === 'soft' ? colour.dim : String;
  return spans.map((span) => paint(span)(printable(span.text))).join(' ');
}

function renderPassage(passage: Passage): string[] {
  const margin = passage.lines[0]?.kind === 'verdict' ? '' : MARGIN;
  const lines = paragraphsOf(passage).flatMap((run) =>
    run[0]!.roll ? renderRoll(run[0]!, run[0]!.roll) : wrap(renderSpans(run.flatMap(spansOf)), margin),
  );
  if (!passage.lead) return lines;
  const lead = colour.bold(passage.lead);
  if (lines.length === 0 || passage.lead.length >= MARGIN.length) return [lead, ...lines];
  return lines.with(0, lead + lines[0]!.slice(passage.lead.length));
}

function renderRoll({ side }: Line, roll: ToldRoll): string[] {
  const { knight, label, handfuls, result, sources } = roll;
  const bar = MARGIN + (side === 0 ? colour.cyan : colour.magenta)('│ ');
  const faces =
    colour.isColorSupported && handfuls.length > 0
      ? handfuls.map(renderHandful).join(' ')
      : formatThrow(roll);
  const under = `${bar}  `;
  const thrown = wrap(`${printable(`${knight}, ${label}`)}: ${faces}`, bar, under);
  const outcome = `→ ${colour.bold(result)}`;
  const joined = `${thrown.at(-1)!} ${outcome}`;
  return [
    ...(widthOf(joined) <= COLUMNS ? thrown.with(-1, joined) : [...thrown, ...wrap(outcome, under, under)]),
    ...(sources ? wrap(colour.dim(printable(sources)), under, under) : []),
  ];
}

export function renderHandful({ colour: hue, faces }: Handful): string {
  const chip = CHIPS[hue];
  return faces
    .map(({ text, tone }) =>
      chip ? chip(UNBREAKING + text + UNBREAKING) : (tone ? TONES[tone] : String)(text),
    )
    .join(' ');
}
