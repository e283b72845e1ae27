"""Requests to the API server, as the instance's ServiceAccount and in its namespace."""

import functools
import json
import os
import pathlib
import ssl
import urllib.request

ACCOUNT = pathlib.Path("/var/run/secrets/kubernetes.io/serviceaccount")


@functools.cache
def _opener():
    context = ssl.create_default_context(cafile=ACCOUNT / "ca.crt")
    # The CAs of older clusters lack extensions that Python has come to insist on.
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    return urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=context))


def call(path, patch=None, timeout=5):
    """A GET or, with `patch`, a merge patch. Raises OSError."""
    host = os.environ["KUBERNETES_SERVICE_HOST"]
    server = f"{f'[{host}]' if ':' in host else host}:{os.environ['KUBERNETES_SERVICE_PORT']}"
    request = urllib.request.Request(
        f"https://{server}/api/v1/namespaces/{(ACCOUNT / 'namespace').read_text()}/{path}",
        method="PATCH" if patch else "GET",
        data=patch and json.dumps(patch).encode(),
        headers={
            "Authorization": f"Bearer {(ACCOUNT / 'token').read_text()}",
            "Content-Type": "application/merge-patch+json",
        },
    )
    with _opener().open(request, timeout=timeout) as response:
        return json.load(response)
