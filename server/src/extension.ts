import type { Services } from './base/services';
import type { Domain } from './http/domain';

/** Something added to the server from outside, which the server itself never imports: the demo. */
export interface Extension extends Domain {
  /** Puts stand-ins in place of services. `origin` is the server's own address. */
  adapt?(services: Services, origin: string): Services;
  /** Runs at each start, once the port is known and before the server answers. */
  prepare?(services: Services, port: number): Promise<void>;
  /** The address of a guide that every page links to. */
  guide?: string;
}
