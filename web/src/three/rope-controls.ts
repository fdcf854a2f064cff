import { type Camera, Controls, Plane, Raycaster, Vector2, Vector3 } from 'three';
import { wrongType } from '../arguments.js';
import type { Rope, World } from '../rope/3d/index.js';
import { type Found, type Hold, pick } from './picking.js';

export interface RopeControlsEventMap {
  dragstart: Hold;
  drag: Hold;
  dragend: Hold;
}

/** What a pointer has, the plane that it moves that in, and the way from the pointer to it. */
interface Drag {
  hold: Hold;
  plane: Plane;
  offset: Vector3;
}

/**
 * Lets a mouse, a pen and each finger drag the ropes and bodies of a world, or a rope that is alone.
 * `OrbitControls` on the same canvas gets only the presses that take hold of nothing.
 */
export class RopeControls extends Controls<RopeControlsEventMap> {
  /** How far a mouse or a pen may miss, in CSS pixels. A finger may miss by twice that. */
  reach = 12;
  /** It drags only what is on one of these layers, and only obstacles on those hide anything. */
  mask = 0xffffffff;
  #source: World | Rope;
  #camera: Camera;
  #drags = new Map<number, Drag>();
  #raycaster = new Raycaster();
  #listening?: AbortController;

  constructor(source: World | Rope, camera: Camera, domElement: HTMLElement | null = null) {
    if (typeof source?.step !== 'function' || source.gravity.length !== 3) {
      throw wrongType('source', "a World or a Rope from 'tugline/3d'", source);
    }
    super(camera, domElement);
    this.#source = source;
    this.#camera = camera;
    if (domElement) this.connect(domElement);
  }

  override connect(element: HTMLElement): void {
    this.disconnect();
    this.domElement = element;
    this.#listening = new AbortController();
    // These come before those of other controls, whichever were made first.
    const options = { capture: true, signal: this.#listening.signal };
    element.addEventListener('pointerdown', (event) => this.#press(event), options);
    element.addEventListener('pointermove', (event) => this.#move(event), options);
    for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
      element.addEventListener(
        type,
        (event) => this.#drop(event.pointerId) && event.stopImmediatePropagation(),
        options,
      );
    }
    const { touchAction, cursor } = element.style;
    options.signal.addEventListener('abort', () =>
      Object.assign(element.style, { touchAction, cursor }),
    );
    element.style.touchAction = 'none';
  }

  /** Lets go of all that it holds, and stops listening. */
  override disconnect(): void {
    for (const pointer of this.#drags.keys()) this.#drop(pointer);
    this.#listening?.abort();
  }

  override dispose(): void {
    this.disconnect();
  }

  #press(event: PointerEvent): void {
    const found = event.button === 0 ? this.#find(event) : undefined;
    if (!found) return;
    event.stopImmediatePropagation();
    const { hold, at } = found;
    if ([...this.#drags.values()].some((it) => it.hold.thing === hold.thing)) return;
    const plane = new Plane().setFromNormalAndCoplanarPoint(
      this.#camera.getWorldDirection(new Vector3()),
      at,
    );
    const under = this.#aim(event).ray.intersectPlane(plane, new Vector3()) ?? at;
    this.#drags.set(event.pointerId, { hold, plane, offset: at.clone().sub(under) });
    this.domElement?.setPointerCapture(event.pointerId);
    this.#show('grabbing');
    pull(hold, at);
    this.dispatchEvent({ type: 'dragstart', ...hold });
  }

  #move(event: PointerEvent): void {
    const drag = this.#drags.get(event.pointerId);
    if (!drag) {
      if (!event.buttons) this.#show(this.#find(event) ? 'grab' : '');
      return;
    }
    event.stopImmediatePropagation();
    const to = this.#aim(event).ray.intersectPlane(drag.plane, new Vector3());
    if (!this.enabled || !this.#isThere(drag.hold)) {
      this.#drop(event.pointerId);
    } else if (to) {
      pull(drag.hold, to.add(drag.offset));
      this.dispatchEvent({ type: 'drag', ...drag.hold });
    }
  }

  /** Tells whether that `pointer` held anything. */
  #drop(pointer: number): boolean {
    const drag = this.#drags.get(pointer);
    if (!drag) return false;
    this.#drags.delete(pointer);
    // After a cut, the hand may be on the far part.
    const { hold } = drag;
    if (this.#isThere(hold)) hold.thing.release();
    else if (!this.#drags.size && 'ropes' in this.#source && !this.#source.freed) {
      for (const rope of this.#source.ropes) rope.release();
    }
    this.#show('');
    this.dispatchEvent({ type: 'dragend', ...hold });
    return true;
  }

  /** Whether what is held has been neither removed nor cut off. */
  #isThere(hold: Hold): boolean {
    const source = this.#source;
    if (source.freed) return false;
    const all: unknown[] = 'ropes' in source ? [...source.ropes, ...source.bodies] : [source];
    return all.includes(hold.thing) && !('index' in hold && hold.index > hold.thing.links);
  }

  #find(event: PointerEvent): Found | undefined {
    if (!this.enabled || this.#source.freed) return undefined;
    const pixels = this.reach * (event.pointerType === 'touch' ? 2 : 1);
    const beside = this.#aim(event, pixels).ray.clone();
    const { ray } = this.#aim(event);
    const reach = (depth: number): number => beside.distanceToPoint(ray.at(depth, new Vector3()));
    return pick(this.#source, ray, this.mask, (depth) => Math.max(reach(depth), 1e-12));
  }

  /** Points the raycaster through the pointer, or so many pixels `aside`. */
  #aim({ clientX, clientY }: PointerEvent, aside = 0): Raycaster {
    const { left, top, width, height } = (this.domElement as HTMLElement).getBoundingClientRect();
    const through = new Vector2(
      (2 * (clientX + aside - left)) / width - 1,
      1 - (2 * (clientY - top)) / height,
    );
    this.#raycaster.setFromCamera(through, this.#camera);
    return this.#raycaster;
  }

  #show(cursor: string): void {
    if (this.domElement) this.domElement.style.cursor = cursor;
  }
}

function pull(hold: Hold, { x, y, z }: Vector3): void {
  if ('index' in hold) hold.thing.grab(hold.index, x, y, z);
  else hold.thing.grab(hold.place, x, y, z);
}
