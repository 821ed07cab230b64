export { Refusal } from './dice/refusal.ts';
export type { Knight } from './rules/knight.ts';
export type { Roster } from './rules/registry.ts';
