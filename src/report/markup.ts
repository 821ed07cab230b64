import { bracketTable } from './bracket.ts';
import { isNumeric, paragraphsOf, spansOf, type Block, type Bracket, type Span } from './document.ts';
import { printable } from './printable.ts';

/** A format for text. All but `escape` are handed text that has been escaped. */
export interface Markup {
  escape(text: string): string;
  heading(level: number, text: string): string;
  paragraph(text: string): string;
  strong(text: string): string;
  soft(text: string): string;
  table(head: readonly string[], rows: readonly (readonly string[])[], numeric: readonly boolean[]): string;
  /** Without it, a bracket is written as a table. */
  bracket?(bracket: Bracket): string;
}

/** An invisible character, to part a sign from its meaning where a format has no way to escape it. */
export const WEDGE = '\u200b';

/** One string for each heading, paragraph and table. */
export function writeBlocks(markup: Markup, blocks: readonly Block[]): string[] {
  const escape = (text: string | number) => markup.escape(printable(String(text)));
  const paragraph = (spans: readonly Span[]) =>
    markup.paragraph(
      spans.map(({ text, style }) => (style ? markup[style](escape(text)) : escape(text))).join(' '),
    );

  return blocks.flatMap((block) => {
    switch (block.is) {
      case 'heading':
        return markup.heading(block.level, escape(block.text));
      case 'paragraph':
        return paragraph(block.spans);
      case 'passage': {
        const [first = [], ...rest] = paragraphsOf(block).map((lines) => lines.flatMap(spansOf));
        const lead: Span[] = block.lead ? [{ text: `${block.lead}.`, style: 'strong' }] : [];
        return [[...lead, ...first], ...rest].map(paragraph);
      }
      case 'table': {
        const { title, head, rows } = block;
        const numeric = head.map((_, column) => isNumeric(block, column));
        return [
          markup.heading(2, escape(title)),
          markup.table(
            head.map(escape),
            rows.map((row) => row.map(escape)),
            numeric,
          ),
        ];
      }
      case 'bracket':
        return markup.bracket?.(block) ?? writeBlocks(markup, [bracketTable(block)]);
    }
  });
}
