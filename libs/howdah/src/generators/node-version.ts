import '@howdah/generators/node-version';
