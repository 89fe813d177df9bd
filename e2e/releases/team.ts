import type { PackageStatus } from '@kindling/shared/contract';
import { expect } from '@playwright/test';
import type { Outcome } from '../fixtures/program';
import type { Server } from '../fixtures/server';
import { VARIANTS, type VariantName } from './variants';
import type { Workshop } from './workshop';

export interface Publication {
  id: string;
  preview: string;
  output: string;
}

/** Releases with the real command, on one server. */
export class Team {
  private readonly published = new Map<VariantName, Publication>();
  /** The package of each promotion that no rollback has undone. */
  private readonly promoted: string[] = [];

  constructor(
    private readonly server: Server,
    private readonly workshop: Workshop,
  ) {}

  attempt(...args: string[]): Promise<Outcome> {
    return this.server.run(['release', ...args]);
  }

  async run(...args: string[]): Promise<string> {
    const { code, stdout, stderr } = await this.attempt(...args);
    expect(code, `kindling release ${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
    return stdout;
  }

  async publishFolder(folder: string): Promise<Publication> {
    const output = await this.run('publish', folder);
    return {
      output,
      id: output.trimEnd().split('\n').at(-1) ?? '',
      preview: /http\S+/.exec(output)?.[0] ?? '',
    };
  }

  async publish(variant: VariantName): Promise<Publication> {
    const publication =
      this.published.get(variant) ?? (await this.publishFolder(await this.workshop.build(VARIANTS[variant])));
    this.published.set(variant, publication);
    return publication;
  }

  async promote(name: string, id: string, ...options: string[]): Promise<void> {
    await this.run('promote', name, id, ...options);
    this.promoted.push(name);
  }

  /** Publishes a variant and makes it live. Gives its id. */
  async release(variant: VariantName): Promise<string> {
    const { id } = await this.publish(variant);
    await this.promote(VARIANTS[variant].name, id);
    return id;
  }

  async rollBack(name: string): Promise<void> {
    await this.run('rollback', name);
    this.promoted.splice(this.promoted.lastIndexOf(name), 1);
  }

  /** Leaves the server as it came, for the next test. */
  async undo(): Promise<void> {
    for (const name of this.promoted.toReversed()) await this.rollBack(name);
  }

  async status(name: string): Promise<PackageStatus | undefined> {
    return (JSON.parse(await this.run('status', '--json')) as Record<string, PackageStatus>)[name];
  }

  async healthOf(name: string, id: string): Promise<PackageStatus['releases'][number] | undefined> {
    return (await this.status(name))?.releases.find((release) => release.id === id);
  }
}
