option-fleet = Флот
    .about = Довжини кораблів. Enter — змінити.
fleet-note = Стрілки ліворуч і праворуч змінюють кількість. Кораблів у флоті: від 1 до { $most }.
mark-sunk = на дні

tournament-failed = Не вдалося продовжити.
read-off = Значення на графіку
beat = Перемоги:
