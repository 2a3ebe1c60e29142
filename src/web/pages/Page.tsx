import './pages.css';
import { type ReactNode, useEffect } from 'react';
import { Link, useLocation } from 'wouter';
import mark from '../mark.svg';
import { StorageFault } from './StorageFault.tsx';

const PLACES = [
  { href: '/new', label: 'New table' },
  { href: '/limited', label: 'Draft' },
  { href: '/lobby', label: 'Lobby' },
  { href: '/decks', label: 'Decks' },
  { href: '/lab', label: 'Lab' },
  { href: '/cards', label: 'Cards' },
  { href: '/studio', label: 'Studio' },
  { href: '/sets', label: 'Sets' },
] as const;

export function Brand(): ReactNode {
  return (
    <Link href="/" className="brand">
      <img src={mark} alt="" /> Manafold
    </Link>
  );
}

interface PageProps {
  readonly title: string;
  /** In place of the title as a plain heading. */
  readonly heading?: ReactNode;
  readonly children: ReactNode;
}

export function Page({ title, heading, children }: PageProps): ReactNode {
  const [location] = useLocation();
  useEffect(() => {
    document.title = title === '' ? 'Manafold' : `${title} · Manafold`;
  }, [title]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: another title is another page
  useEffect(() => void window.scrollTo(0, 0), [heading === undefined && title]);
  return (
    <div className="page">
      <header className="page-bar">
        <Brand />
        <nav aria-label="Main">
          {PLACES.map(({ href, label }) => (
            <Link key={href} href={href} aria-current={`${location}/`.startsWith(`${href}/`) ? 'page' : undefined}>
              {label}
            </Link>
          ))}
        </nav>
      </header>
      <main className="page-body">
        <StorageFault />
        {heading ?? (title !== '' && <h1>{title}</h1>)}
        {children}
      </main>
      <footer className="page-foot">
        Manafold is an unofficial fan project, not approved or endorsed by Wizards of the Coast.
      </footer>
    </div>
  );
}

export function Notice({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Page title={title}>
      <p className="quiet">{children}</p>
      <p>
        <Link href="/" className="button">
          Home
        </Link>
      </p>
    </Page>
  );
}
