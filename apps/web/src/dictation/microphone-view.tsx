import type { JSX } from 'react';
import { useStore } from '../store.ts';
import type { Microphone } from './microphone.ts';

const METER_BARS = 14;
const METER_RANGE_DB = 56;

export function LevelMeter({ microphone }: { microphone: Microphone }): JSX.Element {
  const lit = useStore(microphone, ({ level }) =>
    Math.round(METER_BARS * Math.min(1, Math.max(0, 1 + (20 * Math.log10(level)) / METER_RANGE_DB))),
  );
  return (
    <span className="level">
      <meter className="visually-hidden" aria-label="Microphone level" value={lit} max={METER_BARS} />
      <span style={{ width: `${(100 * lit) / METER_BARS}%` }} />
    </span>
  );
}

export function MicrophoneChooser({
  microphone,
  disabled,
}: {
  microphone: Microphone;
  disabled: boolean;
}): JSX.Element {
  const devices = useStore(microphone, (state) => state.devices);
  const chosen = useStore(microphone, (state) => state.deviceId);
  return (
    <select
      className="microphones"
      aria-label="Microphone"
      value={chosen}
      disabled={disabled}
      onChange={(event) => microphone.choose(event.target.value)}
    >
      <option value="">Default microphone</option>
      {devices.map(({ deviceId, label }) => (
        <option key={deviceId} value={deviceId}>
          {label}
        </option>
      ))}
      {devices.length === 0 && <option disabled>Others are listed once you allow one</option>}
    </select>
  );
}
