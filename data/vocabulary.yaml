# What records are read with in every language. The words of each language are in data/languages/.

# A folder that marks statuses with one of these gets the first one of the new status.
emoji:
  draft: ["📝", "✏️", "🚧", ":memo:", ":construction:"]
  proposed: ["🤔", "💡", "🟡", "⏳", "🔍", "💭", "❓", ":thinking:", ":bulb:"]
  accepted: ["✅", "🟢", "✔️", "👍", ":white_check_mark:", ":heavy_check_mark:"]
  rejected: ["❌", "🔴", "🚫", ":x:"]
  deprecated: ["⚠️", "🗑️", "☠️", ":warning:"]
  superseded: ["⌛️", "⌛", "🔄", "🕑", ":hourglass:"]
