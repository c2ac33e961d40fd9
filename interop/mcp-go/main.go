package main

import (
	"context"
	"log"
	"os"
	"path"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

type operands struct {
	A int `json:"a"`
	B int `json:"b"`
}

type total struct {
	Sum int `json:"sum"`
}

func add(_ context.Context, _ mcp.CallToolRequest, in operands) (total, error) {
	return total{Sum: in.A + in.B}, nil
}

func fail(context.Context, mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	return mcp.NewToolResultError("This tool always fails"), nil
}

func plainText(uri, text string) []mcp.ResourceContents {
	return []mcp.ResourceContents{mcp.TextResourceContents{URI: uri, MIMEType: "text/plain", Text: text}}
}

func about(_ context.Context, request mcp.ReadResourceRequest) ([]mcp.ResourceContents, error) {
	return plainText(request.Params.URI, "A small server"), nil
}

func note(_ context.Context, request mcp.ReadResourceRequest) ([]mcp.ResourceContents, error) {
	return plainText(request.Params.URI, "Note "+path.Base(request.Params.URI)), nil
}

func explain(_ context.Context, request mcp.GetPromptRequest) (*mcp.GetPromptResult, error) {
	content := mcp.NewTextContent("Explain " + request.Params.Arguments["topic"])
	return mcp.NewGetPromptResult("", []mcp.PromptMessage{mcp.NewPromptMessage(mcp.RoleUser, content)}), nil
}

func main() {
	s := server.NewMCPServer("interop", "1.0.0")
	s.AddTool(
		mcp.NewTool("add", mcp.WithDescription("Adds two integers"), mcp.WithInputSchema[operands](), mcp.WithOutputSchema[total]()),
		mcp.NewStructuredToolHandler(add),
	)
	s.AddTool(mcp.NewTool("fail", mcp.WithDescription("Always fails")), fail)
	s.AddResource(mcp.NewResource("interop://about", "about", mcp.WithMIMEType("text/plain")), about)
	s.AddResourceTemplate(mcp.NewResourceTemplate("interop://notes/{id}", "note", mcp.WithTemplateMIMEType("text/plain")), note)
	s.AddPrompt(
		mcp.NewPrompt("explain", mcp.WithPromptDescription("Asks for an explanation"), mcp.WithArgument("topic", mcp.RequiredArgument())),
		explain,
	)

	if len(os.Args) > 1 {
		stateful := server.WithStateful(os.Getenv("INTEROP_CURED") != "")
		log.Fatal(server.NewStreamableHTTPServer(s, stateful).Start("127.0.0.1:" + os.Args[1]))
	}
	if err := server.ServeStdio(s); err != nil {
		log.Fatal(err)
	}
}
