import './pages.css';
import { type ReactNode, useEffect } from 'react';
import { Link, useLocation } from 'wouter';
import mark from '../mark.svg';

const PLACES = [
  { href: '/new', label: 'New table' },
  { href: '/lobby', label: 'Lobby' },
  { href: '/cards', label: 'Cards' },
] as const;

export function Brand(): ReactNode {
  return (
    <Link href="/" className="brand">
      <img src={mark} alt="" /> Manafold
    </Link>
  );
}

export function Page({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const [location] = useLocation();
  useEffect(() => {
    document.title = title === '' ? 'Manafold' : `${title} · Manafold`;
    window.scrollTo(0, 0);
  }, [title]);
  return (
    <div className="page">
      <header className="page-bar">
        <Brand />
        <nav aria-label="Main">
          {PLACES.map(({ href, label }) => (
            <Link key={href} href={href} aria-current={location === href ? 'page' : undefined}>
              {label}
            </Link>
          ))}
        </nav>
      </header>
      <main className="page-body">
        {title !== '' && <h1>{title}</h1>}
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
