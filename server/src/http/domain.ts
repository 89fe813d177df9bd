import type { Job } from '../base/jobs';
import type { Api } from './api';

/** What a folder of the server contributes. */
export interface Domain {
  name: string;
  routes?: (api: Api) => void | Promise<void>;
  jobs?: readonly Job[];
}
