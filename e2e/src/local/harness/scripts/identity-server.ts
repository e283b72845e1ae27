/** Stands in for the servers that give out the clouds' tokens. Its arguments are a certificate's file and its key's. */
import { readFileSync } from 'node:fs';
import { createServer as createPlain } from 'node:http';
import { createServer } from 'node:https';
import { text } from 'node:stream/consumers';

const [cert, key] = process.argv.slice(2).map((file) => readFileSync(file));

/** Azurite reads the claims, and checks no signature. */
function azureToken() {
  const now = Math.floor(Date.now() / 1000);
  const claims = {
    aud: 'https://storage.azure.com',
    iss: 'https://sts.windows.net/tenant/',
    oid: 'app',
    tid: 'tenant',
  };
  const parts = [{ alg: 'HS256' }, { ...claims, iat: now - 60, nbf: now - 60, exp: now + 3600 }, {}];
  return parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
}

async function answer(request, response) {
  const form = new URLSearchParams(await text(request));
  const isAzure = request.url === '/tenant/oauth2/v2.0/token';
  const isKnown = isAzure
    ? form.get('client_id') === 'app' && form.get('client_assertion') === 'federated'
    : form.has('assertion') || request.headers['metadata-flavor'] === 'Google';
  console.log(isKnown ? 'gave' : 'refused', request.url);
  const token = { access_token: isAzure ? azureToken() : 'google', token_type: 'Bearer', expires_in: 3600 };
  response.writeHead(isKnown ? 200 : 401).end(JSON.stringify(isKnown ? token : {}));
}

createServer({ cert, key }, answer).listen(443);
createPlain(answer).listen(80);
