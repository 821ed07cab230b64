import { describe } from 'vitest';
import { ruleSets } from '../src/rules/registry.ts';
import { conformance } from './conformance.ts';

for (const rules of ruleSets) describe(rules.title, () => conformance(rules));
