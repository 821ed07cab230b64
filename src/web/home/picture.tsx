import { Scene } from '../lists/scene/scene.tsx';
import { OUTSET } from '../lists/tableau.ts';

export function Picture() {
  return <Scene knights={[{ name: 'Ser Leofric Dane' }, { name: 'Ser Jory Blackwood' }]} tableau={OUTSET} />;
}
