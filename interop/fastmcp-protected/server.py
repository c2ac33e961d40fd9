import os
import sys

from fastmcp import FastMCP
from fastmcp.server.auth import RemoteAuthProvider
from fastmcp.server.auth.providers.in_memory import InMemoryOAuthProvider
from fastmcp.server.auth.providers.introspection import IntrospectionTokenVerifier
from fastmcp.server.auth.providers.jwt import JWTVerifier
from mcp.server.auth.settings import ClientRegistrationOptions

port = int(sys.argv[1])
base, issuer = f"http://127.0.0.1:{port}", os.environ.get("ISSUER")
expected = {"audience": f"{base}/mcp", "required_scopes": ["read"]}

if issuer is None:
    # The server is its own issuer, on the Python SDK's routes.
    auth = InMemoryOAuthProvider(base_url=base, client_registration_options=ClientRegistrationOptions(enabled=True))
elif os.environ.get("OPAQUE_TOKENS"):
    verifier = IntrospectionTokenVerifier(
        introspection_url=f"{issuer}/introspect", client_id="any", client_secret="any", **expected
    )
    auth = RemoteAuthProvider(verifier, [issuer], base)
else:
    verifier = JWTVerifier(jwks_uri=f"{issuer}/.well-known/jwks.json", issuer=issuer, **expected)
    auth = RemoteAuthProvider(verifier, [issuer], base)

server = FastMCP("protected", version="1.0.0", auth=auth)


@server.tool()
def greet() -> str:
    """Says hello"""
    return "Hello"


server.run("http", port=port)
