import { type ReactNode, useRef, useState } from 'react';
import type { Info } from '../../protocol/wire/http.ts';
import { useGet } from '../net/api.ts';

function LinkField({ label, address }: { label: string; address: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    input.current?.select();
    // The clipboard interface is missing on plain HTTP, which is how a home network is reached.
    const copying = navigator.clipboard?.writeText(address).then(() => true) ?? Promise.reject();
    setCopied(await copying.catch(() => document.execCommand('copy')));
  };
  return (
    <div className="link-field">
      <label className="field">
        <span>{label}</span>
        <input ref={input} readOnly value={address} onFocus={({ target }) => target.select()} />
      </label>
      <button type="button" className="button" aria-live="polite" onClick={copy}>
        {isCopied ? 'Copied' : 'Copy'}
      </button>
    </div>
  );
}

function Reach({ info }: { info: Info }): ReactNode {
  if (info.reach === 'public') return null;
  return (
    <div className="advice column">
      <p>
        <strong>
          {info.reach === 'machine'
            ? 'This link works only on this machine.'
            : 'This link works only on your local network.'}
        </strong>
      </p>
      {info.reach === 'machine' && (
        <p>
          For others on your home network, start the server again with <code>--host 0.0.0.0</code>, or in a checkout
          with <code>npm start -- --host 0.0.0.0</code>. Your games are kept.
        </p>
      )}
      <p>
        For friends elsewhere, put it behind a tunnel or a proxy that forwards to port {info.port}, and add{' '}
        <code>--public-url https://your.address</code>.
      </p>
    </div>
  );
}

/** Links to send to someone, with a plain word on who will be able to open them. */
export function ShareLinks({ links }: { links: readonly { label: string; path: string }[] }): ReactNode {
  const { data: info } = useGet<Info>('/api/info');
  if (info === null) return null;
  const base = (info.linkBase ?? location.origin).replace(/\/$/, '');
  return (
    <>
      {links.map(({ label, path }) => (
        <LinkField key={path} label={label} address={base + path} />
      ))}
      <Reach info={info} />
    </>
  );
}
