import type { Stream } from '../dice/streams.ts';

const words = (text: string) => text.trim().split(/\s+/);

const MEN = words(`
  Aldous Amaury Anselm Aymer Baldwin Bertrand Brice Conrad Crispin Drogo Edmund Emeric Eustace Everard Fulke Gawen
  Geoffrey Gervase Godric Hamon Hector Humphrey Ingram Ivo Jasper Lambert Leofric Lucan Miles Odo Osbert Percival
  Piers Ranulf Reynard Roland Saer Tancred Theobald Tristram Walter Warin`);
const WOMEN = words(`
  Adela Agnes Aldith Amice Aveline Beatrix Blanche Cecily Clemence Constance Edith Elinor Emmot Eudora Gisela
  Griselda Hawise Helewise Idony Isolde Jacquetta Joan Katrin Lettice Mabel Margery Maud Melisent Muriel Nesta
  Oriel Petronel Philippa Rohese Rosamund Sabine Sibyl Thomasin Ursula Ysabeau`);
const HOUSES = words(`
  Ashgrove Aubrey Bardolf Basset Beaumont Blackwood Blount Bohun Bracken Carew Chandos Clavering Corbet Courtenay
  Crake Dacre Daubeney Devereux Dunmore Engaine Fairfax Fenwick Ferrers Fitzalan Foliot Furnival Giffard Glanville
  Greystoke Harcourt Hastings Holt Ironside Kyriel Lacy Latimer Lisle Lovel Malory Mandeville Marmion Maltravers
  Montfort Mordaunt Mowbray Neville Oakhurst Paynel Peverel Quincy Redmane Rivers Rokeby Scrope Segrave Stanhope
  Strand Talbot Thorne Tremayne Umfraville Valence Vaux Verdon Vipont Wake Willoughby Wyvill Yarde Zouche`);

export interface Name {
  readonly title: string;
  readonly name: string;
}

/** 5,740 different names, in which no given name or house comes twice until all have come once. */
export function* inventNames(stream: Stream, taken: readonly string[]): Generator<Name, undefined> {
  const inUse = new Set(taken.flatMap((name) => words(name.toLowerCase())));
  const freshFirst = (names: readonly string[]) =>
    stream
      .shuffle([...names])
      .sort((a, b) => Number(inUse.has(a.toLowerCase())) - Number(inUse.has(b.toLowerCase())));
  const givenNames = freshFirst([...MEN, ...WOMEN]);
  const houses = freshFirst(HOUSES);
  const known = new Set(taken.map((name) => words(name.toLowerCase()).slice(-2).join(' ')));

  for (const lap of houses.keys()) {
    for (const [index, given] of givenNames.entries()) {
      const name = `${given} ${houses[(index + lap) % houses.length]!}`;
      if (!known.has(name.toLowerCase())) yield { title: WOMEN.includes(given) ? 'Dame' : 'Ser', name };
    }
  }
}
