import { nodePreset } from '@kindling/tooling/jest';

export default nodePreset(import.meta.url);
