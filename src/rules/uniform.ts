/**
 * A copy of plain data whose shape depends only on its keys. Sheets made by spreading each get a shape of their own
 * in V8, and a few of those make every rule that reads a sheet several times slower.
 */
export function uniform<T extends object>(data: T): T {
  return JSON.parse(JSON.stringify(data)) as T;
}
