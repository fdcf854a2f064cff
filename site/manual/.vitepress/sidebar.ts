import type { DefaultTheme } from 'vitepress';

/** Each group's pages, by their file's name. */
const GROUPS: Record<string, Record<string, string>> = {
  Start: {
    '': 'What Tugline is',
    'start-web': 'On a web page',
    'start-2d': 'In a 2D game',
    'start-3d': 'In a 3D scene',
    install: 'Install',
    troubleshooting: 'When something looks wrong',
  },
  'Web pages': {
    'login-form': 'Light a login form',
    fan: 'Make a three-speed fan',
    theming: 'Switch dark mode',
    'theme-menu': 'Add a theme menu',
    placing: 'Place and style a cord',
    frameworks: 'Use a framework',
    sites: 'Use a site generator',
  },
  'Games and scenes': {
    tuning: 'Choose links and substeps',
    games: 'Add game mechanics',
    canvas: 'Draw on a canvas',
    recipes: 'Use PixiJS or planck.js',
    rapier: 'Use Rapier',
    '3d': 'Work in 3D',
    rust: 'Use Rust',
  },
  Reference: {
    element: '&lt;pull-cord>',
    lamp: '&lt;pull-lamp>',
    javascript: 'Rope',
    world: 'World',
    CHANGELOG: 'Changelog',
  },
  'JavaScript API': {
    'api/': 'All modules',
    'api/tugline': 'tugline',
    'api/tugline.lamp': 'tugline/lamp',
    'api/tugline.rope': 'tugline/rope',
    'api/tugline.canvas': 'tugline/canvas',
    'api/tugline.rapier': 'tugline/rapier',
    'api/tugline.3d': 'tugline/3d',
    'api/tugline.three': 'tugline/three',
  },
  'How it works': {
    solver: 'The solver',
    accuracy: 'Accuracy',
    benchmarks: 'Benchmarks',
    architecture: 'Architecture',
    CONTRIBUTING: 'Contributing',
  },
};

export const SIDEBAR: DefaultTheme.SidebarItem[] = Object.entries(GROUPS).map(([text, pages]) => ({
  text,
  items: Object.entries(pages).map(([page, text]) => ({ text, link: `/${page}` })),
}));
