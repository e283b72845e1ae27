import { bundleApp } from './index.ts';

await bundleApp(process.argv.slice(2));
