// The entry of `pull-cord.classic.js`.

import { publish } from '../global.js';
import { getTheme, PullCordElement, setTheme } from './index.js';

publish({ PullCordElement, getTheme, setTheme });
