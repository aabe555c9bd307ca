import { Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  tone?: 'info' | 'error';
  className?: string;
  children: ReactNode;
}

export function Notice({ tone = 'info', className = '', children }: Props): ReactNode {
  const error = tone === 'error';
  const Icon = error ? TriangleAlert : Info;
  return (
    <div
      role={error ? 'alert' : undefined}
      className={`flex gap-2 rounded-lg px-3 py-2 text-sm ${error ? 'bg-danger-soft' : 'bg-sunken'} ${className}`}
    >
      <Icon aria-hidden size={16} className={`mt-0.5 shrink-0 ${error ? 'text-danger' : 'text-muted'}`} />
      <div className="min-w-0 flex-1 wrap-anywhere">{children}</div>
    </div>
  );
}
