/** Settings for the custom-elements manifest, which describes the module that users load. */
export default {
  globs: ['web/src/element/pull-cord-element.ts', 'web/src/element/attributes.ts'],
  outdir: 'dist',
  packagejson: false,
  quiet: true,
  plugins: [
    {
      name: 'as-published',
      packageLinkPhase({ customElementsManifest: { modules } }) {
        modules.splice(
          0,
          2,
          modules.find(({ path }) => path.endsWith('pull-cord-element.ts')),
        );
        const [module] = modules;
        const element = module.declarations.find((declaration) => declaration.tagName);
        const declaration = { name: element.name };
        element.members = element.members.filter((member) => member.privacy !== 'private');
        for (const member of element.members) member.inheritedFrom = undefined;
        element.attributes = element.attributes.filter(({ name }) => name !== 'tabindex');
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
