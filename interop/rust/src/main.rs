use rmcp::{
    ErrorData, Json, RoleServer, ServerHandler, ServiceExt,
    handler::server::{common::reject_cursor, wrapper::Parameters},
    model::*,
    prompt, prompt_handler, prompt_router, schemars,
    service::RequestContext,
    tool, tool_handler, tool_router,
    transport::{
        StreamableHttpServerConfig, StreamableHttpService, stdio,
        streamable_http_server::session::local::LocalSessionManager,
    },
};
use serde::{Deserialize, Serialize};

#[derive(Deserialize, schemars::JsonSchema)]
struct Operands {
    a: i64,
    b: i64,
}

#[derive(Serialize, schemars::JsonSchema)]
struct Total {
    sum: i64,
}

#[derive(Deserialize, schemars::JsonSchema)]
struct Question {
    topic: String,
}

#[derive(Clone)]
struct Interop;

#[tool_router]
impl Interop {
    #[tool(description = "Adds two integers")]
    fn add(&self, Parameters(Operands { a, b }): Parameters<Operands>) -> Json<Total> {
        Json(Total { sum: a + b })
    }

    #[tool(description = "Always fails")]
    fn fail(&self) -> Result<String, String> {
        Err("This tool always fails".into())
    }
}

#[prompt_router]
impl Interop {
    #[prompt(description = "Asks for an explanation")]
    async fn explain(&self, Parameters(question): Parameters<Question>) -> Vec<PromptMessage> {
        let text = format!("Explain {}", question.topic);
        vec![PromptMessage::new_text(Role::User, text)]
    }
}

#[tool_handler]
#[prompt_handler]
impl ServerHandler for Interop {
    fn get_info(&self) -> ServerConfig {
        let capabilities = ServerCapabilities::builder()
            .enable_prompts()
            .enable_resources()
            .enable_tools()
            .build();
        ServerConfig::new(capabilities).with_server_info(Implementation::new("interop", "1.0.0"))
    }

    async fn list_resources(
        &self,
        page: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListResourcesResult, ErrorData> {
        reject_cursor(page.as_ref())?;
        let about = Resource::new("interop://about", "about").with_mime_type("text/plain");
        Ok(ListResourcesResult::with_all_items(vec![about]))
    }

    async fn list_resource_templates(
        &self,
        page: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListResourceTemplatesResult, ErrorData> {
        reject_cursor(page.as_ref())?;
        let note =
            ResourceTemplate::new("interop://notes/{id}", "note").with_mime_type("text/plain");
        Ok(ListResourceTemplatesResult::with_all_items(vec![note]))
    }

    async fn read_resource(
        &self,
        ReadResourceRequestParams { uri, .. }: ReadResourceRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<ReadResourceResponse, ErrorData> {
        let text = match uri.strip_prefix("interop://notes/") {
            Some(id) => format!("Note {id}"),
            None if uri == "interop://about" => "A small server".into(),
            None => return Err(ErrorData::resource_not_found("No such resource", None)),
        };
        let contents = ResourceContents::text(text, uri).with_mime_type("text/plain");
        Ok(ReadResourceResult::new(vec![contents]).into())
    }
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    if let Some(port) = std::env::args().nth(1) {
        let sessions = LocalSessionManager::default().into();
        let mut config = StreamableHttpServerConfig::default();
        if std::env::var("INTEROP_CURED").is_ok() {
            config = config.with_allowed_origins([format!("http://127.0.0.1:{port}")]);
        }
        let service = StreamableHttpService::new(|| Ok(Interop), sessions, config);
        let listener = tokio::net::TcpListener::bind(format!("127.0.0.1:{port}")).await?;
        axum::serve(listener, axum::Router::new().nest_service("/mcp", service)).await?;
    } else {
        Interop.serve(stdio()).await?.waiting().await?;
    }
    Ok(())
}
