import type { World as EngineWorld } from '#generated/rope.js';
import { Watchers } from './watchers.js';

/** The engine's lists of ids. */
const LISTS = ['ropes', 'bodies', 'obstacles', 'ties', 'winches', 'sliders', 'broken'] as const;

type Kind<T> = new (home: Home, id: number) => T;

/**
 * What a world shares with the handles of the things in it. The engine knows those by their ids.
 * @internal
 */
export class Home {
  engine: EngineWorld;
  readonly watchers = new Watchers();
  /** By id, so that a thing has the same handle each time. Snapshots share it, so it only grows. */
  handles = new Map<number, object>();
  #kept = 0;

  constructor(engine: EngineWorld) {
    this.engine = engine;
  }

  /** The engine's world, which is about to be changed. */
  get changing(): EngineWorld {
    this.watchers.tell();
    return this.engine;
  }

  handle<T extends object>(kind: Kind<T>, id: number): T {
    if (!this.handles.has(id)) {
      this.#forgetWhatIsGone();
      this.handles.set(id, new kind(this, id));
    }
    return this.handles.get(id) as T;
  }

  list<T extends object>(kind: Kind<T>, name: (typeof LISTS)[number]): T[] {
    return Array.from(this.engine.ids(LISTS.indexOf(name)), (id) => this.handle(kind, id));
  }

  /** Takes back the `handles` that it had when a snapshot was taken. */
  recall(handles: Map<number, object>): void {
    if (handles === this.handles) return;
    for (const [id, handle] of handles) if (!this.handles.has(id)) this.handles.set(id, handle);
  }

  /** It does so each time that they have doubled, and so costs little for each handle. */
  #forgetWhatIsGone(): void {
    if (this.handles.size < 2 * this.#kept + 64) return;
    const ids = new Set(LISTS.flatMap((_, list) => [...this.engine.ids(list)]));
    const left = [...this.handles].filter(([id]) => ids.has(id));
    if (left.length < this.handles.size) this.handles = new Map(left);
    this.#kept = left.length;
  }
}
