# How the `rules` engine reads nodes for the Organizer. Each entry is a list of regular expressions,
# matched in any letter case.

# The group names what this node waits for.
waits_for:
  - '\b(?:after|once|until|depends on|depending on|dependent on|blocked (?:by|on)|wait(?:s|ing)? (?:for|on)|requires|needs|following) ([^,;]+)'
  - '([^、。]+?)(?:[てで]から|[のただ](?:後|あと)|完了後|終わったら|[たり]ら着手|待ち|を待[っつち]|次第|が前提|に依存|が必要)'

# The group names what waits for this node.
holds_up:
  - '\b(?:before|blocks|unblocks|prerequisite (?:for|of|to)) ([^,;]+)'
  - '([^、。]+?)(?:[のるうくすつむ]前に|より先に|の前提)'

# Words that any two pieces of work may share.
commonplace:
  - '^(add|fix(es)?|updat\w+|writ\w+|make|creat\w+|check\w*|review\w*|decid\w+|decision|choose|pick|set|get|new|old|remove|plan|draft|finish\w*|done|ready|complet\w+|start\w*|work|task|thing|look|ask|send|move|first|next|until|once|todo|improve|investigate|implement|prepare|n?[0-9]+)$'
  - ^(作成|確認|検討|対応|実施|修正|追加|更新|決定|準備|完了|作業|調査|実装|改善|必要|今日|明日|予定|タスク|レビュー|チェック)$

# Where a title that is picked out for splitting comes apart.
conjunction: [',? and (then )?|, then |, |; | & |、|および|及び']
