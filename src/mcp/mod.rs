//! The front for coding agents: an MCP server on stdin and stdout. It can read and propose.
//! Nothing here decides, seals or trusts.

mod input;
mod reading;
mod writing;

use rmcp::handler::server::router::tool::ToolRouter;
use rmcp::model::{CallToolResult, ContentBlock, Implementation, ServerCapabilities, ServerConfig};
use rmcp::{ServerHandler, ServiceExt, tool_handler};
use serde_json::Value;

use self::input::{Input, LineLength};
use crate::error::{Context, Result};
use crate::llm::Keys;
use crate::message::msg;
use crate::text::credentials;
use crate::workspace::{Launch, Workspace};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    ReadOnly,
    Propose,
}

#[derive(Clone)]
struct Server {
    launch: Launch,
    instructions: String,
    tools: ToolRouter<Self>,
}

/// Serves until the agent closes the line.
pub fn serve(workspace: &Workspace, access: Access) -> Result<()> {
    let mut tools = Server::reading_tools();
    if access == Access::Propose {
        tools.merge(Server::writing_tools());
    }
    let instructions = workspace.assets.text("data/mcp.md")?.into_owned();
    let server = Server { launch: workspace.launch.clone(), instructions, tools };
    let line = LineLength::default();
    let input = Input { stdin: tokio::io::stdin(), line: line.clone() };
    let outcome = crate::llm::block_on(async {
        let session = server.serve((input, tokio::io::stdout())).await;
        let session = session.context(|| msg!(mcp_no_session))?;
        session.waiting().await.map(drop).context(|| msg!(mcp_session_failed))
    })?;
    line.check().and(outcome)
}

impl Server {
    /// Each call sees the workspace as it is now. A refusal is a result, so that the agent reads the remedy.
    /// All of it ends up in the agent's prompts, so it is in English and credentials are blanked.
    async fn answer(
        &self,
        work: impl FnOnce(&Workspace) -> Result<Value> + Send + 'static,
    ) -> CallToolResult {
        let launch = self.launch.clone();
        let outcome = tokio::task::spawn_blocking(move || {
            let workspace = Workspace::open(launch)?;
            let json = work(&workspace)?.to_string();
            Ok(serde_json::from_str(&Keys::of(workspace.user.models.values()).redact_json(&json))?)
        })
        .await;
        match outcome.context(|| msg!(mcp_bug)).flatten() {
            Ok(value) => CallToolResult::structured(value),
            Err(error) => CallToolResult::error(vec![ContentBlock::text(credentials::blank(
                &error.to_message().in_english(),
            ))]),
        }
    }
}

#[tool_handler(router = self.tools)]
impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("gavel", env!("CARGO_PKG_VERSION")))
            .with_instructions(&self.instructions)
    }
}
