import { ruleSets } from '../rules/registry.ts';
import { isRequired, sheetGlossary } from './fields.ts';
import { MAX_ENTRIES } from './limits.ts';

export type Grid = readonly (readonly string[])[];

/** Where a table names its fields. */
export interface Header {
  /** The fields run down a column, and each knight has a column too. */
  readonly sideways: boolean;
  readonly index: number;
  /** How many fields it names. */
  readonly known: number;
  /** Whether it names all that a sheet must have. */
  readonly complete: boolean;
}

export const HEADER_REACH = 100;
const COLUMN_REACH = 10;

/** The row or column that names the most fields of any one rule set. */
export function findHeader(grid: Grid): Header | undefined {
  const top = grid.slice(0, HEADER_REACH);
  const columns = Array.from({ length: COLUMN_REACH }, (_, index) => top.map((row) => row[index] ?? ''));
  let best: Header | undefined;
  for (const [sideways, lines] of [
    [false, top],
    [true, columns],
  ] as const) {
    for (const [index, line] of lines.entries()) {
      const fit = fitOf(line.slice(0, MAX_ENTRIES));
      // A lone column of field names has no knights beside it.
      const hasKnights = !sideways || top.some((row) => row[index + 1] && isHeading(row[index]!));
      if (fit.known > (best?.known ?? 0) && (fit.known > 1 || fit.complete) && hasKnights)
        best = { sideways, index, ...fit };
    }
  }
  return best;
}

/** The field that a heading stands for, in whichever rule set knows it. */
export function fieldCalled(heading: string): string | undefined {
  for (const rules of ruleSets) {
    const name = sheetGlossary(rules).nameOf(heading);
    if (name) return name;
  }
  return undefined;
}

const isHeading = (cell: string) => fieldCalled(cell) !== undefined;

function fitOf(line: readonly string[]): Pick<Header, 'known' | 'complete'> {
  const fits = ruleSets.map((rules) => {
    const glossary = sheetGlossary(rules);
    const names = new Set(line.flatMap((cell) => glossary.nameOf(cell) ?? []));
    const complete = Object.keys(rules.sheet).every(
      (name) => names.has(name) || !isRequired(name, glossary.fields),
    );
    return { known: names.size, complete };
  });
  return {
    known: Math.max(...fits.map(({ known }) => known)),
    complete: fits.some(({ complete }) => complete),
  };
}
