tournament-failed = Не вдалося продовжити.
read-off = Значення на графіку
won-drawn-lost = Перемоги–нічиї–поразки
