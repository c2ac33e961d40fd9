package main

import (
	"context"
	"errors"
	"log"
	"net/http"
	"os"
	"path"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type operands struct {
	A int `json:"a"`
	B int `json:"b"`
}

type total struct {
	Sum int `json:"sum"`
}

func add(_ context.Context, _ *mcp.CallToolRequest, in operands) (*mcp.CallToolResult, total, error) {
	return nil, total{Sum: in.A + in.B}, nil
}

func fail(context.Context, *mcp.CallToolRequest, struct{}) (*mcp.CallToolResult, any, error) {
	return nil, nil, errors.New("this tool always fails")
}

func plainText(uri, text string) *mcp.ReadResourceResult {
	return &mcp.ReadResourceResult{Contents: []*mcp.ResourceContents{{URI: uri, MIMEType: "text/plain", Text: text}}}
}

func about(_ context.Context, request *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
	return plainText(request.Params.URI, "A small server"), nil
}

func note(_ context.Context, request *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
	return plainText(request.Params.URI, "Note "+path.Base(request.Params.URI)), nil
}

func explain(_ context.Context, request *mcp.GetPromptRequest) (*mcp.GetPromptResult, error) {
	content := &mcp.TextContent{Text: "Explain " + request.Params.Arguments["topic"]}
	return &mcp.GetPromptResult{Messages: []*mcp.PromptMessage{{Role: "user", Content: content}}}, nil
}

func main() {
	server := mcp.NewServer(&mcp.Implementation{Name: "interop", Version: "1.0.0"}, nil)
	mcp.AddTool(server, &mcp.Tool{Name: "add", Description: "Adds two integers"}, add)
	mcp.AddTool(server, &mcp.Tool{Name: "fail", Description: "Always fails"}, fail)
	server.AddResource(&mcp.Resource{URI: "interop://about", Name: "about", MIMEType: "text/plain"}, about)
	server.AddResourceTemplate(&mcp.ResourceTemplate{URITemplate: "interop://notes/{id}", Name: "note", MIMEType: "text/plain"}, note)
	server.AddPrompt(&mcp.Prompt{
		Name:        "explain",
		Description: "Asks for an explanation",
		Arguments:   []*mcp.PromptArgument{{Name: "topic", Required: true}},
	}, explain)

	if len(os.Args) > 1 {
		var options *mcp.StreamableHTTPOptions
		if os.Getenv("INTEROP_CURED") != "" {
			options = &mcp.StreamableHTTPOptions{EventStore: mcp.NewMemoryEventStore(nil)}
		}
		http.Handle("/mcp", mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, options))
		log.Fatal(http.ListenAndServe("127.0.0.1:"+os.Args[1], nil))
	}
	if err := server.Run(context.Background(), &mcp.StdioTransport{}); err != nil {
		log.Fatal(err)
	}
}
