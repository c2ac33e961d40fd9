import os
import sys

from fastmcp import FastMCP
from fastmcp.server.auth import RemoteAuthProvider
from fastmcp.server.auth.providers.introspection import IntrospectionTokenVerifier
from fastmcp.server.auth.providers.jwt import JWTVerifier

port = int(sys.argv[1])
base, issuer = f"http://127.0.0.1:{port}", os.environ["ISSUER"]
expected = {"audience": f"{base}/mcp", "required_scopes": ["read"]}

if os.environ.get("OPAQUE_TOKENS"):
    verifier = IntrospectionTokenVerifier(
        introspection_url=f"{issuer}/introspect", client_id="any", client_secret="any", **expected
    )
else:
    verifier = JWTVerifier(jwks_uri=f"{issuer}/.well-known/jwks.json", issuer=issuer, **expected)

server = FastMCP("protected", version="1.0.0", auth=RemoteAuthProvider(verifier, [issuer], base))


@server.tool()
def greet() -> str:
    """Says hello"""
    return "Hello"


server.run("http", port=port)
