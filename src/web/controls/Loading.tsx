import { Component, type ReactNode, Suspense } from 'react';

/** Around what is fetched only when it is shown. The fetch fails if the server has stopped, or has been upgraded. */
export class Loading extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return <Suspense>{this.props.children}</Suspense>;
    return (
      <p className="problem row" role="alert">
        This could not be shown. Is the server still running?
        <button type="button" className="button small" onClick={() => location.reload()}>
          Reload
        </button>
      </p>
    );
  }
}
