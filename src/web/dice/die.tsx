import type { Die } from '../../dice/dice.ts';
import { narrative } from '../../dice/narrative.ts';
import type { Tone } from '../../rules/wording.ts';
import './dice.css';

interface Solid {
  readonly outline: string;
  /** The face that is up. */
  readonly top: string;
  readonly edges?: string;
}

/** By the number of faces, as seen from above in a square of 48. */
const SOLIDS: Readonly<Record<number, Solid>> = {
  6: {
    outline: 'M-15-20h30q5 0 5 5v30q0 5-5 5h-30q-5 0-5-5v-30q0-5 5-5z',
    top: 'M-16-17h32l1 1v32l-1 1h-32l-1-1v-32z',
  },
  8: { outline: 'M0-23l21 11v24L0 23l-21-11v-24z', top: 'M0-23l21 35h-42z' },
  10: {
    outline: 'M0-23L22-5v12L0 23-22 7V-5z',
    top: 'M0-23L15 8 0 16-15 8z',
    edges: 'M15 8l7-1M-15 8l-7-1M0 16v7',
  },
  12: {
    outline: 'M0-23l13.5 4.4L22-7V7l-8.5 11.6L0 23l-13.5-4.4L-22 7V-7l8.5-11.6z',
    top: 'M0-18L17-5.5 10.6 14.6h-21.2L-17-5.5z',
    edges: 'M0-18v-5M17-5.5L22-7M-17-5.5L-22-7M10.6 14.6l3 4M-10.6 14.6l-3 4',
  },
};
const BALL: Solid = { outline: 'M0-22a22 22 0 1 0 .1 0z', top: 'M0-18a18 18 0 1 0 .1 0z' };

const RING = 'M0-11a11 11 0 1 0 .1 0zM0-8.8a8.8 8.8 0 1 1-.1 0z';
const SYMBOLS: Readonly<Record<string, { name: string; path: string }>> = {
  s: {
    name: 'success',
    path: 'M0-11l2.8 6.2L9.5-5.5 5.6 0l3.9 5.5-6.7-.7L0 11l-2.8-6.2-6.7.7L-5.6 0l-3.9-5.5 6.7.7z',
  },
  a: { name: 'advantage', path: 'M0-10l10 18L0 3l-10 5z' },
  t: {
    name: 'triumph',
    path: `${RING}M0-8l2 5.2 5.6.3-4.4 3.5 1.5 5.5L0 3.4l-4.7 3.1 1.5-5.5-4.4-3.5 5.6-.3z`,
  },
  f: { name: 'failure', path: 'M0-3.5l6-6 3.5 3.5-6 6 6 6L6 9.5l-6-6-6 6L-9.5 6l6-6-6-6L-6-9.5z' },
  h: { name: 'threat', path: 'M-10-7h20L0 10.5zM0-3.8a2.6 2.6 0 1 0 .1 0z' },
  d: { name: 'despair', path: `${RING}M5-7.5L7.5-5-5 7.5-7.5 5z` },
};

const symbolsOn = (die: Die, face: string) =>
  narrative.kinds.includes(die) ? face.split('').flatMap((letter) => SYMBOLS[letter] ?? []) : undefined;

/** A face in words. */
export function nameOf(die: Die, face: string): string {
  const names = symbolsOn(die, face)?.map(({ name }) => name) ?? [face];
  return `${die.name}: ${names.join(' and ') || 'blank'}`;
}

interface Props {
  readonly die: Die;
  /** None before it is thrown. */
  readonly face?: string;
  readonly tone?: Tone;
}

/** Any die can be drawn: one that is not known is a ball, with its face written on it. */
export function DieFace({ die, face, tone }: Props) {
  const { outline, top, edges } = SOLIDS[die.faces.length] ?? BALL;
  const symbols = face === undefined ? [] : symbolsOn(die, face);
  return (
    <svg class="die" data-colour={die.colour} data-tone={tone} viewBox="-24 -24 48 48" aria-hidden="true">
      <path class="die-body" d={outline} />
      <path class="die-top" d={top + (edges ?? '')} />
      {symbols?.map(({ path }, index) => (
        <path
          d={path}
          transform={symbols.length === 1 ? 'scale(1.1)' : `translate(${index ? '7 5' : '-7 -4'}) scale(.78)`}
        />
      ))}
      {!symbols && (
        <text y="8" font-size={Math.min(24, 44 / face!.length)}>
          {face}
        </text>
      )}
    </svg>
  );
}
