import 'tugline';
import { addCopyButton } from './copy.js';

for (const pre of document.querySelectorAll('pre')) addCopyButton(pre);
