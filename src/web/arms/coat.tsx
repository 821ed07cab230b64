import { useId } from 'preact/hooks';
import { COUNTERCHANGED, type Arms, type Paint, type Tincture } from '../../muster/arms.ts';
import { FIGURES } from './charges.ts';
import { BANDS, PARTS, placesFor } from './partitions.ts';

export const HUES: Record<Tincture, string> = {
  or: '#edb933',
  argent: '#f5f2e9',
  gules: '#bd2429',
  azure: '#2356ab',
  vert: '#1f7a45',
  sable: '#26242b',
  purpure: '#74348a',
};

/** Arms on a cloth of 100 by 120, to be cut to a shield, a banner or a caparison. */
export function Coat({ arms }: { arms: Arms }) {
  const id = useId();
  const { field, division, ordinary, charge } = arms;
  const counterchanged = [ordinary, charge].some((device) => device?.paint === COUNTERCHANGED);
  return (
    <>
      <rect width="100" height="120" fill={HUES[field]} />
      {division && <path d={PARTS[division.shape]} fill={HUES[division.paint]} />}
      <Devices arms={arms} ground={field} counter={division?.paint ?? field} />
      {division && counterchanged && (
        <g clip-path={`url(#${id})`}>
          <clipPath id={id}>
            <path d={PARTS[division.shape]} />
          </clipPath>
          <rect width="100" height="120" fill={HUES[division.paint]} />
          <Devices arms={arms} ground={division.paint} counter={field} />
        </g>
      )}
    </>
  );
}

function Devices({ arms, ground, counter }: { arms: Arms; ground: Tincture; counter: Tincture }) {
  const { ordinary, charge } = arms;
  const hue = (paint: Paint) => HUES[paint === COUNTERCHANGED ? counter : paint];
  const { whole, half, lines } = charge ? FIGURES[charge.shape] : {};
  return (
    <>
      {ordinary && <path d={BANDS[ordinary.shape]} fill={hue(ordinary.paint)} />}
      {charge &&
        placesFor(charge.count, ordinary?.shape).map(([x, y, size]) => (
          <g transform={`translate(${x} ${y}) scale(${size})`} fill={hue(charge.paint)}>
            {whole && <path d={whole} />}
            {half && <path d={half} />}
            {half && <path d={half} transform="scale(-1 1)" />}
            {lines && (
              <path d={lines} fill="none" stroke={HUES[ground]} stroke-width="2" stroke-linecap="round" />
            )}
          </g>
        ))}
    </>
  );
}

/** The two chief tinctures, for a plume, a lance or a pennon. */
export function liveryOf({ field, division, ordinary, charge }: Arms): [string, string] {
  const paints = [charge?.paint, division?.paint, ordinary?.paint];
  const second = paints.find((paint) => paint !== undefined && paint !== COUNTERCHANGED);
  return [HUES[field], HUES[second ?? (field === 'argent' ? 'sable' : 'argent')]];
}
