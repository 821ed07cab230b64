import type { Arms } from '../../../muster/arms.ts';
import type { Pair } from '../../../rules/joust.ts';
import { Coat, liveryOf } from '../../arms/coat.tsx';

const repeat = (count: number, draw: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

/** Looks like chance, and is the same at every visit. */
export const scatter = (index: number, salt: number): number =>
  Math.abs(Math.sin(index * 12.99 + salt) * 437.58) % 1;

const DRESSES = 4;
const onlookers = Array.from({ length: 58 }, (_, index) => {
  const front = index >= 29;
  return {
    x: 352 + (index % 29) * 17.4 + (front ? 8 : 0) + scatter(index, 1) * 4,
    y: (front ? 226 : 206) + scatter(index, 2) * 6,
    dress: Math.floor(scatter(index, 3) * DRESSES),
    front,
  };
});

const STARS = repeat(
  60,
  (star) => `M${Math.round(scatter(star, 4) * 1200)} ${Math.round(scatter(star, 5) * 170)}h.1`,
);
const battlements = (count: number) => repeat(count, () => 'v-6h5v6h4');
const tower = (x: number, top: number) => `M${x} 260V${top}${battlements(3)}v-6h5V260z`;
const CASTLE = `${tower(150, 150)}${tower(258, 162)}M176 260V186${battlements(10)}V260zM202 190v-62h-4l20-38 20 38h-4v62zM217 92v-22l20 5-18 6v11z`;

/** All that stands still: the sky, the stand with its crowd, and each knight's pavilion. */
export function Backdrop({ arms }: { arms: Pair<Arms> }) {
  return (
    <svg class="backdrop" viewBox="0 0 1200 440" preserveAspectRatio="xMidYMax slice">
      <path class="stars" d={STARS} />
      <circle class="orb" cx="1070" cy="128" r="34" />
      <path
        class="cloud"
        d="M60 84q4-18 26-15q10-20 34-12q16 2 18 14q20-2 24 13zM960 120q6-16 24-12q12-18 32-8q10 4 12 10q16-2 20 10zM770 62q4-12 20-10q10-14 26-6q8 2 10 8q12-2 16 8z"
      />
      <path class="far" d={CASTLE} />
      <path class="far" d="M0 232q120-40 300-14t420-6 480-6v100H0z" />
      <path
        class="woods"
        d={`M0 300V262${repeat(30, (tree) => `q20 ${-16 - Math.round(scatter(tree, 6) * 26)} 40 0`)}V300z`}
      />
      <path class="turf" d="M0 276h1200v164H0z" />
      <path class="sand" d="M0 322q600-22 1200 0v118H0z" />
      <Stand arms={arms} />
      <Pavilion x={96} arms={arms[0]} />
      <Pavilion x={1104} arms={arms[1]} />
      <path class="haze" d="M0 -400h1200v840H0z" />
    </svg>
  );
}

function Stand({ arms }: { arms: Pair<Arms> }) {
  return (
    <g>
      <path class="gloom" d="M342 160h516v100H342z" />
      {[false, true].map((front) => (
        <g class="crowd">
          {Array.from({ length: DRESSES }, (_, dress) => {
            const folk = onlookers.filter((one) => one.front === front && one.dress === dress);
            return (
              <g>
                <path
                  class={`dress-${dress}`}
                  d={folk.map(({ x, y }) => `M${x - 9} ${y + 30}v-17q9-15 18 0v17z`).join('')}
                />
                <path class={`face-${dress}`} d={folk.map(({ x, y }) => `M${x} ${y}h.1`).join('')} />
              </g>
            );
          })}
        </g>
      ))}
      <path
        class="timber"
        d={`M336 244h528v52H336z${repeat(5, (post) => `M${338 + post * 129.5} 160h6v90h-6z`)}`}
      />
      <path class="canvas" d={`M384 116h432l58 44${repeat(20, () => 'v8q-13.7 14-27.4 0v-8')}z`} />
      <path
        class="stripe"
        d={repeat(10, (n) => `M${384 + n * 43.2} 116h21.6L${353.4 + n * 54.8} 160v8q-13.7 14-27.4 0v-8z`)}
      />
      <path class="stripe" d={`M336 244${repeat(8, () => 'q33 40 66 0')}z`} />
      <path
        class="gilding"
        d={`M326 160h548M384 116h432M336 244h528M336 244${repeat(8, () => 'q33 40 66 0')}`}
      />
      {arms.map((coat, side) => (
        <g transform={`translate(${side === 0 ? 536 : 664} 62) scale(${side === 0 ? 1 : -1} 1)`}>
          <path class="timber" d="M-2-6h4v62h-4z" />
          <g transform="translate(2 0) skewY(4) scale(.44 .4)">
            <Coat arms={coat} />
          </g>
        </g>
      ))}
    </g>
  );
}

function Pavilion({ x, arms }: { x: number; arms: Arms }) {
  const [field, trim] = liveryOf(arms);
  return (
    <g transform={`translate(${x} 304)`}>
      <path fill={field} d="M-54-72h108l10 72q-64 8-128 0z" />
      <path fill={trim} d="M-38-72h16l-4 75-19-1zM38-72h-16l4 75 19-1z" />
      <path class="gloom" d="M0-64q4 44 18 68h-36q14-24 18-68z" />
      <path class="timber" d="M-1-160h2v30h-2z" />
      <path
        fill={field}
        d={`M1-160l34 6-34 8zM0-136q18 38 60 58${repeat(6, () => 'v6q-10 12-20 0v-6')}q42-20 60-58z`}
      />
      <path
        fill={trim}
        d="M0-136q-12 38-40 58v6q10 12 20 0v-6q14-22 20-58q6 36 20 58v6q10 12 20 0v-6q-28-20-40-58z"
      />
      <path class="gilding" d="M-60-78h120" />
    </g>
  );
}

/** The barrier that keeps the horses apart. */
export function Tilt() {
  return (
    <g class="tilt">
      <path class="timber" d={repeat(9, (post) => `M${196 + post * 100} 344l4-7 4 7v58h-8z`)} />
      <path class="canvas" d={`M200 352h800${repeat(32, () => 'v18l-12.5 10-12.5-10v-18')}z`} />
      <path class="stripe" d={repeat(16, (flag) => `M${200 + flag * 50} 352h25v18l-12.5 10-12.5-10z`)} />
      <path class="timber" d="M192 347h816v7H192z" />
    </g>
  );
}
