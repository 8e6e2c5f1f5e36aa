import { CircleAlert } from 'lucide-react';
import type { JSX, ReactNode } from 'react';
import type { Problem } from '../session/problems.ts';

interface NoticeProps {
  problem: Problem;
  action?: string;
  onAction?: () => void;
  children?: ReactNode;
}

export function Notice({ problem, action, onAction, children }: NoticeProps): JSX.Element {
  return (
    <div className="notice" data-tone={problem.tone} role="alert">
      <CircleAlert />
      <p>
        <strong>{problem.title}</strong> {problem.advice}
        {children}
      </p>
      {action && (
        <button type="button" onClick={onAction}>
          {action}
        </button>
      )}
    </div>
  );
}
