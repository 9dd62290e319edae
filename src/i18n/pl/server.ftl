serving-network = Dla innych urządzeń w tej sieci jest pod adresem { $address }
cannot-keep-matches = Nie można przechowywać gier online w { $folder } ({ $cause }). Wybierz inny folder opcją --data.
cannot-reach-database = Nie można użyć bazy danych: { $cause }
cannot-use-redis = Nie można użyć serwera Redis: { $cause }
