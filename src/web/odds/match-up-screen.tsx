import { useEffect, useMemo, useState } from 'preact/hooks';
import { bySide, SIDES, type Pair } from '../../rules/joust.ts';
import type { Knight } from '../../rules/knight.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { begin } from '../archive/archive.ts';
import { cellsOfKnight, checkHouse, checkSheet, isBlank } from '../knights/cells.ts';
import { checkRows, draftOf, knightsIn } from '../knights/draft.ts';
import { exampleOf } from '../knights/example.ts';
import { HouseRules } from '../knights/house-rules.tsx';
import { useLibrary } from '../knights/library.tsx';
import { chosenRules, RulePicker, ruleSetOr } from '../knights/rule-picker.tsx';
import { copy } from '../shell/files.tsx';
import { Fold } from '../shell/fold.tsx';
import { attempt } from '../shell/notices.tsx';
import { go, hrefOf, type Route } from '../shell/route.ts';
import { Trouble, useTitle } from '../shell/screen.tsx';
import { useTask } from '../shell/use-task.ts';
import { Analysis, useOdds } from './analysis.tsx';
import { HeatMap } from './heat-map.tsx';
import { forLink, formatMatchUp, parseMatchUp, type MatchUp } from './match-up.ts';
import { Sheet } from './sheet.tsx';
import { Versus } from './versus.tsx';
import type { Meeting } from './worker.ts';
import './odds.css';

/** Some browsers refuse to rewrite the address more often. */
const ADDRESS_DELAY_MS = 300;

/** The game master's own field, once there is one. */
async function fieldOf(rules: RuleSet): Promise<readonly Knight[]> {
  const own = knightsIn(checkRows(draftOf(rules).knights, rules));
  return own.length >= 2 ? own : (await exampleOf(rules)).knights;
}

/** A quick joust, or with `odds` as its route, the same match-up with all its figures. */
export function MatchUpScreen({ route }: { route: Route }) {
  const { value, error } = useTask(async () => {
    const linked = parseMatchUp(location.hash);
    const rules = linked?.rules ?? ruleSetOr(chosenRules.get());
    const field = await fieldOf(rules);
    const knights = bySide((side) => forLink(rules, cellsOfKnight(rules, field[side]!)));
    const usual = { rules, house: draftOf(rules).house, knights, knockout: false };
    return { field, start: linked && !linked.knights.every(isBlank) ? linked : usual };
  }, [route]);
  useTitle(route[0] === 'odds' ? 'Odds' : 'Quick joust');
  if (error) return <Trouble>{error.message}</Trouble>;
  return value && <Editor key={value} screen={route[0]!} {...value} />;
}

function Editor({ screen, start, field }: { screen: string; start: MatchUp; field: readonly Knight[] }) {
  const [matchUp, setMatchUp] = useState(start);
  const [played, setPlayed] = useState<Pair<boolean>>([false, false]);
  const { rules } = matchUp;
  const library = useLibrary(rules);
  const stable = useMemo(
    () => [...field.map((knight) => cellsOfKnight(rules, knight)), ...library],
    [library],
  );
  const change = (changes: Partial<MatchUp>) => setMatchUp({ ...matchUp, ...changes });
  const link = formatMatchUp(matchUp, screen);
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  useEffect(() => {
    const here = location.hash;
    const rewrite = () => matchUp !== start && location.hash === here && history.replaceState(null, '', link);
    const timer = setTimeout(rewrite, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [link]);

  const house = useMemo(() => checkHouse(matchUp.house, rules), [matchUp.house]);
  const sheets = bySide((side) => checkSheet(matchUp.knights[side], rules, { midTourney: true }));
  const game = house.value && { rules: rules.name, houseRules: house.value };
  const meeting = useMemo((): Meeting | undefined => {
    const [a, b] = bySide((side) => sheets[side].value);
    return game && a && b && { game, knights: [a, b], knockout: matchUp.knockout };
  }, [link]);
  const odds = useOdds(meeting);

  const ride = attempt(async ({ game, knights }: Meeting) => {
    const play = SIDES.filter((side) => played[side]);
    const { id, touched } = await begin({ roster: { ...game, knights }, joust: [0, 1], play }, [
      { do: 'ride' },
    ]);
    go('tourney', id, 'lists', ...touched.slice(0, 1));
  });
  return (
    <>
      <div class="row spread">
        <h1>{screen === 'odds' ? 'Odds' : 'Quick joust'}</h1>
        <RulePicker
          rules={rules}
          onPick={(picked) => (location.hash = `${hrefOf(screen)}?rules=${picked.name}`)}
        />
      </div>
      <Versus knights={matchUp.knights} odds={odds}>
        <button
          class={screen === 'odds' ? '' : 'primary large'}
          disabled={!meeting}
          onClick={() => ride(meeting!)}
        >
          Ride this joust
        </button>
        {screen === 'odds' ? (
          <button onClick={attempt(() => copy(new URL(link, location.href).href))}>Copy a link</button>
        ) : (
          <a href={formatMatchUp(matchUp)}>All the odds</a>
        )}
      </Versus>
      {!meeting && <Trouble>{[house, ...sheets].flatMap(({ faults }) => faults)[0]?.message}</Trouble>}
      <div class="columns">
        {SIDES.map((side) => (
          <Sheet
            {...{ rules, side, stable }}
            cells={matchUp.knights[side]}
            checked={sheets[side]}
            onChange={(cells) =>
              change({ knights: bySide((each) => (each === side ? cells : matchUp.knights[each])) })
            }
          >
            <label class="switch">
              <input
                type="checkbox"
                role="switch"
                checked={played[side]}
                onChange={() => setPlayed(bySide((each) => played[each] !== (each === side)))}
              />
              <span>A player rolls and chooses</span>
            </label>
          </Sheet>
        ))}
      </div>
      <Fold summary="House rules">
        <HouseRules rules={rules} house={matchUp.house} onChange={(house) => change({ house })} />
      </Fold>
      {screen === 'odds' && (
        <label class="switch">
          <input
            type="checkbox"
            role="switch"
            checked={matchUp.knockout}
            onChange={() => change({ knockout: !matchUp.knockout })}
          />
          <span>Reckon it as a knockout joust, where a draw rides on</span>
        </label>
      )}
      {screen === 'odds' && meeting && <Analysis meeting={meeting} odds={odds} />}
      {screen === 'odds' && game && <HeatMap roster={{ ...game, knights: field }} />}
    </>
  );
}
