serving-network = A hálózat többi eszközéről itt érhető el: { $address }
cannot-keep-matches = Az online játékok nem tárolhatók itt: { $folder } ({ $cause }). Válassz másik mappát a --data kapcsolóval.
cannot-reach-database = Az adatbázis nem használható: { $cause }
cannot-use-redis = A Redis nem használható: { $cause }
