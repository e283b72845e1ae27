export * from '@howdah/predicates';
