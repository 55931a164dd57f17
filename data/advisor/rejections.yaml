# How the `rules` engine tells that a record turned an alternative down. Each entry is a list of
# regular expressions, matched in any letter case.

# The part of an alternative's name that says only that it would be taken up.
taking_up:
  - '^(use|adopt|add|introduce|choose|go with|(move|migrate|switch) to)\s'
  - '[をにへ](使う|使用|利用|採用|導入|移行)(する)?$|にする$'

# What a title would give up, and so does not put forward.
displaced:
  - '\b(replac(e|ing)|from|drop(ping)?|remov(e|ing)|retir(e|ing)|stop using|without|instead of|rather than|over)\s.+?(\s(with|to|by|for)\s|$)'
  - '[^、はを]+(から|ではなく|の代わりに|をやめ|を廃止)'

# A sentence that rejects something. The group is that thing.
verdict:
  - '\b(?:we|team) (?:[a-z]+ ){0,3}(?:rejected|ruled out|discarded|dismissed|decided against|decided not to (?:use|adopt))\s(.+)'
  - '^(.+?) (?:was|were|is|are|has been|have been) (?:[a-z]+ ){0,2}(?:rejected|ruled out|discarded|dismissed|not chosen)\b'
  - '([^、。]+?)[はを](?:却下|不採用|見送|採用しな)'
not_a_verdict:
  - '(\bnot|\bnever|n[''’]t) (yet )?(been )?(rejected|ruled out|discarded|dismissed)\b|\b(if|unless|whether|when)\b|[?？]'
  - (却下|不採用)(しな|されな|では)|見送らな|場合
# What parts a verdict from its reason, in which the chosen one may be named.
reason:
  - '\b(because|since|as|but|so|in favou?r of|due to|instead|and (we |then |have )*(chose|chosen|picked|kept|went|will|opted|selected|adopted|settled|preferred|stayed|stuck|used?|decided (on|for|to)))\b|[;:]'
  - ため|ので|が、

# A heading over what was rejected, and where the name ends in an entry under it.
heading:
  - '^([0-9.]+ )?((rejected|discarded|dismissed) (alternatives|options|ideas|approaches)|(alternatives|options) (considered and )?(rejected|not chosen))'
  - (却下した|却下された|見送った|採用しなかった|不採用の)(案|選択肢|代替案)
entry_end: [':|：|\s[-–—]+\s|—|\s\(|（|。|\.\s|,\s|、']
