import { hrefOf } from './route.ts';

const THEME = 'tiltyard.theme';
const PLACES = [
  ['new', 'New tourney'],
  ['odds', 'Odds'],
] as const;

const page = document.documentElement.dataset;

export function restoreTheme(): void {
  const theme = localStorage.getItem(THEME);
  if (theme) page.theme = theme;
}

function switchTheme(): void {
  const dark = page.theme ? page.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  page.theme = dark ? 'light' : 'dark';
  localStorage.setItem(THEME, page.theme);
}

export function Masthead({ screen }: { screen: string | undefined }) {
  return (
    <header class="masthead">
      <a class="wordmark" href={hrefOf()}>
        Tiltyard
      </a>
      <nav class="row" aria-label="Tiltyard">
        {PLACES.map(([place, label]) => (
          <a href={hrefOf(place)} aria-current={screen === place ? 'page' : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <button class="quiet small theme" aria-label="Switch between light and dark" onClick={switchTheme}>
        <svg viewBox="-10 -10 20 20" aria-hidden="true">
          <circle r="8" fill="none" stroke="currentColor" stroke-width="2" />
          <path d="M0-8a8 8 0 0 1 0 16z" fill="currentColor" />
        </svg>
      </button>
    </header>
  );
}
