// What Prometheus is told. No label's value comes from a client, so the series are few.
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];
/** Gauges that are named like counters, and only sum up others. */
const MISNAMED = ['nodejs_active_handles_total', 'nodejs_active_requests_total', 'nodejs_active_resources_total'];

export function secondsSince(startedAt: number): number {
  return (performance.now() - startedAt) / 1000;
}

export class Metrics {
  readonly registry = new Registry();
  readonly changes = this.#counter('changes_total', 'Changes: stored, in conflict, or failed.', 'kind', 'result');
  readonly refusals = this.#counter('refusals_total', 'Requests refused, on sockets and over HTTP.', 'code');
  readonly faults = this.#counter('faults_total', 'Faults, whether or not the log has a line for each.');
  readonly takeovers = this.#counter('takeovers_total', 'Tables and events taken over from other nodes.', 'kind');
  readonly requests = this.#counter(
    'http_requests_total',
    'HTTP requests that have ended.',
    'method',
    'route',
    'status',
  );
  readonly acks = this.#histogram(
    'ack_duration_seconds',
    "From a request's arrival on a socket to its acknowledgement.",
  );
  readonly store = this.#histogram(
    'store_duration_seconds',
    'Calls to the database, failed ones included.',
    'operation',
  );
  readonly http = this.#histogram('http_request_duration_seconds', 'From an HTTP request to its response.', 'route');

  /** It is read only when scraped. */
  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ ...this.#named(name, help, []), collect: () => gauge.set(read()) });
  }

  /** Its observers last as long as the process. */
  watchProcess(): void {
    collectDefaultMetrics({ register: this.registry });
    for (const name of MISNAMED) this.registry.removeSingleMetric(name);
  }

  #named<Label extends string>(
    name: string,
    help: string,
    labelNames: Label[],
  ): { name: string; help: string; labelNames: Label[]; registers: Registry[] } {
    return { name: `manafold_${name}`, help, labelNames, registers: [this.registry] };
  }

  #counter<Label extends string>(name: string, help: string, ...labels: Label[]): Counter<Label> {
    return new Counter(this.#named(name, help, labels));
  }

  #histogram<Label extends string>(name: string, help: string, ...labels: Label[]): Histogram<Label> {
    return new Histogram({ ...this.#named(name, help, labels), buckets: SECONDS });
  }
}
