import { browserPreset } from '@kindling/tooling/jest';

export default browserPreset(import.meta.url);
