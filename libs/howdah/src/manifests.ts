export * from '@howdah/manifests';
