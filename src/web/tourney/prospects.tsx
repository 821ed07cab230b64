import { HeatMap } from '../odds/heat-map.tsx';
import { WholeForecast } from './forecast.tsx';
import type { Table } from './table.ts';

export function Prospects(table: Table) {
  const { rules, houseRules, knights, over } = table.view;
  if (knights.some(({ sheet }) => !sheet))
    return (
      <p class="notice">The odds would give the sheets away, so they are hidden with the other secrets.</p>
    );
  // The heat map calls a knight by their alias, which an unmasked knight has done with.
  const field = knights
    .filter(({ out }) => !out)
    .map(({ sheet, masked }) => ({ ...sheet!, ...(!masked && { alias: '' }) }));
  return (
    <>
      {!over && <WholeForecast {...table} />}
      <HeatMap roster={{ rules, houseRules, knights: field }} />
    </>
  );
}
