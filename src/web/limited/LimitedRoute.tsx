import './limited.css';
import type { ReactNode } from 'react';
import { EventPage } from './EventPage.tsx';
import { NewEventPage } from './NewEventPage.tsx';

export default function LimitedRoute({ id }: { id?: string }): ReactNode {
  return id === undefined ? <NewEventPage /> : <EventPage key={id} id={id} />;
}
