import sys

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel

server = MCPServer("interop", version="1.0.0")


class Total(BaseModel):
    sum: int


@server.tool()
def add(a: int, b: int) -> Total:
    """Adds two integers"""
    return Total(sum=a + b)


@server.tool()
def fail() -> str:
    """Always fails"""
    raise ToolError("This tool always fails")


@server.resource("interop://about", mime_type="text/plain")
def about() -> str:
    return "A small server"


@server.resource("interop://notes/{id}", mime_type="text/plain")
def note(id: str) -> str:
    return f"Note {id}"


@server.prompt()
def explain(topic: str) -> str:
    """Asks for an explanation"""
    return f"Explain {topic}"


if len(sys.argv) > 1:
    server.run("streamable-http", port=int(sys.argv[1]))
else:
    server.run()
