/** Settings for the custom-elements manifest, which describes the module that users load. */
export default {
  globs: ['web/src/element/pull-cord-element.ts'],
  outdir: 'dist',
  packagejson: false,
  quiet: true,
  plugins: [
    {
      name: 'as-published',
      packageLinkPhase({ customElementsManifest: { modules } }) {
        const [module] = modules;
        const element = module.declarations.find((declaration) => declaration.tagName);
        const declaration = { name: element.name };
        element.members = element.members.filter((member) => member.privacy !== 'private');
        element.superclass = { name: 'HTMLElement' };
        module.path = 'dist/pull-cord.js';
        module.declarations = [element];
        module.exports = [
          { kind: 'js', name: element.name, declaration },
          { kind: 'custom-element-definition', name: element.tagName, declaration },
        ];
      },
    },
  ],
};
