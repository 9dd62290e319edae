serving-network = Other devices on this network reach it at { $address }
cannot-keep-matches = Online matches cannot be kept in { $folder } ({ $cause }). Choose another folder with --data.
cannot-reach-database = The database cannot be used: { $cause }
cannot-use-redis = Redis cannot be used: { $cause }
