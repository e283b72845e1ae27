import { run } from 'howdah/controller';
import { app } from './controller.ts';

await run(app);
