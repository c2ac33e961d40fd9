import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpServerFeatures.SyncPromptSpecification;
import io.modelcontextprotocol.server.McpServerFeatures.SyncResourceSpecification;
import io.modelcontextprotocol.server.McpServerFeatures.SyncResourceTemplateSpecification;
import io.modelcontextprotocol.server.transport.DefaultServerTransportSecurityValidator;
import io.modelcontextprotocol.server.transport.HttpServletStreamableServerTransportProvider;
import io.modelcontextprotocol.server.transport.StdioServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema.*;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.catalina.LifecycleException;
import org.apache.catalina.startup.Tomcat;

public class Server {
  public static void main(String[] args) throws LifecycleException {
    if (args.length == 0) {
      build(McpServer.sync(new StdioServerTransportProvider(McpJsonDefaults.getMapper())));
      return;
    }
    var transport = HttpServletStreamableServerTransportProvider.builder();
    if (System.getenv("INTEROP_CURED") != null) {
      var origins = DefaultServerTransportSecurityValidator.builder().allowedOrigin("http://127.0.0.1:" + args[0]);
      transport.httpHeaderValidator(origins.build());
    }
    var servlet = transport.build();
    build(McpServer.sync(servlet));

    var tomcat = new Tomcat();
    tomcat.setBaseDir("target/tomcat");
    tomcat.setPort(Integer.parseInt(args[0]));
    tomcat.getConnector().setProperty("address", "127.0.0.1");
    var context = tomcat.addContext("", null);
    Tomcat.addServlet(context, "mcp", servlet).setAsyncSupported(true);
    context.addServletMappingDecoded("/mcp", "mcp");
    tomcat.start();
    tomcat.getServer().await();
  }

  static void build(McpServer.SyncSpecification<?> server) {
    var add = Tool.builder("add", integers("a", "b")).description("Adds two integers").outputSchema(integers("sum"));
    var fail = Tool.builder("fail", integers()).description("Always fails");
    var about = Resource.builder("interop://about", "about").mimeType("text/plain");
    var note = ResourceTemplate.builder("interop://notes/{id}", "note").mimeType("text/plain");
    var explain = Prompt.builder("explain")
        .description("Asks for an explanation")
        .arguments(List.of(PromptArgument.builder("topic").required(true).build()));

    server
        .serverInfo("interop", "1.0.0")
        .toolCall(add.build(), (exchange, request) -> add(request.arguments()))
        .toolCall(fail.build(), (exchange, request) ->
            CallToolResult.builder().isError(true).addTextContent("This tool always fails").build())
        .resources(new SyncResourceSpecification(about.build(), (exchange, request) ->
            plainText(request.uri(), "A small server")))
        .resourceTemplates(new SyncResourceTemplateSpecification(note.build(), (exchange, request) ->
            plainText(request.uri(), "Note " + request.uri().substring("interop://notes/".length()))))
        .prompts(new SyncPromptSpecification(explain.build(), (exchange, request) -> explain(request.arguments())))
        .build();
  }

  static Map<String, Object> integers(String... names) {
    var properties = new TreeMap<String, Object>();
    for (var name : names) properties.put(name, Map.of("type", "integer"));
    return Map.of("type", "object", "properties", properties, "required", List.of(names));
  }

  static CallToolResult add(Map<String, Object> arguments) {
    long sum = ((Number) arguments.get("a")).longValue() + ((Number) arguments.get("b")).longValue();
    return CallToolResult.builder().structuredContent(Map.of("sum", sum)).build();
  }

  static ReadResourceResult plainText(String uri, String text) {
    var contents = TextResourceContents.builder(uri, text).mimeType("text/plain").build();
    return ReadResourceResult.builder(List.of(contents)).build();
  }

  static GetPromptResult explain(Map<String, Object> arguments) {
    var topic = arguments == null ? "" : arguments.get("topic");
    var message = new PromptMessage(Role.USER, TextContent.builder("Explain " + topic).build());
    return GetPromptResult.builder(List.of(message)).build();
  }
}
