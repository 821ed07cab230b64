import * as z from 'zod/mini';
import { ENDINGS } from '../rules/joust.ts';

// A strict content security policy forbids zod's compiled checks.
z.config({ jitless: true });

export const list = <T extends z.ZodMiniType>(item: T) => z.readonly(z.array(item));
export const pair = <T extends z.ZodMiniType>(item: T) => z.readonly(z.tuple([item, item]));
export const maybe = z.optional;

export const count = z.int().check(z.minimum(0));
export const side = z.literal([0, 1]);
export const values = z.record(z.string(), z.unknown());
export const pool = z.object({ dice: z.record(z.string(), count), plus: z.int() });
export const faces = list(z.object({ die: z.string(), face: z.string() }));
export const result = z.record(z.string(), z.union([z.int(), z.boolean()]));
export const ending = z.enum(ENDINGS);

export const bonus = z.object({
  die: maybe(z.string()),
  add: maybe(z.int()),
  upgrade: maybe(z.int()),
  successes: maybe(z.int()),
  why: maybe(z.string()),
});

/** The place of a value's first fault, such as `entries.0.knights`; nothing if it has the shape. */
export function faultIn(shape: z.ZodMiniType, value: unknown): string | undefined {
  return shape.safeParse(value).error?.issues[0]?.path.join('.');
}
