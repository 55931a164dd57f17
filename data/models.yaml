# Starting points for "gavel models add" and the picker. A preset of your own may have an "about".
- name: ollama
  kind: ollama
  url: http://127.0.0.1:11434
- name: llama-cpp
  kind: openai
  url: http://127.0.0.1:8080/v1
- name: lm-studio
  kind: openai
  url: http://127.0.0.1:1234/v1
- name: vllm
  kind: openai
  url: http://127.0.0.1:8000/v1
- name: anthropic
  kind: anthropic
- name: openai
  kind: openai
- name: azure-openai
  kind: openai
  url: https://YOUR-RESOURCE.openai.azure.com/openai/v1
  key_env: AZURE_OPENAI_API_KEY
- name: gemini
  kind: openai
  url: https://generativelanguage.googleapis.com/v1beta/openai
  key_env: GEMINI_API_KEY
- name: openrouter
  kind: openai
  url: https://openrouter.ai/api/v1
  key_env: OPENROUTER_API_KEY
# gavel adds to these arguments as it starts the program, and has others for a trial: see src/exec/agent_arguments.rs.
- name: claude-code
  kind: command
  run: [claude, --print, --tools, "", --strict-mcp-config, --no-session-persistence]
  parallel: 4
- name: codex
  kind: command
  run: [codex, exec, --skip-git-repo-check, --ephemeral, --sandbox, read-only, "-"]
  parallel: 4
- name: gemini-cli
  kind: command
  run: [gemini, --prompt, Answer as the text above asks.]
  parallel: 4
- name: whisper-cpp
  kind: command
  run: [whisper-cli, --model, ~/.local/share/whisper/ggml-base.bin, --language, auto, --no-prints, --file, "{audio}"]
