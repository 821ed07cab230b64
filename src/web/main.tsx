import { render } from 'preact';
import './style/index.css';
import './shell/shell.css';
import { App } from './app.tsx';
import { restoreTheme } from './shell/masthead.tsx';

restoreTheme();
render(<App />, document.getElementById('page')!);
