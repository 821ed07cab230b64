import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import type { Arms } from '../../../muster/arms.ts';
import { Coat, liveryOf } from '../../arms/coat.tsx';

// Every figure faces right, and stands on its origin.
const HIND_HEM = 'M-113-47q12 9 24 1q12 8 24 0q12 7 24-1q11 5 22-3';
const FORE_HEM = 'M20-50q9 8 19 3q10 7 20 0q10 6 19-1q9 4 18-4';
const HIND_CLOTH = `${HIND_HEM}C-14-75-10-105-12-131C-40-144-84-146-96-114C-103-92-103-70-113-47z`;
const FORE_CLOTH = `${FORE_HEM}C94-72 105-96 98-122C80-140 45-142 18-134C14-105 16-75 20-50z`;
const NECK_HEM = 'M24-137q5 13 16 8q7 12 18 5q9 10 19 2q11 7 22-2';

/** The rider goes in `children`, so as to move with the horse. */
export function Horse({ arms, children }: { arms: Arms; children: ComponentChildren }) {
  const [field, trim] = liveryOf(arms);
  return (
    <g class="horse">
      <Leg x={-52} kind="hind far" />
      <Leg x={50} kind="fore far" />
      <Leg x={-74} kind="hind" />
      <Leg x={70} kind="fore" />
      <g transform="translate(-90 -124)">
        <path
          class="tail mane"
          d="M2 0C-16-18-42-8-42 18C-42 38-46 50-56 60q14 0 22-12q-1 12-7 20q19-8 23-34C-16 16-12 8 2 10z"
        />
      </g>
      <path class="hide" d="M-40-128h90v56q-45 14-90-2z" />
      <Cloth
        arms={arms}
        cut={HIND_CLOTH}
        place="translate(-113 -147) scale(1.04 .92)"
        hem={HIND_HEM}
        folds="M-84-96q-6 24-5 48M-40-90q2 22-1 42"
      />
      <Cloth
        arms={arms}
        cut={FORE_CLOTH}
        place="translate(15 -139) scale(.87 .82)"
        hem={FORE_HEM}
        folds="M40-84q-2 18-1 36M80-88q1 20-2 38"
      />
      <g transform="translate(62 -128)">
        <g class="neck">
          <g transform="translate(-62 128)">
            <path class="mane" d="M100-197C74-214 46-198 40-178l-10 4 5 5-12 12 6 1-9 17 20 6z" />
            <path fill={field} d={`${NECK_HEM}C97-138 101-152 110-162L103-196C68-206 44-176 24-137z`} />
            <Hem d={NECK_HEM} trim={trim} />
            <path class="hide" d="M97-195q-5-12-1-21q9 6 11 18z" />
            <path
              class="hide"
              d="M95-190q10-12 24-4C130-182 140-164 151-149q5 10-4 15q-9 4-15-3q-6-10-14-15C98-152 88-172 95-190z"
            />
            <path class="steel" d="M104-197q9-2 16 2C131-183 141-165 150-152l-8 4q-10-16-19-21q3-13-11-14z" />
            <path class="steel" d="M123-190l16-9-10 17z" />
            <circle class="ink" cx="116" cy="-176" r="2.4" />
            <path class="line" d="M146-142l-2-2M101-188q8 30 34 44l7-6" />
            <Hem d="M134-143C108-126 66-138 32-158" trim={trim} />
          </g>
        </g>
      </g>
      <path
        class="leather"
        d="M-19-126h42v34q-21 9-42 0zM-30-160q9-3 10 6q2 16 20 16t22-18q5-6 10-1l-4 29q-28 8-54 0z"
      />
      {children}
    </g>
  );
}

function Leg({ x, kind }: { x: number; kind: string }) {
  const hind = kind.startsWith('hind');
  return (
    <g transform={`translate(${x} -88)`}>
      <g class={`leg ${kind}`}>
        <g transform={`translate(${hind ? -8 : 0} 47)`}>
          <g class="cannon">
            <path class="hide" d="M-6-3h12q-3 14-1 25l5 11h-19q0-7 3-11q2-12 0-25z" />
            <path class="hoof" d="M-8 32h17l5 9h-23z" />
          </g>
        </g>
        <path
          class="hide"
          d={
            hind
              ? 'M-17-8h34q-1 26-16 46q0 14-9 15q-10-2-7-15q3-20-2-46z'
              : 'M-12-8h25q-1 26-6 46q2 14-7 15q-8-1-6-15z'
          }
        />
      </g>
    </g>
  );
}

function Cloth({
  arms,
  cut,
  place,
  hem,
  folds,
}: { arms: Arms } & Record<'cut' | 'place' | 'hem' | 'folds', string>) {
  const id = useId();
  return (
    <g class="cloth">
      <clipPath id={id}>
        <path d={cut} />
      </clipPath>
      <g clip-path={`url(#${id})`} stroke="none">
        <g transform={place}>
          <Coat arms={arms} />
        </g>
      </g>
      <path class="fold" d={folds} />
      <path class="line" d={cut} />
      <Hem d={hem} trim={liveryOf(arms)[1]} />
    </g>
  );
}

function Hem({ d, trim }: { d: string; trim: string }) {
  return (
    <g fill="none">
      <path d={d} stroke-width="7.5" />
      <path d={d} stroke-width="4.5" stroke={trim} />
    </g>
  );
}
