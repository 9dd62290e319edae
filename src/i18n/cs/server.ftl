serving-network = Ostatní zařízení v této síti ho najdou na { $address }
cannot-keep-matches = Online hry nelze ukládat do { $folder } ({ $cause }). Zvol jinou složku pomocí --data.
cannot-reach-database = Databázi nelze použít: { $cause }
cannot-use-redis = Redis nelze použít: { $cause }
