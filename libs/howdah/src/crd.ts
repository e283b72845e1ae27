export * from '@howdah/crd';
