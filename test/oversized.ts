import { deflateRawSync, constants } from 'node:zlib';
import { Zip, ZipPassThrough } from 'fflate';
import { workbookOf, workbookParts } from './workbook.ts';

const MB = 2 ** 20;
const filled = (unit) => unit.repeat(Math.floor((10 * MB - 200) / unit.length));

/** A workbook of a few megabytes whose worksheet unpacks to four gigabytes, and claims to be small. */
function swollenWorkbook() {
  const block = deflateRawSync(Buffer.alloc(16 * MB, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  for (const [path, bytes] of Object.entries(workbookParts({ Knights: [] }))) {
    const part = new ZipPassThrough(path);
    const swollen = path.includes('worksheets/');
    if (swollen) part.compression = 8;
    zip.add(part);
    part.push(swollen ? Buffer.concat([...Array(256).fill(block), deflateRawSync('')]) : bytes, true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

const laughs = () =>
  Array.from(
    { length: 12 },
    (_, level) => `l${level}: &l${level} [${Array(9).fill(level ? `*l${level - 1}` : 'ha')}]`,
  ).join('\n');

/** By file name: how to make a file that is past a limit, and the cause that its refusal must name. */
export const OVERSIZED = {
  'large.csv': [() => 'Name,Brawn\n'.padEnd(10 * MB + 1), /10 MB/],
  'crowd.csv': [() => `Name,Brawn\n${'Jory,4\n'.repeat(400_000)}`, /4,096/],
  'commas.csv': [() => `Name,Brawn\n${filled(',')}`, /million values/],
  'swollen.xlsx': [swollenWorkbook, /unpacks to over/],
  'far-cell.xlsx': [
    () => workbookOf({ Knights: '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>' }),
    /million values/,
  ],
  'deep.json': [() => filled('['), /nested/],
  'wide.json': [() => `[${filled('{},')}{}]`, /million values/],
  'deep.yaml': [() => '['.repeat(500_000), /nesting/],
  'wide.yaml': [() => filled('- []\n'), /million values/],
  'laughs.yaml': [laughs, /aliases unfold/],
  'loop.yaml': [() => 'knights: &all [*all]', /alias/],
  'lines.txt': [() => filled('a\n'), /too many lines/],
};
