export * from '@howdah/conditions';
