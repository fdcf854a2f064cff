import type { Row } from './race.js';

const [LEFT, DECADE, BAR] = [110, 130, 20];

/** An SVG of the time that each engine takes to hold a rope to 1% stretch, on a log scale. */
export function chart(groups: [title: string, rows: Row[]][]): string {
  const marks: string[] = [];
  let y = 44;
  for (const [title, rows] of groups) {
    marks.push(`<text x="12" y="${y + 14}" font-weight="600">${title}</text>`);
    y += BAR;
    for (const {
      engine,
      role,
      time: { mean: micros },
    } of rows) {
      const width = (Math.log10(micros) * DECADE).toFixed(1);
      marks.push(
        `<text x="${LEFT - 8}" y="${y + 12}" text-anchor="end">${engine}</text>`,
        `<rect x="${LEFT}" y="${y}" width="${width}" height="15" rx="3" fill="${role === 'ours' ? '#d98e1f' : '#a9adbf'}"/>`,
        `<text x="${LEFT + 6 + +width}" y="${y + 12}">${micros.toFixed(micros < 100 ? 1 : 0)}</text>`,
      );
      y += BAR;
    }
    y += 6;
  }
  const title = 'Microseconds a frame in wasm, with stretch of 1% or less (log scale)';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 ${y + 6}" font-family="system-ui, sans-serif" font-size="13" fill="#262117">
<title>${title}</title>
<rect width="100%" height="100%" rx="10" fill="#faf5ea"/>
<text x="12" y="26" font-size="15">${title}</text>
${marks.join('\n')}
</svg>
`;
}
