import type { ComponentChildren } from 'preact';
import type { Arms } from '../../../muster/arms.ts';
import { Shield } from '../../arms/arms.tsx';
import { liveryOf } from '../../arms/coat.tsx';

interface Dressed {
  readonly arms: Arms;
}

/** In the saddle, with a lance. */
export function Horseman({ arms }: Dressed) {
  return (
    <g class="horseman" transform="translate(0 -138)">
      <path class="steel" d="M-10-6q14-8 24 2l17 24q3 6 1 12l-1 26 17 9-2 4h-27l-2-36L-8 10z" />
      <circle class="steel" cx="25" cy="25" r="6.5" />
      <path class="gilt" d="M19 63l-10-1-3-4-2 5-4 2 5 2 2 4 3-4 9-1z" />
      <Trunk arms={arms}>
        <g transform="translate(8 -30)">
          <Lance arms={arms} />
        </g>
      </Trunk>
    </g>
  );
}

/** On foot with a sword, or on the way to the ground. */
export function Footman({ arms }: Dressed) {
  const [field, trim] = liveryOf(arms);
  return (
    <g class="footman">
      <g transform="translate(0 -74)">
        <Limb kind="back" />
        <Limb kind="front" />
        <path fill={field} d="M-14-4h28l9 34q-10 6-20 2l-3-12-3 12q-11 4-21-2z" />
        <path fill={trim} d="M-23 25q10 5 21 2l-1 5q-11 4-21-2zM22 25q-10 5-20 2l1 5q10 4 20-2z" />
        <Trunk arms={arms}>
          <g transform="translate(4 -44)">
            <g class="sword-arm">
              <path class="steel" d="M-4-6l36 1v10l-36 2z" />
              <path class="steel" d="M31-10v-62l4-9 4 9v62z" />
              <path class="gilt" d="M22-13h26v5h-10v18q3 6-3 7q-6-1-3-7v-18h-10z" />
              <circle class="steel" cx="35" cy="0" r="6" />
            </g>
          </g>
        </Trunk>
      </g>
    </g>
  );
}

function Limb({ kind }: { kind: string }) {
  return (
    <g class={`thigh ${kind}`}>
      <path class="steel" d="M-9 0h18l-3 38h-12z" />
      <g transform="translate(0 38)">
        <g class="shin">
          <path class="steel" d="M-6 0h12l-1 27 15 7v3h-26q2-10-1-24z" />
          <circle class="steel" r="6.5" cx="1" />
        </g>
      </g>
    </g>
  );
}

/** From the waist up. The weapon goes in `children`, on the far side. */
function Trunk({ arms, children }: Dressed & { children: ComponentChildren }) {
  const [field, trim] = liveryOf(arms);
  return (
    <g class="trunk">
      {children}
      <g transform="translate(-6 -80)">
        <g class="mantling">
          <path fill={trim} d="M0 2C-12 16-24 26-40 30q8 5 16 2q-2 8-9 13q16 0 24-14l8-8z" />
          <path fill={field} d="M2-3C-14-2-24 14-44 12q5 8 16 7q-3 6-9 9q22 2 37-16z" />
        </g>
      </g>
      <path fill={field} d="M-14 3C-11-14-20-32-15-47q6-10 19-9q16 3 17 20q-1 18-6 39z" />
      <path class="leather" d="M-14-7l31 2-1 6-30-1z" />
      <g transform="translate(3 -84)">
        <g class="plume">
          <path fill={field} d="M0 2C2-14-8-24-26-18q5 2 6 5q-7 0-11 6q8-1 11 2q10-3 20 7z" />
          <path fill={trim} d="M1 2C12-14 6-36-18-35q5 3 6 7q-6-1-11 3C-8-24-2-12 1 2z" />
        </g>
      </g>
      <path class="steel" d="M-10-54l-1-21q3-10 14-10t15 9l3 14-3 12q-14 3-28-4z" />
      <path class="shade" d="M-10-54l-1-21q2-7 8-9q-4 14-1 33z" />
      <path class="ink" d="M4-72l15-1 1 4-16 0z" />
      <path class="line" d="M10-62v1M14-62v1M10-57v1M14-57v1" />
      <path fill={trim} d="M-12-79q15-7 29-2l1 4q-15-4-30 3z" />
      <path class="steel" d="M-13-38l-3 18q1 6 7 6l20-3-1-10-13 1 2-12z" />
      <path class="steel" d="M-16-38q-1-15 12-15t11 15q-11-4-23 0z" />
      <g transform="translate(17 -52)">
        <g class="shield">
          <g transform="translate(-20 0) scale(.4)" stroke="none">
            <Shield arms={arms} />
          </g>
        </g>
      </g>
    </g>
  );
}

const STRIPES = [44, 72, 100, 128, 156, 184].map((x) => `M${x} 3.5l8-7h13l-8 7z`);

function Lance({ arms }: Dressed) {
  const [field, trim] = liveryOf(arms);
  return (
    <g class="lance">
      <g class="lance-head">
        <g transform="translate(178 -3)">
          <g class="pennon">
            <path fill={field} d="M0 0h28q-6-20-2-52q-8 12-12 26q-4-10-10-22q0 26-4 48z" />
            <path fill={trim} d="M14 0h14q-6-20-2-52q-8 12-12 26z" />
          </g>
        </g>
        <path fill={field} d="M90-4l122 1v6l-122 1z" />
        <path fill={trim} stroke="none" d={STRIPES.slice(2).join('')} />
        <path class="steel" d="M210-3l11-4-2 5 5 2-5 2 2 5-11-4z" />
      </g>
      <path fill={field} d="M-46-2l30-3 46-1 66 2-7 3 11 2-9 3-61 2-46-1-30-3z" />
      <path fill={trim} stroke="none" d={STRIPES.slice(0, 2).join('')} />
      <path class="steel" d="M26-13q6 8 18 9v8q-12 1-18 9z" />
    </g>
  );
}
