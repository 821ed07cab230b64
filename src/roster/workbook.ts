import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { Refusal } from '../dice/refusal.ts';
import type { Draft } from './draft.ts';
import { quote, within, type Faults } from './faults.ts';
import { findHeader, type Grid } from './header.ts';
import { checkValueCount } from './limits.ts';
import { draftTable } from './table.ts';

const MAX_UNPACKED = 32 * 2 ** 20;
/** Deflate shrinks by about a thousand at most, so one step overshoots the limit by a few megabytes. */
const STEP = 4096;

/** Drafts the knights of every worksheet that has whole sheets for them. */
export async function draftWorkbook(file: string, bytes: Uint8Array, faults: Faults): Promise<Draft> {
  const tables = (await worksheetsIn(bytes)).flatMap(({ name, grid }) => {
    const header = findHeader(grid);
    return header ? [{ name, grid, header }] : [];
  });
  const complete = tables.filter(({ header }) => header.complete);
  const chosen = complete.length > 0 ? complete : tables.slice(0, 1);
  if (chosen.length === 0)
    throw new Refusal('No worksheet has knights. Give one a row of headings, with Name and the traits.');

  const drafts = chosen.map(({ name, grid, header }) =>
    draftTable(tables.length > 1 ? within(file, `sheet ${quote(name)}`) : file, grid, header, faults),
  );
  const warnings = drafts.flatMap((draft) => draft.warnings ?? []);
  if (tables.length > 1)
    warnings.push(`${file}: the knights come from ${chosen.map(({ name }) => quote(name)).join(' and ')}.`);
  return {
    file,
    houseRules: drafts.flatMap((draft) => draft.houseRules ?? []),
    sheets: drafts.flatMap(({ sheets }) => sheets),
    warnings,
  };
}

async function worksheetsIn(bytes: Uint8Array): Promise<{ name: string; grid: Grid }[]> {
  const textOf = (cell: unknown) =>
    cell instanceof Date
      ? cell.toISOString().slice(0, 10)
      : String((cell as string | number | boolean | null) ?? '');
  try {
    const worksheets = await readXlsxFile(new Blob([vetted(bytes)]));
    return worksheets.map(({ sheet, data }) => ({ name: sheet, grid: data.map((row) => row.map(textOf)) }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('This is damaged, or is not an xlsx workbook. Open it and save it as xlsx or CSV.', {
      cause: error,
    });
  }
}

/**
 * read-excel-file unpacks without limit, pads every row out to the farthest cell, and reads an error as a blank.
 * So it is handed a copy that has been measured and mended, and that needs no unpacking.
 */
function vetted(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  let cells = 0;
  const parts = [...unpack(bytes)].map(([path, xml]) => {
    checkValueCount((cells += areaOf(xml)));
    return [path, strToU8(withErrorsAsText(xml))] as const;
  });
  return zipSync(Object.fromEntries(parts), { level: 0 });
}

/** Counts what really comes out, since an archive can lie about its sizes. */
function unpack(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let unpacked = 0;
  const archive = new Unzip((part) => {
    if (!/\.(?:xml|rels)$/.test(part.name)) return;
    const decoder = new TextDecoder();
    part.ondata = (error, chunk, last) => {
      if (error) throw error;
      if ((unpacked += chunk.length) > MAX_UNPACKED)
        throw new Refusal('This unpacks to over 32 MB. Copy the knights into a workbook of their own.');
      parts.set(part.name, (parts.get(part.name) ?? '') + decoder.decode(chunk, { stream: !last }));
    };
    part.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP)
    archive.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  return parts;
}

/** The cells of the grid that a worksheet would be read into. */
function areaOf(xml: string): number {
  let [rows, filledRows, columns] = [0, 0, 0];
  for (const [tag, kind] of xml.matchAll(/<(?:\w+:)?(c|row)\s[^<]*/g)) {
    const address = /\sr\s*=\s*["']([^"']*)/.exec(tag)?.[1] ?? String(rows + 1);
    const [, letters = '', row] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
    if (!row) throw new RangeError(`${address} is no cell's address`);
    rows = Math.max(rows, Number(row));
    if (kind === 'row' || tag.trimEnd().endsWith('/>')) continue;
    filledRows = Math.max(filledRows, Number(row));
    columns = Math.max(
      columns,
      Array.from(letters).reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return Math.max(rows, filledRows * columns);
}

/** `#REF!`, and a formula that no spreadsheet has worked out yet, must be refused and not taken for 0. */
function withErrorsAsText(xml: string): string {
  return xml
    .replace(/(<c [^<>]*)\bt="e"/g, '$1t="str"')
    .replace(
      /<c (r="\w+")(?![^<>]*t="str")[^<>]*><f\b[^<>]*>(?:[^<]*<\/f>)?(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>a formula with no result: open and save the workbook</v></c>',
    );
}
