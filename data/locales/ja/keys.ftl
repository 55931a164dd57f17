keys_anywhere = キー { $key }
keys_on_record = 記録を選んでキー { $key }
keys_in_pane = キー { $pane } の次に { $key }
