import { expect, test } from 'vitest';
import { formatChance, formatPoints, formatPrice } from './figures.ts';

test.each([
  [0.480854, 1e-12, '48.1%'],
  [0.480854, 0.001, '48%'],
  [0.0003, 0, '<0.1%'],
  [0.003, 0.005, '<1%'],
  [0.9998, 0, '>99.9%'],
  [0, 0.005, '0%'],
  [1, 0, '100%'],
])('%f, within %f, is shown as %s', (chance, errorBound, shown) => {
  expect(formatChance(chance, errorBound)).toBe(shown);
});

test('expected points lose a digit when sampled', () => {
  expect([formatPoints(4.3894, 0), formatPoints(4.3894, 0.001)]).toEqual(['4.39', '4.4']);
});

test.each([
  [0.5, 'evens'],
  [0.4, '6 to 4'],
  [0.6, '6 to 4 on'],
  [0.2, '4 to 1'],
  [0.00001, '1000 to 1'],
  [0, 'no bets'],
])('a chance of %f is priced at %s', (chance, price) => {
  expect(formatPrice(chance)).toBe(price);
});
