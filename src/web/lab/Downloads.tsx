import type { ReactNode } from 'react';

interface DownloadsProps {
  /** Of the job. */
  readonly route: string;
  readonly files: readonly { readonly file: string; readonly label: string }[];
  readonly children: ReactNode;
}

export function Downloads({ route, files, children }: DownloadsProps): ReactNode {
  return (
    <section className="panel column" aria-label="Download">
      <h2>Download</h2>
      <ul className="row">
        {files.map(({ file, label }) => (
          <li key={file}>
            <a href={`${route}/files/${file}`} download className="button small">
              {label}
            </a>
          </li>
        ))}
      </ul>
      <p className="quiet lab-about">{children}</p>
    </section>
  );
}
