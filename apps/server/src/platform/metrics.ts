import { Counter, Gauge, Histogram, Registry } from 'prom-client';

/** This process's Prometheus metrics. */
export class Metrics {
  readonly registry = new Registry();

  /** By type, then by result. Labels are slow to look up, so they are applied only when the metrics are read. */
  private readonly unreported = new Map<string, Map<string, number>>();

  private readonly commands: Counter = new Counter({
    name: 'partbook_commands_total',
    help: 'Commands that this process sent to the writer, by type and by result',
    labelNames: ['type', 'result'] as const,
    registers: [this.registry],
    collect: () => this.reportCommands(),
  });

  readonly commitSeconds = new Histogram({
    name: 'partbook_commit_seconds',
    help: "How long the writer's commits take",
    buckets: [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 1, 5],
    registers: [this.registry],
  });

  countCommand(type: string, result: string): void {
    const results = this.unreported.get(type) ?? new Map<string, number>();
    this.unreported.set(type, results.set(result, (results.get(result) ?? 0) + 1));
  }

  /** A value that is read only when the metrics are asked for. */
  watch(name: string, help: string, read: () => number | Promise<number>): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: [],
      collect: async () => gauge.set(await read()),
    });
    this.registry.registerMetric(gauge);
  }

  private reportCommands(): void {
    for (const [type, results] of this.unreported) {
      for (const [result, count] of results) this.commands.inc({ type, result }, count);
    }
    this.unreported.clear();
  }
}
