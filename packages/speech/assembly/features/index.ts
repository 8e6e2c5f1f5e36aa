import { clearFrame, loadFrame } from './frame';
import { measureMel, placeBands } from './mel';
import { clearPitch, searchPitch } from './pitch';
import { placeEnvelope, predict } from './prediction';

export { input } from './frame';
export { melPower } from './mel';
export { pitch } from './pitch';
export { envelopePower, excitationPower } from './prediction';

/** Forgets past samples. `warp` stretches the frequency axis, as a longer or shorter vocal tract would. */
export function restart(warp: f32): void {
  clearFrame();
  clearPitch();
  placeBands(warp);
  placeEnvelope(warp);
}

export function analyse(): void {
  loadFrame();
  measureMel();
  predict();
  searchPitch();
}
