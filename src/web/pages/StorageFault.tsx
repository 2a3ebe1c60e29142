import type { ReactNode } from 'react';
import { useStorageFault } from '../net/device-storage.ts';

const FAULTS = {
  newer:
    'Some of what this browser keeps, such as seats or settings, was saved by a newer version of Manafold. It is left as it is, so changes to it will be lost when this page closes.',
  damaged:
    'Some of what this browser keeps, such as seats or settings, was damaged. It has been set aside, not deleted.',
} as const;

export function StorageFault(): ReactNode {
  const fault = useStorageFault();
  if (fault === null) return null;
  return (
    <p className="problem" role="alert">
      {FAULTS[fault]}
    </p>
  );
}
