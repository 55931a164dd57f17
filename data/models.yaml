# Starting points for "gavel models add" and the picker.
- name: ollama
  about: Ollama on this machine
  kind: ollama
  url: http://127.0.0.1:11434
- name: llama-cpp
  about: llama.cpp's server on this machine
  kind: openai
  url: http://127.0.0.1:8080/v1
- name: lm-studio
  about: LM Studio on this machine
  kind: openai
  url: http://127.0.0.1:1234/v1
- name: vllm
  about: vLLM on this machine
  kind: openai
  url: http://127.0.0.1:8000/v1
- name: anthropic
  about: Anthropic's API
  kind: anthropic
- name: openai
  about: OpenAI's API
  kind: openai
- name: gemini
  about: Google's Gemini API
  kind: openai
  url: https://generativelanguage.googleapis.com/v1beta/openai
  key_env: GEMINI_API_KEY
- name: openrouter
  about: OpenRouter, for models of many vendors
  kind: openai
  url: https://openrouter.ai/api/v1
  key_env: OPENROUTER_API_KEY
- name: claude-code
  about: The Claude Code CLI, with its own login and no tools
  kind: command
  run: [claude, --print, --tools, "", --strict-mcp-config, --no-session-persistence]
  parallel: 4
- name: codex
  about: The Codex CLI, with its own login, read-only
  kind: command
  run: [codex, exec, --skip-git-repo-check, --ephemeral, --sandbox, read-only, "-"]
  parallel: 4
- name: gemini-cli
  about: The Gemini CLI, with its own login
  kind: command
  run: [gemini, --prompt, Answer as the text above asks.]
  parallel: 4
