/**
 * Makes it an error to assign to any property of a class that can only be read. JavaScript would
 * ignore that outside strict mode, as in a plain `<script>` or the console.
 * @internal
 */
export function refuseAssignments({ prototype }: { prototype: object }): void {
  for (const [name, { get, set }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (!get || set) continue;
    Object.defineProperty(prototype, name, {
      set() {
        throw new TypeError(`${name} can be read, but not set`);
      },
    });
  }
}
