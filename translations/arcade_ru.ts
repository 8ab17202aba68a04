<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Canvas Arcade</source>
        <translation>О программе Canvas Arcade</translation>
    </message>
    <message>
        <source>Five arcade games for one keyboard. Free software under the MIT licence.</source>
        <translation>Пять аркадных игр для одной клавиатуры. Свободная программа под лицензией MIT.</translation>
    </message>
    <message>
        <source>The classic modes follow the rules of Simon Grätzer’s “Achtung die Kurve” and of apelserg’s Tetr, Arcad, Tens and Spots.</source>
        <translation>Классические режимы повторяют правила игры «Achtung die Kurve» Симона Гретцера и игр Tetr, Arcad, Tens и Spots автора apelserg.</translation>
    </message>
</context>
<context>
    <name>BlocksOptions</name>
    <message>
        <source>Well &amp;width:</source>
        <translation>&amp;Ширина стакана:</translation>
    </message>
    <message>
        <source>Well &amp;depth:</source>
        <translation>&amp;Глубина стакана:</translation>
    </message>
    <message>
        <source>Starting &amp;level:</source>
        <translation>Начальный &amp;уровень:</translation>
    </message>
    <message>
        <source>&amp;Skill:</source>
        <translation>&amp;Сложность:</translation>
    </message>
    <message>
        <source>1 (13 pieces)</source>
        <translation>1 (13 фигур)</translation>
    </message>
    <message>
        <source>2 (23 pieces)</source>
        <translation>2 (23 фигуры)</translation>
    </message>
    <message>
        <source>3 (32 pieces)</source>
        <translation>3 (32 фигуры)</translation>
    </message>
    <message>
        <source>&amp;Visible drop</source>
        <translation>&amp;Видимое падение</translation>
    </message>
    <message>
        <source>Sl&amp;ide after landing</source>
        <translation>С&amp;двиг после приземления</translation>
    </message>
    <message>
        <source>Show &amp;full rows until the next move</source>
        <translation>Показывать полные &amp;ряды до следующего хода</translation>
    </message>
    <message>
        <source>Show the score &amp;panel</source>
        <translation>Показывать &amp;панель счёта</translation>
    </message>
    <message>
        <source>Show the &amp;next piece</source>
        <translation>Показывать следующую &amp;фигуру</translation>
    </message>
    <message>
        <source>Show the &amp;grid</source>
        <translation>Показывать сет&amp;ку</translation>
    </message>
    <message>
        <source>Show the &amp;best three results</source>
        <translation>Показывать &amp;три лучших результата</translation>
    </message>
    <message>
        <source>Modern modes</source>
        <translation>Современные режимы</translation>
    </message>
    <message>
        <source>&amp;Marathon starts at level:</source>
        <translation>Начальный уровень &amp;марафона:</translation>
    </message>
    <message>
        <source>Garbage &amp;rows in Dig:</source>
        <translation>&amp;Рядов мусора в шахте:</translation>
    </message>
    <message>
        <source>Wins in Vers&amp;us:</source>
        <translation>Побед в &amp;дуэли:</translation>
    </message>
    <message>
        <source>Previews:</source>
        <translation>Фигур в очереди:</translation>
    </message>
    <message>
        <source>Show where the piece will land</source>
        <translation>Показывать, куда упадёт фигура</translation>
    </message>
    <message>
        <source>Show the grid</source>
        <translation>Показывать сетку</translation>
    </message>
    <message>
        <source>Handling: alone, or player 1 of two</source>
        <translation>Управление: один или игрок 1</translation>
    </message>
    <message>
        <source>Repeat delay:</source>
        <translation>Задержка повтора:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> мс</translation>
    </message>
    <message>
        <source>How long a direction is held before it repeats</source>
        <translation>Сколько нужно удерживать направление до начала повтора</translation>
    </message>
    <message>
        <source>Repeat rate:</source>
        <translation>Интервал повтора:</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Мгновенно</translation>
    </message>
    <message>
        <source>The time from one repeat to the next</source>
        <translation>Время между двумя повторами</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>Ускорение:</translation>
    </message>
    <message>
        <source>How much faster a piece falls while the key is held</source>
        <translation>Во сколько раз быстрее падает фигура, пока нажата клавиша</translation>
    </message>
    <message>
        <source>Handling: player 2 of two</source>
        <translation>Управление: игрок 2</translation>
    </message>
    <message>
        <source>Classic (Tetr)</source>
        <translation>Классика (Tetr)</translation>
    </message>
</context>
<context>
    <name>BricksEditor</name>
    <message>
        <source>&amp;Levels:</source>
        <translation>&amp;Уровни:</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копия</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Раньше</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Позже</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Название:</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>&amp;Автор:</translation>
    </message>
    <message>
        <source>The left mouse button paints, and the right one erases.</source>
        <translation>Левая кнопка мыши рисует, правая стирает.</translation>
    </message>
    <message>
        <source>&amp;Bricks and pickups:</source>
        <translation>&amp;Кирпичи и бонусы:</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Try This Level</source>
        <translation>Испытать уровень</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>BricksOptions</name>
    <message>
        <source>&amp;Width in bricks:</source>
        <translation>&amp;Ширина в кирпичах:</translation>
    </message>
    <message>
        <source>&amp;Height in bricks:</source>
        <translation>&amp;Высота в кирпичах:</translation>
    </message>
    <message>
        <source>&amp;Ball diameter:</source>
        <translation>&amp;Диаметр мяча:</translation>
    </message>
    <message>
        <source>&amp;Racket length in balls:</source>
        <translation>Длина &amp;ракетки в мячах:</translation>
    </message>
    <message>
        <source>&amp;Levels:</source>
        <translation>Число &amp;уровней:</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>&amp;Скорость:</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Кампания</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>С&amp;ложность:</translation>
    </message>
    <message>
        <source>Easy: 7 lives, a slow ball</source>
        <translation>Легко: 7 жизней, медленный мяч</translation>
    </message>
    <message>
        <source>Normal: 5 lives</source>
        <translation>Обычно: 5 жизней</translation>
    </message>
    <message>
        <source>Hard: 3 lives, a fast ball</source>
        <translation>Трудно: 3 жизни, быстрый мяч</translation>
    </message>
    <message>
        <source>Classic (Arcad)</source>
        <translation>Классика (Arcad)</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Options</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Changed rules apply from the next match.</source>
        <translation>Новые правила действуют со следующего матча.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
</context>
<context>
    <name>KurveOptions</name>
    <message>
        <source>&amp;Speed in %:</source>
        <translation>&amp;Скорость, %:</translation>
    </message>
    <message>
        <source>Turning &amp;radius in %:</source>
        <translation>&amp;Радиус поворота, %:</translation>
    </message>
    <message>
        <source>&amp;Thickness in %:</source>
        <translation>&amp;Толщина, %:</translation>
    </message>
    <message>
        <source>&amp;Gaps:</source>
        <translation>&amp;Просветы:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Few</source>
        <translation>Редко</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычно</translation>
    </message>
    <message>
        <source>Many</source>
        <translation>Часто</translation>
    </message>
    <message>
        <source>&amp;Number of teams:</source>
        <translation>Число &amp;команд:</translation>
    </message>
    <message>
        <source>&amp;Walls lead to the other side</source>
        <translation>Ст&amp;ены выводят на другую сторону</translation>
    </message>
    <message>
        <source>Power-ups in Party and Teams</source>
        <translation>Бонусы в режимах «Вечеринка» и «Команды»</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Рывок</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>Тормоз</translation>
    </message>
    <message>
        <source>Thin</source>
        <translation>Нитка</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Призрак</translation>
    </message>
    <message>
        <source>Nimble</source>
        <translation>Вираж</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>Спешка</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Улитка</translation>
    </message>
    <message>
        <source>Fat</source>
        <translation>Толстяк</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Наоборот</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Углы</translation>
    </message>
    <message>
        <source>Masquerade</source>
        <translation>Маскарад</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Порталы</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>Тиски</translation>
    </message>
    <message>
        <source>Shower</source>
        <translation>Ливень</translation>
    </message>
    <message>
        <source>Target s&amp;core in Party and Teams:</source>
        <translation>&amp;Цель («Вечеринка», «Команды»):</translation>
    </message>
    <message>
        <source>10 per opponent</source>
        <translation>10 на соперника</translation>
    </message>
</context>
<context>
    <name>LevelChooser</name>
    <message>
        <source>Level Sets</source>
        <translation>Наборы уровней</translation>
    </message>
    <message>
        <source>Level &amp;sets:</source>
        <translation>&amp;Наборы уровней:</translation>
    </message>
    <message>
        <source>Start at &amp;level:</source>
        <translation>Начать с &amp;уровня:</translation>
    </message>
    <message>
        <source>&amp;Open a File…</source>
        <translation>&amp;Открыть файл…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Изменить…</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>И&amp;грать</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Настройки</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;New Match</source>
        <translation>&amp;Новый матч</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>&amp;Leave Match</source>
        <translation>По&amp;кинуть матч</translation>
    </message>
    <message>
        <source>&amp;Results…</source>
        <translation>&amp;Результаты…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Полный экран</translation>
    </message>
    <message>
        <source>&amp;General…</source>
        <translation>&amp;Общие…</translation>
    </message>
    <message>
        <source>Game &amp;Options…</source>
        <translation>&amp;Параметры игры…</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>&amp;Клавиши…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Как играть</translation>
    </message>
    <message>
        <source>&amp;About Canvas Arcade</source>
        <translation>&amp;О программе</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>О &amp;Qt</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Level &amp;Sets…</source>
        <translation>Наборы &amp;уровней…</translation>
    </message>
    <message>
        <source>Level &amp;Editor…</source>
        <translation>Ре&amp;дактор уровней…</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>До&amp;играть</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Без звука</translation>
    </message>
</context>
<context>
    <name>ResultsDialog</name>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>&amp;Игра:</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Правила:</translation>
    </message>
    <message>
        <source>No results yet.</source>
        <translation>Результатов пока нет.</translation>
    </message>
    <message>
        <source>C&amp;lear…</source>
        <translation>О&amp;чистить…</translation>
    </message>
    <message>
        <source>&amp;Show:</source>
        <translation>&amp;Показать:</translation>
    </message>
    <message>
        <source>The best</source>
        <translation>Лучшие</translation>
    </message>
    <message>
        <source>The latest</source>
        <translation>Последние</translation>
    </message>
    <message>
        <source>Over &amp;time:</source>
        <translation>&amp;Динамика:</translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation>Результаты со временем</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>&amp;Смотреть запись</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Язык:</translation>
    </message>
    <message>
        <source>&amp;Drawing:</source>
        <translation>От&amp;рисовка:</translation>
    </message>
    <message>
        <source>Raster (recommended)</source>
        <translation>Растровая (рекомендуется)</translation>
    </message>
    <message>
        <source>OpenGL, in step with the display</source>
        <translation>OpenGL, синхронно с экраном</translation>
    </message>
    <message>
        <source>OpenGL is not available on this system.</source>
        <translation>OpenGL недоступен в этой системе.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Разделы</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Тема:</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Контрастная</translation>
    </message>
    <message>
        <source>Tell colours apart by &amp;shapes too</source>
        <translation>Различать цвета ещё и по &amp;форме</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>Меньше &amp;движения</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Громкость:</translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <translation>&amp;Без звука</translation>
    </message>
    <message>
        <source>Keyboard check</source>
        <translation>Тест клавиатуры</translation>
    </message>
    <message>
        <source>Most keyboards block some combinations. Hold everyone’s keys together: if one stays dark, give that player others. Esc ends the check.</source>
        <translation>Большинство клавиатур блокирует некоторые сочетания. Нажмите клавиши всех игроков разом: если какая-то не загорелась, назначьте игроку другие. Esc завершает проверку.</translation>
    </message>
</context>
<context>
    <name>SpotsOptions</name>
    <message>
        <source>Court &amp;width:</source>
        <translation>&amp;Ширина поля:</translation>
    </message>
    <message>
        <source>Court &amp;height:</source>
        <translation>&amp;Высота поля:</translation>
    </message>
    <message>
        <source>Spot &amp;diameter:</source>
        <translation>&amp;Диаметр шара:</translation>
    </message>
    <message>
        <source>&amp;Number of spots:</source>
        <translation>&amp;Число шаров:</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>&amp;Скорость:</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
</context>
<context>
    <name>TennisOptions</name>
    <message>
        <source>Court &amp;width:</source>
        <translation>&amp;Ширина поля:</translation>
    </message>
    <message>
        <source>Court &amp;height:</source>
        <translation>&amp;Высота поля:</translation>
    </message>
    <message>
        <source>&amp;Racket length:</source>
        <translation>Длина &amp;ракетки:</translation>
    </message>
    <message>
        <source>&amp;Ball diameter:</source>
        <translation>&amp;Диаметр мяча:</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>&amp;Уровень:</translation>
    </message>
    <message>
        <source>&amp;Side in training:</source>
        <translation>&amp;Сторона на тренировке:</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Левая</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Правая</translation>
    </message>
    <message>
        <source>&amp;Points to win a match or doubles:</source>
        <translation>О&amp;чков до победы в матче и парах:</translation>
    </message>
    <message>
        <source>Classic and Training</source>
        <translation>Классика и тренировка</translation>
    </message>
    <message>
        <source>Tra&amp;in with aim and spin</source>
        <translation>&amp;Тренировать прицел и подкрутку</translation>
    </message>
</context>
<context>
    <name>arcade::Archive</name>
    <message>
        <source>Ten matches of %1 were unfinished, so the oldest (%2) has made room.</source>
        <translation>В игре «%1» накопилось десять недоигранных матчей, поэтому самый старый (%2) удалён.</translation>
    </message>
    <message>
        <source>The saved match was set aside.</source>
        <translation>Сохранённый матч отложен в сторону.</translation>
    </message>
</context>
<context>
    <name>arcade::Canvas</name>
    <message>
        <source>Playing field</source>
        <translation>Игровое поле</translation>
    </message>
</context>
<context>
    <name>arcade::CommandLine</name>
    <message>
        <source>See --help.</source>
        <translation>См. --help.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”. See --help.</source>
        <translation>Лишний аргумент «%1». См. --help.</translation>
    </message>
    <message>
        <source>Five arcade games. Without options, opens the launcher.</source>
        <translation>Пять аркадных игр. Без параметров открывается выбор игры.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Показать версию.</translation>
    </message>
    <message>
        <source>Lists the games, modes and options.</source>
        <translation>Перечислить игры, режимы и параметры.</translation>
    </message>
    <message>
        <source>Starts a match of this game.</source>
        <translation>Начать матч в этой игре.</translation>
    </message>
    <message>
        <source>The game’s mode.</source>
        <translation>Режим игры.</translation>
    </message>
    <message>
        <source>Who plays, in seat order: human, easy, normal or hard, with commas between.</source>
        <translation>Кто играет, по порядку мест: human, easy, normal или hard через запятую.</translation>
    </message>
    <message>
        <source>Fixes chance, so that a match can be repeated.</source>
        <translation>Задать зерно случайности, чтобы матч можно было повторить.</translation>
    </message>
    <message>
        <source>Sets an option of the game for this run. May be repeated.</source>
        <translation>Задать параметр игры на этот запуск. Можно повторять.</translation>
    </message>
    <message>
        <source>The language for this run.</source>
        <translation>Язык на этот запуск.</translation>
    </message>
    <message>
        <source>How to draw in this run.</source>
        <translation>Способ отрисовки на этот запуск.</translation>
    </message>
    <message>
        <source>Fills the screen in this run.</source>
        <translation>Полный экран на этот запуск.</translation>
    </message>
    <message>
        <source>Keeps all stored data in this folder.</source>
        <translation>Хранить все данные в этой папке.</translation>
    </message>
    <message>
        <source>Lets computers play at full speed without a window, and prints the result.</source>
        <translation>Сыграть компьютерами без окна на полной скорости и вывести результат.</translation>
    </message>
    <message>
        <source>Ends a simulation after this much game time.</source>
        <translation>Завершить симуляцию по истечении этого игрового времени.</translation>
    </message>
    <message>
        <source>Saves a picture of a simulation’s last moment.</source>
        <translation>Сохранить снимок последнего момента симуляции.</translation>
    </message>
    <message>
        <source>“%1” is not valid for %2. Valid values: %3.</source>
        <translation>«%1» не подходит для %2. Допустимые значения: %3.</translation>
    </message>
    <message>
        <source>%1 needs a path.</source>
        <translation>Для %1 нужен путь.</translation>
    </message>
    <message>
        <source>%1 needs --game, with one of: %2.</source>
        <translation>Для %1 нужен --game с одним из значений: %2.</translation>
    </message>
    <message>
        <source>Wrong number of seats in --seats: %1. This mode takes: %2.</source>
        <translation>Неверное число мест в --seats: %1. В этом режиме допустимо: %2.</translation>
    </message>
    <message>
        <source>%1 needs --simulate.</source>
        <translation>Для %1 нужен --simulate.</translation>
    </message>
    <message>
        <source>--mode %1: %2; seats: %3</source>
        <translation>--mode %1: %2; мест: %3</translation>
    </message>
    <message>
        <source>--set %1=%2 (default %3)</source>
        <translation>--set %1=%2 (по умолчанию %3)</translation>
    </message>
    <message>
        <source>The numbers after @ in --seats must rise, up to %1 at most.</source>
        <translation>Числа после @ в --seats должны возрастать и не превышать %1.</translation>
    </message>
    <message>
        <source>%1 has no effect in this mode. Choose one of these with --mode: %2.</source>
        <translation>%1 не действует в этом режиме. Выберите через --mode один из этих: %2.</translation>
    </message>
    <message>
        <source>Plays this level set in this run.</source>
        <translation>Набор уровней на этот запуск.</translation>
    </message>
    <message>
        <source>This mode plays no level sets.</source>
        <translation>В этом режиме нет наборов уровней.</translation>
    </message>
    <message>
        <source>A replay to watch, or a level set to play.</source>
        <translation>Запись для просмотра или набор уровней для игры.</translation>
    </message>
    <message>
        <source>Writes the match’s replay to this file.</source>
        <translation>Сохраняет запись матча в этот файл.</translation>
    </message>
    <message>
        <source>Prints the result of a replay, or how many levels a level set has.</source>
        <translation>Выводит результат записи или число уровней в наборе.</translation>
    </message>
    <message>
        <source>A replay brings its own game and levels.</source>
        <translation>Игра и уровни уже заданы в самой записи.</translation>
    </message>
    <message>
        <source>The match is too long for a replay, which holds 24 hours and 32 MB at most.</source>
        <translation>Матч слишком длинный: запись вмещает не больше 24 часов и 32 МБ.</translation>
    </message>
</context>
<context>
    <name>arcade::Control</name>
    <message>
        <source>Up</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Вправо</translation>
    </message>
</context>
<context>
    <name>arcade::Director</name>
    <message>
        <source>Open a Replay or a Level Set</source>
        <translation>Открыть запись или набор уровней</translation>
    </message>
</context>
<context>
    <name>arcade::Document</name>
    <message>
        <source>The file is neither a level set nor a replay.</source>
        <translation>Этот файл — не набор уровней и не запись.</translation>
    </message>
</context>
<context>
    <name>arcade::EndOverlay</name>
    <message>
        <source>Play again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Игра окончена</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Отличная игра!</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Побеждает %1</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Новый рекорд!</translation>
    </message>
    <message>
        <source>Place %L1 in the top ten</source>
        <translation>%L1-е место в десятке лучших</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>%1 and %2 win</source>
        <translation>Побеждают %1 и %2</translation>
    </message>
    <message>
        <source>not finished</source>
        <translation>не завершено</translation>
    </message>
    <message>
        <source>%1 s against the best time</source>
        <translation>%1 с к лучшему времени</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Запись</translation>
    </message>
</context>
<context>
    <name>arcade::Files</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Не удалось записать %1: %2</translation>
    </message>
</context>
<context>
    <name>arcade::GameCard</name>
    <message>
        <source>1 player</source>
        <translation>1 игрок</translation>
    </message>
    <message numerus="yes">
        <source>1–%Ln player(s)</source>
        <translation>
            <numerusform>1–%Ln игрок</numerusform>
            <numerusform>1–%Ln игрока</numerusform>
            <numerusform>1–%Ln игроков</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>arcade::GameEntry</name>
    <message>
        <source>Noname</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>Player %L1: %2</source>
        <translation>Игрок %L1: %2</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Человек</translation>
    </message>
    <message>
        <source>Computer · easy</source>
        <translation>Компьютер · лёгкий</translation>
    </message>
    <message>
        <source>Computer · normal</source>
        <translation>Компьютер · средний</translation>
    </message>
    <message>
        <source>Computer · hard</source>
        <translation>Компьютер · сильный</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Игрок %L1</translation>
    </message>
    <message>
        <source>Team %L1</source>
        <translation>Команда %L1</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Геймпад</translation>
    </message>
</context>
<context>
    <name>arcade::HelpDialog</name>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>Во всех играх</translation>
    </message>
    <message>
        <source>Pause and resume</source>
        <translation>Пауза и продолжение</translation>
    </message>
    <message>
        <source>Skip the countdown</source>
        <translation>Пропустить отсчёт</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Leave the match</source>
        <translation>Покинуть матч</translation>
    </message>
    <message>
        <source>This help</source>
        <translation>Эта справка</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Полный экран</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Мышь</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Управление</translation>
    </message>
    <message>
        <source>If you are the only person playing, any player’s keys work.</source>
        <translation>Если из людей играете только вы, работают клавиши любого игрока.</translation>
    </message>
    <message>
        <source>%1: rules and scoring</source>
        <translation>%1: правила и очки</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Без звука</translation>
    </message>
    <message>
        <source>A gamepad joins with any button. Its left stick steers too, and Start pauses.</source>
        <translation>Геймпад входит в игру по нажатию любой кнопки. Управлять можно и левым стиком, а Start ставит паузу.</translation>
    </message>
    <message>
        <source>In a replay</source>
        <translation>В записи</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Воспроизведение или пауза</translation>
    </message>
    <message>
        <source>Five seconds back or on</source>
        <translation>На пять секунд назад или вперёд</translation>
    </message>
    <message>
        <source>Slower or faster</source>
        <translation>Медленнее или быстрее</translation>
    </message>
    <message>
        <source>One step back or on</source>
        <translation>Шаг назад или вперёд</translation>
    </message>
</context>
<context>
    <name>arcade::Key</name>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Caps Lock</source>
        <translation>Caps Lock</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Insert</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>End</source>
        <translation>End</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Page Up</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Page Down</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Left arrow</source>
        <translation>Стрелка влево</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>Стрелка вправо</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <translation>Стрелка вверх</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>Стрелка вниз</translation>
    </message>
    <message>
        <source>Left Shift</source>
        <translation>Левый Shift</translation>
    </message>
    <message>
        <source>Right Shift</source>
        <translation>Правый Shift</translation>
    </message>
    <message>
        <source>Left Ctrl</source>
        <translation>Левый Ctrl</translation>
    </message>
    <message>
        <source>Right Ctrl</source>
        <translation>Правый Ctrl</translation>
    </message>
    <message>
        <source>Left Alt</source>
        <translation>Левый Alt</translation>
    </message>
    <message>
        <source>Right Alt</source>
        <translation>Правый Alt</translation>
    </message>
    <message>
        <source>Left Meta</source>
        <translation>Левая Meta</translation>
    </message>
    <message>
        <source>Right Meta</source>
        <translation>Правая Meta</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>Num %1</translation>
    </message>
    <message>
        <source>Left mouse button</source>
        <translation>Левая кнопка мыши</translation>
    </message>
    <message>
        <source>Right mouse button</source>
        <translation>Правая кнопка мыши</translation>
    </message>
    <message>
        <source>Middle mouse button</source>
        <translation>Средняя кнопка мыши</translation>
    </message>
    <message>
        <source>Pad left</source>
        <translation>Крестовина влево</translation>
    </message>
    <message>
        <source>Pad right</source>
        <translation>Крестовина вправо</translation>
    </message>
    <message>
        <source>Pad up</source>
        <translation>Крестовина вверх</translation>
    </message>
    <message>
        <source>Pad down</source>
        <translation>Крестовина вниз</translation>
    </message>
</context>
<context>
    <name>arcade::KeyButton</name>
    <message>
        <source>Press a key…</source>
        <translation>Нажмите клавишу…</translation>
    </message>
</context>
<context>
    <name>arcade::KeyEditor</name>
    <message>
        <source>That key cannot be used.</source>
        <translation>Эту клавишу использовать нельзя.</translation>
    </message>
    <message>
        <source>%1 is reserved for the program itself.</source>
        <translation>Клавиша %1 нужна самой программе.</translation>
    </message>
    <message>
        <source>%1 is already used for “%2”.</source>
        <translation>Клавиша %1 уже занята: «%2».</translation>
    </message>
    <message>
        <source>“%1” needs at least one key.</source>
        <translation>Для действия «%1» нужна хотя бы одна клавиша.</translation>
    </message>
    <message>
        <source>Click a key, then press another key or a mouse button. Backspace removes it, Esc keeps it.</source>
        <translation>Щёлкните по клавише и нажмите другую клавишу или кнопку мыши. Backspace убирает её, Esc оставляет.</translation>
    </message>
</context>
<context>
    <name>arcade::KeyboardCheck</name>
    <message numerus="yes">
        <source>%Ln key(s) down</source>
        <translation>
            <numerusform>Нажата %Ln клавиша</numerusform>
            <numerusform>Нажаты %Ln клавиши</numerusform>
            <numerusform>Нажато %Ln клавиш</numerusform>
        </translation>
    </message>
    <message>
        <source>Click here to begin</source>
        <translation>Щёлкните, чтобы начать</translation>
    </message>
</context>
<context>
    <name>arcade::Language</name>
    <message>
        <source>System language</source>
        <translation>Язык системы</translation>
    </message>
</context>
<context>
    <name>arcade::Launcher</name>
    <message>
        <source>Recent matches</source>
        <translation>Последние матчи</translation>
    </message>
    <message>
        <source>Best results</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>None yet. Yours could be the first.</source>
        <translation>Пока пусто. Станьте первым!</translation>
    </message>
</context>
<context>
    <name>arcade::LevelChooser</name>
    <message>
        <source>Cannot be read</source>
        <translation>Не читается</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln level(s) done</source>
        <translation>
            <numerusform>Пройдено %L1 из %Ln уровня</numerusform>
            <numerusform>Пройдено %L1 из %Ln уровней</numerusform>
            <numerusform>Пройдено %L1 из %Ln уровней</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>arcade::LevelShelf</name>
    <message>
        <source>%1, from level %2…</source>
        <translation>%1, с уровня %2…</translation>
    </message>
    <message>
        <source>The chosen level set cannot be read, so the built-in one takes its place.</source>
        <translation>Выбранный набор уровней не читается, вместо него взят встроенный.</translation>
    </message>
</context>
<context>
    <name>arcade::LevelSource</name>
    <message>
        <source>A level set may have 8 MB at most.</source>
        <translation>Набор уровней не может быть больше 8 МБ.</translation>
    </message>
</context>
<context>
    <name>arcade::MainWindow</name>
    <message>
        <source>OpenGL is not available on this system, so the games are drawn without it.</source>
        <translation>OpenGL недоступен в этой системе, поэтому игры рисуются без него.</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Продолжить</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
</context>
<context>
    <name>arcade::MatchPanel</name>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Параметры…</translation>
    </message>
    <message>
        <source>Continue · %1</source>
        <translation>Доиграть · %1</translation>
    </message>
    <message>
        <source>Level set</source>
        <translation>Набор уровней</translation>
    </message>
</context>
<context>
    <name>arcade::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>arcade::OptionBinder</name>
    <message>
        <source>standard rules</source>
        <translation>обычные правила</translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation>%1: выкл.</translation>
    </message>
</context>
<context>
    <name>arcade::PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
</context>
<context>
    <name>arcade::Replay</name>
    <message>
        <source>This replay comes from a newer version of Canvas Arcade.</source>
        <translation>Эта запись сделана в более новой версии Canvas Arcade.</translation>
    </message>
    <message>
        <source>This replay has been altered or damaged.</source>
        <translation>Эта запись изменена или повреждена.</translation>
    </message>
    <message>
        <source>This replay is cut off.</source>
        <translation>Эта запись обрезана.</translation>
    </message>
    <message>
        <source>This is no replay of Canvas Arcade.</source>
        <translation>Это не запись Canvas Arcade.</translation>
    </message>
    <message>
        <source>A replay may have 32 MB at most.</source>
        <translation>Запись не может быть больше 32 МБ.</translation>
    </message>
    <message>
        <source>A replay may last 24 hours at most.</source>
        <translation>Запись не может длиться больше 24 часов.</translation>
    </message>
    <message>
        <source>This replay does not play out as it was recorded.</source>
        <translation>Эта запись воспроизводится не так, как была сделана.</translation>
    </message>
</context>
<context>
    <name>arcade::ReplayScreen</name>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Загрузка…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Воспроизведение или пауза</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Шаг вперёд</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Replay viewer</source>
        <translation>Просмотр записи</translation>
    </message>
</context>
<context>
    <name>arcade::Result</name>
    <message>
        <source>today</source>
        <translation>сегодня</translation>
    </message>
    <message>
        <source>yesterday</source>
        <translation>вчера</translation>
    </message>
</context>
<context>
    <name>arcade::ResultsDialog</name>
    <message>
        <source>recent matches</source>
        <translation>последние матчи</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Победитель</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Соперники</translation>
    </message>
    <message>
        <source>Clear Results</source>
        <translation>Очистка результатов</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln игрок</numerusform>
            <numerusform>%Ln игрока</numerusform>
            <numerusform>%Ln игроков</numerusform>
        </translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message numerus="yes">
        <source>In all: %Ln match(es), %L1 h %L2 min</source>
        <translation>
            <numerusform>Всего: %Ln матч, %L1 ч %L2 мин</numerusform>
            <numerusform>Всего: %Ln матча, %L1 ч %L2 мин</numerusform>
            <numerusform>Всего: %Ln матчей, %L1 ч %L2 мин</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete all results of %1 and their replays, under all rules? This cannot be undone.</source>
        <translation>Удалить все результаты игры «%1» вместе с записями, для всех правил? Отменить это нельзя.</translation>
    </message>
    <message>
        <source>The last hundred matches and the best results keep their replays.</source>
        <translation>Записи хранятся для последних ста матчей и для лучших результатов.</translation>
    </message>
</context>
<context>
    <name>arcade::Score</name>
    <message numerus="yes">
        <source>%Ln return(s) in a row</source>
        <translation>
            <numerusform>%Ln удар подряд</numerusform>
            <numerusform>%Ln удара подряд</numerusform>
            <numerusform>%Ln ударов подряд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln очко</numerusform>
            <numerusform>%Ln очка</numerusform>
            <numerusform>%Ln очков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln победа</numerusform>
            <numerusform>%Ln победы</numerusform>
            <numerusform>%Ln побед</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>arcade::Scribe</name>
    <message>
        <source>%1 cannot be written to: it is read-only or its disk is full. You can play on, but changes last only until you quit.</source>
        <translation>Не удаётся записать в %1: папка только для чтения или диск заполнен. Играть можно, но изменения сохранятся лишь до выхода.</translation>
    </message>
</context>
<context>
    <name>arcade::SeatList</name>
    <message>
        <source>+ Add a player</source>
        <translation>+ Добавить игрока</translation>
    </message>
    <message>
        <source>or press</source>
        <translation>или нажмите</translation>
    </message>
</context>
<context>
    <name>arcade::SeatRow</name>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Введите имя</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Кто играет</translation>
    </message>
    <message>
        <source>Remove this player</source>
        <translation>Убрать этого игрока</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Команда</translation>
    </message>
</context>
<context>
    <name>arcade::SettingsDialog</name>
    <message>
        <source>General</source>
        <translation>Общие</translation>
    </message>
    <message>
        <source>Keyboard check</source>
        <translation>Тест клавиатуры</translation>
    </message>
</context>
<context>
    <name>arcade::Store</name>
    <message>
        <source>%1 comes from a newer version and is left as it is. Changes last until you quit.</source>
        <translation>Файл %1 создан более новой версией и останется как есть. Изменения действуют до выхода.</translation>
    </message>
    <message>
        <source>%1 was damaged. What could be read is kept, and the file was set aside as %2.</source>
        <translation>Файл %1 был повреждён. Всё, что удалось прочитать, сохранено, а сам файл отложен под именем %2.</translation>
    </message>
</context>
<context>
    <name>arcade::Viewer</name>
    <message>
        <source>Replay: %1, %2</source>
        <translation>Запись: %1, %2</translation>
    </message>
    <message>
        <source>Export the Replay</source>
        <translation>Экспорт записи</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Записи</translation>
    </message>
</context>
<context>
    <name>arcade::Workshop</name>
    <message>
        <source>New level set</source>
        <translation>Новый набор</translation>
    </message>
    <message>
        <source>%1[*] – Level Editor</source>
        <translation>%1[*] — редактор уровней</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Несохранённые изменения</translation>
    </message>
    <message>
        <source>Save the changes to this level set?</source>
        <translation>Сохранить изменения в этом наборе уровней?</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>Мои уровни</translation>
    </message>
</context>
<context>
    <name>arcade::blocks::Entry</name>
    <message>
        <source>Blocks</source>
        <translation>Блоки</translation>
    </message>
</context>
<context>
    <name>arcade::blocks::KeySets</name>
    <message>
        <source>One person</source>
        <translation>Один человек</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Два человека</translation>
    </message>
    <message>
        <source>One person in Classic</source>
        <translation>Один человек в классике</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Ускорить</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Поворот влево</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Поворот вправо</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Разворот</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>Best three</source>
        <translation>Три лучших</translation>
    </message>
</context>
<context>
    <name>arcade::blocks::SideColumns</name>
    <message>
        <source>Hold</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Следующая</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Всё чисто</translation>
    </message>
    <message>
        <source>Back-to-back × %L1</source>
        <translation>Подряд × %L1</translation>
    </message>
    <message>
        <source>Combo × %L1</source>
        <translation>Комбо × %L1</translation>
    </message>
    <message>
        <source>To best</source>
        <translation>К рекорду</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Осталось</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Фигур/с</translation>
    </message>
</context>
<context>
    <name>arcade::blocks::Texts</name>
    <message>
        <source>Marathon</source>
        <translation>Марафон</translation>
    </message>
    <message>
        <source>Clear 150 lines while the pieces fall ever faster.</source>
        <translation>Уберите 150 рядов: фигуры падают всё быстрее.</translation>
    </message>
    <message>
        <source>The level rises every ten lines, counted from the one you start at. From level 19 a piece lands the moment it appears.</source>
        <translation>Уровень растёт каждые десять рядов, считая от начального. С 19-го уровня фигура падает сразу, как только появится.</translation>
    </message>
    <message>
        <source>One to four lines earn 100, 300, 500 or 800. A T-spin with no to three lines earns 400, 800, 1,200 or 1,600, and a mini 100, 200 or 400.</source>
        <translation>От одного до четырёх рядов дают 100, 300, 500 или 800. Т-спин с числом рядов от нуля до трёх даёт 400, 800, 1200 или 1600, а мини — 100, 200 или 400.</translation>
    </message>
    <message>
        <source>Back-to-back earns half as much again, and each step of a combo 50.</source>
        <translation>За «подряд» даётся в полтора раза больше, а за каждый шаг комбо — 50.</translation>
    </message>
    <message>
        <source>A perfect clear, which empties the well, adds 800, 1,200, 1,800 or 2,000, or 3,200 for a back-to-back quad.</source>
        <translation>Если колодец стал пуст, добавляется 800, 1200, 1800 или 2000, а за четвёрку подряд — 3200.</translation>
    </message>
    <message>
        <source>All of that is multiplied by the level. A soft drop adds 1 for each row, and a hard drop 2.</source>
        <translation>Всё это умножается на уровень. Ускорение даёт 1 за каждый ряд, сброс — 2.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Спринт</translation>
    </message>
    <message>
        <source>Clear 40 lines as fast as you can.</source>
        <translation>Уберите 40 рядов как можно быстрее.</translation>
    </message>
    <message>
        <source>Only the time counts. Each clear shows how far you are ahead of the best run or behind it.</source>
        <translation>Важно только время. После каждого убранного ряда видно, насколько вы опережаете рекорд или отстаёте от него.</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>Ультра</translation>
    </message>
    <message>
        <source>Score all you can in two minutes.</source>
        <translation>Наберите как можно больше очков за две минуты.</translation>
    </message>
    <message>
        <source>Points are those of Marathon, at level 1 throughout.</source>
        <translation>Очки считаются как в марафоне, всё время на первом уровне.</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Шахта</translation>
    </message>
    <message>
        <source>Dig through the garbage as fast as you can.</source>
        <translation>Разберите мусор как можно быстрее.</translation>
    </message>
    <message>
        <source>Only grey rows count, and only the time. The well holds ten at once, and more rise until all have come.</source>
        <translation>Считаются только серые ряды и только время. В колодце их не больше десяти, новые поднимаются, пока не выйдут все.</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Дзен</translation>
    </message>
    <message>
        <source>No clock, no hurry, no end.</source>
        <translation>Без ограничений, без спешки, без конца.</translation>
    </message>
    <message>
        <source>Pieces fall a row a second for as long as you keep the well open. Points are those of Marathon, at level 1.</source>
        <translation>Фигуры опускаются на ряд в секунду, пока в колодце есть место. Очки считаются как в марафоне на первом уровне.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Дуэль</translation>
    </message>
    <message>
        <source>Bury your opponent in garbage.</source>
        <translation>Завалите соперника мусором.</translation>
    </message>
    <message>
        <source>Both get the same pieces. Whoever tops out loses the round, and the level rises every 30 seconds.</source>
        <translation>Оба получают одинаковые фигуры. Чей колодец переполнится, тот проигрывает раунд. Уровень растёт каждые 30 секунд.</translation>
    </message>
    <message>
        <source>Two to four lines send 1, 2 or 4 rows, a T-spin 2 for each line, and a mini double 1. Back-to-back adds 1. A perfect clear sends exactly 10.</source>
        <translation>От двух до четырёх рядов посылают 1, 2 или 4 ряда мусора, Т-спин — по 2 за ряд, мини-двойка — 1. За «подряд» добавляется 1. Чистый колодец посылает ровно 10.</translation>
    </message>
    <message>
        <source>After two minutes of a round, what gets through counts double, after three triple, and so on.</source>
        <translation>Через две минуты раунда прошедшая атака удваивается, через три — утраивается и так далее.</translation>
    </message>
    <message>
        <source>A combo adds 1 from its second step, 2 from its fourth, 3 from its sixth, 4 from its eighth and 5 from its eleventh.</source>
        <translation>Комбо добавляет 1 со второго шага, 2 с четвёртого, 3 с шестого, 4 с восьмого и 5 с одиннадцатого.</translation>
    </message>
    <message>
        <source>An attack first cancels the garbage that waits for you, which the bar beside the well shows. After half a second it turns red, and rises with your next piece that clears nothing.</source>
        <translation>Атака сначала гасит мусор, который ждёт вас; его показывает полоса у колодца. Через полсекунды она краснеет, и мусор поднимается после первой же фигуры, не убравшей ни одного ряда.</translation>
    </message>
    <message>
        <source>Classic (Tetr)</source>
        <translation>Классика (Tetr)</translation>
    </message>
    <message>
        <source>Fit odd pieces into a narrow well.</source>
        <translation>Уложите причудливые фигуры в узкий стакан.</translation>
    </message>
    <message>
        <source>There are no kicks, no hold and no soft drop, and a piece locks as soon as it lands.</source>
        <translation>Здесь нет отскоков при повороте, запаса и ускорения, а фигура застывает, как только упадёт.</translation>
    </message>
    <message>
        <source>Skill 1 plays with 13 pieces, skill 2 with 23 and skill 3 with all 32.</source>
        <translation>На сложности 1 в игре 13 фигур, на сложности 2 — 23, на сложности 3 — все 32.</translation>
    </message>
    <message>
        <source>Pieces fall a row every 2 seconds at level 1, and five rows a second at level 10.</source>
        <translation>На уровне 1 фигура опускается на ряд за 2 секунды, на уровне 10 — на пять рядов в секунду.</translation>
    </message>
    <message>
        <source>A piece earns its cells × skill + level.</source>
        <translation>Фигура приносит: число клеток × сложность + уровень.</translation>
    </message>
    <message>
        <source>Each row that it clears adds skill + level.</source>
        <translation>Каждый убранный ею ряд добавляет: сложность + уровень.</translation>
    </message>
    <message>
        <source>The level rises when your score reaches 300 × level.</source>
        <translation>Уровень растёт, когда счёт достигает 300 × уровень.</translation>
    </message>
    <message>
        <source>Two players get the same pieces. When both wells are full, the higher score wins.</source>
        <translation>Два игрока получают одинаковые фигуры. Когда оба колодца полны, побеждает тот, у кого больше очков.</translation>
    </message>
    <message>
        <source>Fill rows to clear them, for as long as there is room for the next piece. These rules hold in every mode but Classic.</source>
        <translation>Заполняйте ряды, чтобы убрать их, пока есть место для следующей фигуры. Эти правила действуют во всех режимах, кроме классического.</translation>
    </message>
    <message>
        <source>Pieces come in shuffled bags of all seven, and appear just above the rim. Hold puts one aside, once for each piece that you place.</source>
        <translation>Фигуры выдаются перемешанными наборами из всех семи и появляются над самым краем. Один раз за ход фигуру можно отложить в запас.</translation>
    </message>
    <message>
        <source>A blocked turn tries the kicks of the Super Rotation System. A blocked half turn tries one step that keeps the piece in its rows or columns.</source>
        <translation>Если повороту что-то мешает, пробуются отскоки по Super Rotation System. При развороте пробуется один шаг, оставляющий фигуру в тех же рядах или столбцах.</translation>
    </message>
    <message>
        <source>A piece locks after resting for half a second. A move or turn restarts that time, but the fifteenth locks it. Reaching a lower row gives all fifteen back.</source>
        <translation>Фигура застывает, пролежав полсекунды. Сдвиг или поворот начинает отсчёт заново, но на пятнадцатом она застывает. Спуск на новый ряд возвращает все пятнадцать.</translation>
    </message>
    <message>
        <source>A turn or hold that you press while waiting for a piece applies to it, and a held direction stays charged.</source>
        <translation>Поворот или запас, нажатые в ожидании фигуры, действуют на неё, а удерживаемое направление продолжает повторяться без задержки.</translation>
    </message>
    <message>
        <source>A T-spin is a T whose last move was a turn, with three of the four corners around its centre blocked. It is a mini, unless both corners beside its nose are blocked or it took the last kick.</source>
        <translation>Т-спин — это Т, последним движением которой был поворот и у которой заняты три из четырёх углов вокруг центра. Он считается мини, если только не заняты оба угла у выступа или не понадобился последний отскок.</translation>
    </message>
    <message>
        <source>Quads and T-spins that clear lines are back-to-back until a lesser clear comes between. Clearing with piece after piece is a combo.</source>
        <translation>Четвёрки и Т-спины с убранными рядами идут «подряд», пока их не прервёт что-то попроще. Если ряды убирает одна фигура за другой, это комбо.</translation>
    </message>
    <message>
        <source>You top out if a new piece has no room, if a piece locks wholly above the rim, or if garbage pushes the stack more than 20 rows over it.</source>
        <translation>Колодец переполнен, если новой фигуре нет места, если фигура застыла целиком над краем или если мусор поднял стопку выше края более чем на 20 рядов.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Фигуры</translation>
    </message>
    <message>
        <source>Pieces per second</source>
        <translation>Фигур в секунду</translation>
    </message>
    <message>
        <source>Keys per piece</source>
        <translation>Нажатий на фигуру</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>Лучшее комбо</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Всё чисто</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>Мини Т-спин</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>Т-спин</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Один ряд</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Двойка</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Тройка</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Четвёрка</translation>
    </message>
</context>
<context>
    <name>arcade::blocks::View</name>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Следующая</translation>
    </message>
    <message>
        <source>Topped out</source>
        <translation>Переполнение</translation>
    </message>
    <message>
        <source>Round won</source>
        <translation>Раунд выигран</translation>
    </message>
</context>
<context>
    <name>arcade::bricks::Entry</name>
    <message>
        <source>Bricks</source>
        <translation>Кирпичи</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Move the racket</source>
        <translation>Двигать ракетку</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>Level reached</source>
        <translation>Достигнут уровень</translation>
    </message>
</context>
<context>
    <name>arcade::bricks::Level</name>
    <message>
        <source>Sunrise</source>
        <translation>Восход</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Радуга</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Близнецы</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Сердце</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Мёд</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Щит</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>Фитиль</translation>
    </message>
    <message>
        <source>Downpour</source>
        <translation>Ливень</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Колонны</translation>
    </message>
    <message>
        <source>Invader</source>
        <translation>Пришелец</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Песочные часы</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>Сейф</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>Шипы</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Салют</translation>
    </message>
    <message>
        <source>Gold Rush</source>
        <translation>Золотая жила</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Сад</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Магнит</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Семена</translation>
    </message>
    <message>
        <source>Pinball</source>
        <translation>Пинбол</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Замок</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Снежинка</translation>
    </message>
    <message>
        <source>Mirage</source>
        <translation>Мираж</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Кости</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Сова</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Шут</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Перо</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Водоворот</translation>
    </message>
    <message>
        <source>Phantom</source>
        <translation>Фантом</translation>
    </message>
    <message>
        <source>Clockwork</source>
        <translation>Шестерёнка</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>Вулкан</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Бабочка</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Лабиринт</translation>
    </message>
    <message>
        <source>Reactor</source>
        <translation>Реактор</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>Шахматы</translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation>Джунгли</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Череп</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Орбита</translation>
    </message>
    <message>
        <source>Fortress</source>
        <translation>Крепость</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Дракон</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Корона</translation>
    </message>
</context>
<context>
    <name>arcade::bricks::Panels</name>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Жизни</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Комбо</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Эффекты</translation>
    </message>
</context>
<context>
    <name>arcade::bricks::Texts</name>
    <message>
        <source>Campaign</source>
        <translation>Кампания</translation>
    </message>
    <message>
        <source>Level after level, alone or together, while your lives last.</source>
        <translation>Уровень за уровнем, в одиночку или вдвоём, пока хватает жизней.</translation>
    </message>
    <message>
        <source>The further from its middle the racket takes the ball, the flatter it sends it off.</source>
        <translation>Чем дальше от середины ракетка принимает мяч, тем более полого он улетает.</translation>
    </message>
    <message>
        <source>Losing the last ball costs a life. Two players share lives and score.</source>
        <translation>Потеря последнего мяча стоит жизни. У двух игроков жизни и очки общие.</translation>
    </message>
    <message>
        <source>Bricks that break within two seconds of each other are a combo. Every five raise its multiplier, up to five.</source>
        <translation>Кирпичи, разбитые с перерывом не больше двух секунд, составляют комбо. Каждые пять повышают множитель, до пяти.</translation>
    </message>
    <message>
        <source>If no brick breaks for 25 seconds, or for 8 with five or fewer left, seekers clear them for you until you hit again.</source>
        <translation>Если 25 секунд не разбит ни один кирпич (8 секунд, когда их осталось не больше пяти), за вас их убирают самонаводящиеся снаряды, пока вы снова не попадёте.</translation>
    </message>
    <message>
        <source>A ball that achieves nothing for 12 seconds comes back to the racket. A level ends by itself if its last bricks are walled in.</source>
        <translation>Мяч, который 12 секунд летает впустую, возвращается на ракетку. Уровень заканчивается сам, если последние кирпичи замурованы.</translation>
    </message>
    <message>
        <source>Round pickups are good, spiked ones bad, and square ones may be either.</source>
        <translation>Круглые бонусы полезны, зубчатые вредны, а прямоугольные — как повезёт.</translation>
    </message>
    <message>
        <source>Classic (Arcad)</source>
        <translation>Классика (Arcad)</translation>
    </message>
    <message>
        <source>Break every brick, and keep the ball off the floor.</source>
        <translation>Разбейте все кирпичи и не роняйте мяч.</translation>
    </message>
    <message>
        <source>Every brick and every return gives the ball a new speed. The ends of the racket send it off hard, and usually back the way it came.</source>
        <translation>Каждый кирпич и каждый удар меняют скорость мяча. Края ракетки отбивают его резко и обычно туда, откуда он прилетел.</translation>
    </message>
    <message>
        <source>Each level has one more row of bricks than the one before.</source>
        <translation>На каждом уровне на один ряд кирпичей больше, чем на предыдущем.</translation>
    </message>
    <message>
        <source>There are no lives: a ball that you miss bounces off the floor and costs points.</source>
        <translation>Жизней нет: пропущенный мяч отскакивает от пола и отнимает очки.</translation>
    </message>
    <message>
        <source>A brick earns the number on it.</source>
        <translation>Кирпич приносит столько очков, сколько на нём написано.</translation>
    </message>
    <message>
        <source>A return earns 10 − racket length + level × speed.</source>
        <translation>Удар приносит: 10 − длина ракетки + уровень × скорость.</translation>
    </message>
    <message>
        <source>The floor costs 10 + racket length + level.</source>
        <translation>Пол отнимает: 10 + длина ракетки + уровень.</translation>
    </message>
    <message>
        <source>Two players each have a ball that only their racket returns. Returns earn nothing, the floor costs 5 × racket length × level, and the higher score wins.</source>
        <translation>Вдвоём у каждого свой мяч, который отбивает только его ракетка. За отбивание очков нет, пол стоит 5 × длина ракетки × уровень, побеждает тот, у кого больше очков.</translation>
    </message>
    <message>
        <source>Clear all levels with as many points as you can.</source>
        <translation>Пройдите все уровни и наберите как можно больше очков.</translation>
    </message>
    <message>
        <source>While you play with the mouse, it stays inside the window. A pause lets it go.</source>
        <translation>Пока вы играете мышью, указатель не покидает окно. Пауза отпускает его.</translation>
    </message>
    <message>
        <source>Bricks and pickups of the campaign</source>
        <translation>Кирпичи и бонусы кампании</translation>
    </message>
    <message>
        <source>Plain: one hit.</source>
        <translation>Простой: один удар.</translation>
    </message>
    <message>
        <source>Armoured: a hit for each mark.</source>
        <translation>Бронированный: по удару на каждый знак.</translation>
    </message>
    <message>
        <source>Hidden: four hits, and unseen until the first.</source>
        <translation>Скрытый: четыре удара, до первого невидим.</translation>
    </message>
    <message>
        <source>Healing: a hit for each mark. Once hurt, it gains one every 4 seconds.</source>
        <translation>Заживающий: по удару на каждый знак. После удара получает новый знак каждые 4 секунды.</translation>
    </message>
    <message>
        <source>Explosive: breaks its neighbours.</source>
        <translation>Взрывной: разбивает соседей.</translation>
    </message>
    <message>
        <source>Growing: fills the space around it when it breaks.</source>
        <translation>Растущий: разбившись, заполняет место вокруг.</translation>
    </message>
    <message>
        <source>Solid: only an energy ball breaks it. It may stay.</source>
        <translation>Прочный: поддаётся только энергетическому мячу. Его можно оставить.</translation>
    </message>
    <message>
        <source>Chaotic: solid, and sends the ball anywhere.</source>
        <translation>Хаотичный: прочный и отбрасывает мяч куда попало.</translation>
    </message>
    <message>
        <source>Wall: never breaks.</source>
        <translation>Стена: не разбивается.</translation>
    </message>
    <message>
        <source>(%L1 s)</source>
        <translation>(%L1 с)</translation>
    </message>
    <message>
        <source>“%1” was expected here.</source>
        <translation>Здесь ожидалось «%1».</translation>
    </message>
    <message>
        <source>“%1” was expected here, after a line each for author and title.</source>
        <translation>Здесь, после строк с автором и названием, ожидалось «%1».</translation>
    </message>
    <message>
        <source>The grid that ends here lacks a row. It needs 18.</source>
        <translation>В сетке, которая здесь кончается, не хватает ряда. Их должно быть 18.</translation>
    </message>
    <message>
        <source>This follows the 18 rows of a grid, where a marker such as “Level:” or “Bonus:” belongs.</source>
        <translation>Эта строка идёт после 18 рядов сетки, где должна быть метка вроде «Level:» или «Bonus:».</translation>
    </message>
    <message>
        <source>A set may have 5,000 levels at most.</source>
        <translation>В наборе не может быть больше 5000 уровней.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>строка %1: %2</translation>
    </message>
    <message>
        <source>Gold shower</source>
        <translation>Золотой дождь</translation>
    </message>
    <message>
        <source>empty bricks drop 1,000 points</source>
        <translation>из пустых кирпичей выпадает по 1000 очков</translation>
    </message>
    <message>
        <source>Longer racket</source>
        <translation>Ракетка длиннее</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>Ещё одна жизнь</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>Ещё один мяч</translation>
    </message>
    <message>
        <source>Sticky</source>
        <translation>Липучка</translation>
    </message>
    <message>
        <source>the racket holds the ball until you launch it</source>
        <translation>ракетка держит мяч, пока вы его не запустите</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Энергия</translation>
    </message>
    <message>
        <source>balls cut through everything but walls</source>
        <translation>мячи пробивают всё, кроме стен</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Пол</translation>
    </message>
    <message>
        <source>no ball is lost</source>
        <translation>мячи не теряются</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Пушка</translation>
    </message>
    <message>
        <source>the racket fires by itself</source>
        <translation>ракетка стреляет сама</translation>
    </message>
    <message>
        <source>Slow ball</source>
        <translation>Замедление</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>Взрывы</translation>
    </message>
    <message>
        <source>every hit blows up the bricks around it</source>
        <translation>каждый удар взрывает кирпичи вокруг</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Магнит</translation>
    </message>
    <message>
        <source>good pickups come to you</source>
        <translation>полезные бонусы летят к вам</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Джокер</translation>
    </message>
    <message>
        <source>collects all falling good pickups twice, and removes the bad</source>
        <translation>дважды засчитывает все падающие полезные бонусы и убирает вредные</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Больше времени</translation>
    </message>
    <message>
        <source>all effects last 7 seconds longer</source>
        <translation>все эффекты длятся на 7 секунд дольше</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Сюрприз</translation>
    </message>
    <message>
        <source>any other pickup</source>
        <translation>любой другой бонус</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>all effects end</source>
        <translation>все эффекты заканчиваются</translation>
    </message>
    <message>
        <source>Shorter racket</source>
        <translation>Ракетка короче</translation>
    </message>
    <message>
        <source>Fast ball</source>
        <translation>Ускорение</translation>
    </message>
    <message>
        <source>Weak ball</source>
        <translation>Слабый мяч</translation>
    </message>
    <message>
        <source>two hits in five fail</source>
        <translation>два удара из пяти не действуют</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>Злой магнит</translation>
    </message>
    <message>
        <source>bad pickups come to you</source>
        <translation>вредные бонусы летят к вам</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Заморозка</translation>
    </message>
    <message>
        <source>the racket cannot move</source>
        <translation>ракетка не двигается</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Темнота</translation>
    </message>
    <message>
        <source>you see only the bricks near a ball</source>
        <translation>видны только кирпичи рядом с мячом</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Хаос</translation>
    </message>
    <message>
        <source>balls rebound at random</source>
        <translation>мячи отскакивают как попало</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Призрак</translation>
    </message>
    <message>
        <source>the racket vanishes while it stands still</source>
        <translation>ракетка исчезает, пока стоит на месте</translation>
    </message>
</context>
<context>
    <name>arcade::bricks::View</name>
    <message>
        <source>Level %1 cleared</source>
        <translation>Уровень %1 пройден</translation>
    </message>
    <message>
        <source>The rest is out of reach</source>
        <translation>До остальных не добраться</translation>
    </message>
    <message>
        <source>Seekers are helping you</source>
        <translation>Снаряды помогают вам</translation>
    </message>
</context>
<context>
    <name>arcade::hud::Panel</name>
    <message>
        <source>Score</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Best results</source>
        <translation>Рекорды</translation>
    </message>
</context>
<context>
    <name>arcade::kurve::Entry</name>
    <message>
        <source>Kurve</source>
        <translation>Кривая</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Skip the wait, or pause</source>
        <translation>Пропустить ожидание или пауза</translation>
    </message>
    <message>
        <source>Skip the wait</source>
        <translation>Не ждать</translation>
    </message>
</context>
<context>
    <name>arcade::kurve::Scoreboard</name>
    <message>
        <source>Round</source>
        <translation>Раунд</translation>
    </message>
    <message numerus="yes">
        <source>To win: at least %Ln round(s)</source>
        <translation>
            <numerusform>Для победы: минимум %Ln раунд</numerusform>
            <numerusform>Для победы: минимум %Ln раунда</numerusform>
            <numerusform>Для победы: минимум %Ln раундов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and a lead of %Ln point(s)</source>
        <translation>
            <numerusform>и отрыв в %Ln очко</numerusform>
            <numerusform>и отрыв в %Ln очка</numerusform>
            <numerusform>и отрыв в %Ln очков</numerusform>
        </translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Рекорд</translation>
    </message>
</context>
<context>
    <name>arcade::kurve::Texts</name>
    <message>
        <source>Sprint: you go 75% faster.</source>
        <translation>Рывок: вы быстрее на 75 %.</translation>
    </message>
    <message>
        <source>Brake: you go at half speed.</source>
        <translation>Тормоз: вы вдвое медленнее.</translation>
    </message>
    <message>
        <source>Thin: you are half as thick.</source>
        <translation>Нитка: вы вдвое тоньше.</translation>
    </message>
    <message>
        <source>Ghost: you leave no trail and pass through trails, but not through walls.</source>
        <translation>Призрак: вы не оставляете следа и проходите сквозь следы, но не сквозь стены.</translation>
    </message>
    <message>
        <source>Nimble: you turn more tightly.</source>
        <translation>Вираж: вы поворачиваете круче.</translation>
    </message>
    <message>
        <source>Hurry: your opponents go 75% faster.</source>
        <translation>Спешка: соперники быстрее на 75 %.</translation>
    </message>
    <message>
        <source>Snail: your opponents go at half speed.</source>
        <translation>Улитка: соперники вдвое медленнее.</translation>
    </message>
    <message>
        <source>Fat: your opponents are twice as thick.</source>
        <translation>Толстяк: соперники вдвое толще.</translation>
    </message>
    <message>
        <source>Reverse: your opponents’ keys are swapped, and their heads turn blue.</source>
        <translation>Наоборот: клавиши соперников меняются местами, а их головы синеют.</translation>
    </message>
    <message>
        <source>Corners: your opponents turn a right angle with each press.</source>
        <translation>Углы: каждое нажатие поворачивает соперников на прямой угол.</translation>
    </message>
    <message>
        <source>Masquerade: everyone wears someone else’s colour.</source>
        <translation>Маскарад: все носят чужие цвета.</translation>
    </message>
    <message>
        <source>Portals: the walls lead to the other side.</source>
        <translation>Порталы: стены выводят на другую сторону.</translation>
    </message>
    <message>
        <source>Erase: all trails vanish.</source>
        <translation>Ластик: все следы исчезают.</translation>
    </message>
    <message>
        <source>Shrink: the walls close in.</source>
        <translation>Тиски: стены сдвигаются.</translation>
    </message>
    <message>
        <source>Shower: four more power-ups appear.</source>
        <translation>Ливень: появляются ещё четыре бонуса.</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Вечеринка</translation>
    </message>
    <message>
        <source>Grab power-ups, and make life hard for the others.</source>
        <translation>Собирайте бонусы и усложняйте жизнь другим.</translation>
    </message>
    <message>
        <source>The field grows with the number of players, and power-ups appear on it.</source>
        <translation>Поле растёт с числом игроков, и на нём появляются бонусы.</translation>
    </message>
    <message>
        <source>You get a point for each opponent that you outlive.</source>
        <translation>За каждого соперника, которого вы пережили, даётся очко.</translation>
    </message>
    <message>
        <source>The goal is 10 points for each opponent. Leaders who are level play on.</source>
        <translation>Цель — по 10 очков на каждого соперника. При равенстве лидеров игра продолжается.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>A party in two to four teams. Cover your mates.</source>
        <translation>Вечеринка для двух–четырёх команд. Прикрывайте своих.</translation>
    </message>
    <message>
        <source>As in Party, but a round ends when one team is left. A mate’s trail is deadly too.</source>
        <translation>Как на вечеринке, но раунд кончается, когда остаётся одна команда. След товарища тоже смертелен.</translation>
    </message>
    <message>
        <source>A team gets a point for each opponent that any of its members outlives.</source>
        <translation>Команда получает очко за каждого соперника, которого пережил хоть один её игрок.</translation>
    </message>
    <message>
        <source>Red power-ups spare your mates.</source>
        <translation>Красные бонусы не действуют на вашу команду.</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Выживание</translation>
    </message>
    <message>
        <source>The walls close in. How long can you last?</source>
        <translation>Стены сдвигаются. Сколько вы продержитесь?</translation>
    </message>
    <message>
        <source>One round without power-ups, in a field that keeps shrinking.</source>
        <translation>Один раунд без бонусов на поле, которое всё время сжимается.</translation>
    </message>
    <message>
        <source>Your score is the time that you survive.</source>
        <translation>Ваш результат — время, которое вы продержались.</translation>
    </message>
    <message>
        <source>Classic (Achtung die Kurve)</source>
        <translation>Классика (Achtung die Kurve)</translation>
    </message>
    <message>
        <source>Steer, slip through the gaps, be the last one alive.</source>
        <translation>Рулите, ныряйте в просветы, продержитесь дольше всех.</translation>
    </message>
    <message>
        <source>Every crash earns each survivor 10 points.</source>
        <translation>Каждая авария приносит всем уцелевшим по 10 очков.</translation>
    </message>
    <message>
        <source>A match lasts at least two rounds per player. After that, a lead of 20 points wins.</source>
        <translation>Матч длится не меньше двух раундов на игрока. После этого побеждает тот, кто впереди на 20 очков.</translation>
    </message>
    <message>
        <source>Outlive the others. Your curve never stops, and every wall and trail is deadly.</source>
        <translation>Переживите остальных. Ваша кривая не останавливается, а любая стена и любой след смертельны.</translation>
    </message>
    <message>
        <source>The key that you pressed last steers. Let go of it to go straight.</source>
        <translation>Рулит клавиша, нажатая последней. Отпустите её, чтобы двигаться прямо.</translation>
    </message>
    <message>
        <source>Now and then a trail has a gap that anyone can slip through.</source>
        <translation>Время от времени в следе остаётся просвет, в который может проскользнуть любой.</translation>
    </message>
    <message>
        <source>A round ends when at most one curve is left.</source>
        <translation>Раунд заканчивается, когда остаётся не больше одной кривой.</translation>
    </message>
    <message>
        <source>Once only computers are left, the round fast-forwards.</source>
        <translation>Когда остаются только компьютеры, раунд ускоряется.</translation>
    </message>
    <message>
        <source>Green power-ups act on you, red ones on your opponents and blue ones on everyone. A ring at the head shows the time left.</source>
        <translation>Зелёные бонусы действуют на вас, красные — на соперников, синие — на всех. Кольцо у головы показывает оставшееся время.</translation>
    </message>
    <message>
        <source>Power-ups stack: speeds add up, thicknesses multiply, and two reversals cancel.</source>
        <translation>Бонусы сочетаются: скорости складываются, толщины перемножаются, а два «Наоборот» отменяют друг друга.</translation>
    </message>
    <message>
        <source>Power-ups</source>
        <translation>Бонусы</translation>
    </message>
    <message>
        <source>(%L1 s)</source>
        <translation>(%L1 с)</translation>
    </message>
</context>
<context>
    <name>arcade::kurve::View</name>
    <message>
        <source>Nobody survives</source>
        <translation>Никто не уцелел</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>Раунд выигрывает %1</translation>
    </message>
    <message>
        <source>Fast forward</source>
        <translation>Перемотка</translation>
    </message>
    <message>
        <source>Skip slow motion</source>
        <translation>Пропустить повтор</translation>
    </message>
</context>
<context>
    <name>arcade::spots::Entry</name>
    <message>
        <source>Spots</source>
        <translation>Шары</translation>
    </message>
    <message>
        <source>Click them all before your points run out.</source>
        <translation>Сбейте их все, пока не кончились очки.</translation>
    </message>
    <message>
        <source>Classic (Spots)</source>
        <translation>Классика (Spots)</translation>
    </message>
    <message>
        <source>All spots leave the centre together, and take a new course at every wall.</source>
        <translation>Все шары вылетают из центра и меняют курс у каждой стены.</translation>
    </message>
    <message>
        <source>A hit earns (1 + speed) × (100 − diameter): 80 with the standard rules.</source>
        <translation>Попадание приносит (1 + скорость) × (100 − диаметр): при обычных правилах 80.</translation>
    </message>
    <message>
        <source>A miss costs diameter ÷ speed: 60 with the standard rules.</source>
        <translation>Промах отнимает диаметр ÷ скорость: при обычных правилах 60.</translation>
    </message>
    <message>
        <source>Every bounce of every spot costs a tenth of the diameter.</source>
        <translation>Каждый отскок каждого шара отнимает десятую часть диаметра.</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Блиц</translation>
    </message>
    <message>
        <source>Sixty seconds. Hit the balls, spare the diamonds.</source>
        <translation>Шестьдесят секунд. Сбивайте шары, не трогайте ромбы.</translation>
    </message>
    <message>
        <source>New spots keep coming for 60 seconds. The better you do, the smaller and faster they get, and the more they earn: 10 to 30.</source>
        <translation>Новые шары появляются в течение 60 секунд. Чем лучше вы играете, тем они меньше, быстрее и дороже: от 10 до 30.</translation>
    </message>
    <message>
        <source>Every five hits in a row raise your multiplier, up to 5.</source>
        <translation>Каждые пять попаданий подряд повышают множитель, вплоть до 5.</translation>
    </message>
    <message>
        <source>A miss costs 10 and a diamond costs 50. Both end your streak.</source>
        <translation>Промах отнимает 10, ромб — 50. И то и другое обрывает серию.</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Дуэль</translation>
    </message>
    <message>
        <source>Two crosshairs, and whoever is first gets the points.</source>
        <translation>Два прицела: очки получает тот, кто успел первым.</translation>
    </message>
    <message>
        <source>A spot earns the number on it. The small, fast ones are worth most.</source>
        <translation>Шар приносит столько очков, сколько на нём написано. Маленькие и быстрые — самые дорогие.</translation>
    </message>
    <message>
        <source>A miss costs 10, and every shot takes half a second to reload.</source>
        <translation>Промах отнимает 10, а перезарядка после каждого выстрела длится полсекунды.</translation>
    </message>
    <message>
        <source>The higher score after 60 seconds wins. A level duel goes on until someone leads.</source>
        <translation>Побеждает тот, у кого через 60 секунд больше очков. При равном счёте дуэль идёт, пока кто-то не выйдет вперёд.</translation>
    </message>
    <message>
        <source>You win with the last spot, and lose when your score falls below −1,000.</source>
        <translation>Последний шар приносит победу, а счёт ниже −1000 — поражение.</translation>
    </message>
    <message>
        <source>Hit the moving spots, as quickly and cleanly as you can.</source>
        <translation>Сбивайте летящие шары как можно быстрее и точнее.</translation>
    </message>
    <message>
        <source>A click or a touch removes the topmost spot under the pointer.</source>
        <translation>Щелчок или касание убирает верхний шар под указателем.</translation>
    </message>
    <message>
        <source>Keys can move a crosshair and fire instead.</source>
        <translation>Вместо этого можно двигать прицел и стрелять клавишами.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Выстрел</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Целиться</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>Seconds per hit</source>
        <translation>Секунд на попадание</translation>
    </message>
</context>
<context>
    <name>arcade::spots::View</name>
    <message>
        <source>Spots left</source>
        <translation>Осталось шаров</translation>
    </message>
    <message>
        <source>Click every spot.</source>
        <translation>Щёлкайте по шарам.</translation>
    </message>
    <message>
        <source>You lose below %1.</source>
        <translation>Ниже %1 — поражение.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Серия</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Рекорд</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
</context>
<context>
    <name>arcade::tennis::Entry</name>
    <message>
        <source>Tennis</source>
        <translation>Теннис</translation>
    </message>
    <message>
        <source>Get your racket to the ball, first to 21.</source>
        <translation>Успейте к мячу: игра до 21.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Classic (Tens)</source>
        <translation>Классика (Tens)</translation>
    </message>
    <message>
        <source>Your racket moves up and down, and forwards as far as the centre line.</source>
        <translation>Ракетка ходит вверх, вниз и вперёд до средней линии.</translation>
    </message>
    <message>
        <source>There is one serve, towards the winner of the match before. After a point the ball bounces on.</source>
        <translation>Подача одна — в сторону победителя прошлого матча. После очка мяч летит дальше.</translation>
    </message>
    <message>
        <source>The middle of the racket plays the fastest returns. Its outer parts play slow ones, and its very tips send the ball back the way it came.</source>
        <translation>Середина ракетки даёт самые быстрые удары. Ближе к краям они медленные, а самые кончики отправляют мяч туда, откуда он прилетел.</translation>
    </message>
    <message>
        <source>A ball that touches an end wall is a point for the other side.</source>
        <translation>Мяч, коснувшийся задней стены, приносит очко другой стороне.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>player</comment>
        <translation>Левый</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>player</comment>
        <translation>Правый</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Матч</translation>
    </message>
    <message>
        <source>Aim with the racket, and curve the ball with a swing.</source>
        <translation>Цельтесь ракеткой и подкручивайте мяч взмахом.</translation>
    </message>
    <message>
        <source>The further from the racket’s middle you take the ball, the steeper it flies.</source>
        <translation>Чем дальше от середины ракетки вы принимаете мяч, тем круче он летит.</translation>
    </message>
    <message>
        <source>A moving racket gives spin, which curves the ball the way the racket moved.</source>
        <translation>Движущаяся ракетка подкручивает мяч, и он отклоняется в сторону её движения.</translation>
    </message>
    <message>
        <source>Every return is a little faster than the last.</source>
        <translation>Каждый удар немного быстрее предыдущего.</translation>
    </message>
    <message>
        <source>Each point begins with a serve, two for each side in turn. A match goes to 3, 11 or 21.</source>
        <translation>Каждый розыгрыш начинается с подачи, по две с каждой стороны. Игра идёт до 3, 11 или 21.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Пары</translation>
    </message>
    <message>
        <source>Two on each side: one at the back, one at the net.</source>
        <translation>По двое с каждой стороны: один сзади, другой у сетки.</translation>
    </message>
    <message>
        <source>A match with shorter rackets. The ball passes through your partner from behind.</source>
        <translation>Матч с короткими ракетками. Сзади мяч пролетает сквозь партнёра.</translation>
    </message>
    <message>
        <source>How long can you keep a rally going against the wall?</source>
        <translation>Как долго вы удержите мяч в игре со стенкой?</translation>
    </message>
    <message>
        <source>Your score is your longest rally. The third miss ends the training.</source>
        <translation>Ваш результат — самый длинный розыгрыш. Третий промах завершает тренировку.</translation>
    </message>
    <message>
        <source>It follows the classic rules, unless you switch on spin in the options.</source>
        <translation>Действуют классические правила, если не включить подкрутку в параметрах.</translation>
    </message>
    <message>
        <source>A match goes to 21.</source>
        <translation>Игра идёт до 21.</translation>
    </message>
    <message>
        <source>Keep the ball off the wall behind you.</source>
        <translation>Не пускайте мяч к стене за спиной.</translation>
    </message>
    <message>
        <source>Move the racket</source>
        <translation>Двигать ракетку</translation>
    </message>
    <message>
        <source>Left net</source>
        <translation>Левый у сетки</translation>
    </message>
    <message>
        <source>Right net</source>
        <translation>Правый у сетки</translation>
    </message>
    <message>
        <source>Winning takes a lead of two points. Except in the classic mode, four points past the goal win even without one.</source>
        <translation>Для победы нужен отрыв в два очка. Кроме классического режима, четыре очка сверх цели приносят победу и без отрыва.</translation>
    </message>
    <message>
        <source>Skip the countdown</source>
        <translation>Пропустить отсчёт</translation>
    </message>
    <message>
        <source>Longest rally</source>
        <translation>Лучший розыгрыш</translation>
    </message>
</context>
<context>
    <name>arcade::tennis::View</name>
    <message>
        <source>to %1</source>
        <translation>до %1</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Розыгрыш</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Лучший</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Промахи</translation>
    </message>
</context>
</TS>
