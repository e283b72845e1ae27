import { defineApp } from 'howdah/controller';
import { webAppController } from './web-app/controller.ts';

export const app = defineApp({
  name: 'sample-controller',
  group: 'samples.example.com',
  settings: {},
  controllers: () => [webAppController],
});
