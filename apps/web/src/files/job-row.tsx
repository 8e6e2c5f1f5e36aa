import { type ModelInfo, uploadBytes } from '@sotto/client';
import { X } from 'lucide-react';
import type { JSX } from 'react';
import { useStore } from '../store.ts';
import { formatBytes, formatClock, formatRoughly } from '../units.ts';
import { ConfirmButton } from '../widgets/confirm-button.tsx';
import { Notice } from '../widgets/notice.tsx';
import type { Job } from './job.ts';
import type { Queue } from './queue.ts';

const PHASES = {
  reading: 'Reading',
  offered: 'Not sent yet',
  waiting: 'Waiting',
  running: 'Transcribing',
  done: 'Done',
  cancelled: 'Cancelled',
  failed: 'Failed',
  unreadable: 'Not sent',
};

interface JobRowProps {
  job: Job;
  queue: Queue;
  info?: ModelInfo;
  shown: boolean;
}

export function JobRow({ job, queue, info, shown }: JobRowProps): JSX.Element {
  const { phase, seconds, secondsLeft, problem } = useStore(job);
  const answered = useStore(job.draft, (state) => state.seconds);
  const offered = phase === 'offered';
  const facts = [
    seconds !== undefined && formatClock(seconds),
    seconds !== undefined && info && `${formatBytes(uploadBytes(info, seconds))} upload`,
    phase === 'running' && secondsLeft !== undefined && `about ${formatRoughly(secondsLeft)} left`,
  ].filter(Boolean);
  const loss = {
    when: () => job.draft.unsaved,
    detail: 'Its transcript has not been saved, and will be lost.',
  };

  // One button for all three, so that the keyboard's focus stays on it.
  const action = job.active ? 'Cancel' : offered ? 'Transcribe' : 'Start again';
  return (
    <li className="job" data-shown={shown}>
      <div className="job-title">
        <button type="button" className="job-name" aria-current={shown} onClick={() => queue.show(job)}>
          {job.name}
        </button>
        <p className="muted">
          <span role="status">{PHASES[phase]}</span>
          {facts.map((fact) => ` · ${fact}`)}
        </p>
      </div>
      {!['reading', 'unreadable', 'done'].includes(phase) && (
        <ConfirmButton
          {...loss}
          when={() => !job.active && job.draft.unsaved}
          className={offered ? 'primary' : undefined}
          disabled={offered && !info}
          question={`Start ${job.name} again?`}
          action="Start again"
          onConfirm={() => (job.active ? job.cancel() : queue.start(job))}
        >
          {action}
        </ConfirmButton>
      )}
      <ConfirmButton
        {...loss}
        className="quiet"
        aria-label={`Remove ${job.name}`}
        question={`Remove ${job.name}?`}
        action="Remove"
        onConfirm={() => queue.remove(job)}
      >
        <X />
      </ConfirmButton>
      {phase === 'running' && (
        <progress aria-label={`Progress of ${job.name}`} value={answered} max={seconds} />
      )}
      {problem && <Notice problem={problem} />}
    </li>
  );
}
