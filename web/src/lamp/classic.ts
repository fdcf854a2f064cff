// The entry of `pull-lamp.classic.js`.

import { publish } from '../global.js';
import { getTheme, PullLampElement, setTheme } from './index.js';

publish({ PullLampElement, getTheme, setTheme });
