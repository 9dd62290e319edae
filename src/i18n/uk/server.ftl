serving-network = Адреса для інших пристроїв у цій мережі: { $address }
cannot-keep-matches = Не вдається зберігати онлайн-ігри в { $folder } ({ $cause }). Вибери іншу папку через --data.
cannot-reach-database = Не вдається скористатися базою даних: { $cause }
cannot-use-redis = Не вдається скористатися Redis: { $cause }
