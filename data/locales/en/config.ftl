### Settings files, and the mistakes that they can have.

config_unknown_key = { $origin }: "{ $key }" is not a setting here, and is ignored.
