format: 1
ru:
  synonyms:
    - legal: перерыв для отдыха и приема пищи
      lay: [обед, обеденный перерыв, lunch break, meal break]
    - legal: кормления ребенка
      lay: [грудное вскармливание, кормящая мать, nursing break, breastfeeding, feeding break]
    - legal: сверхурочная работа
      lay: [переработка, сверхурочные, овертайм, overtime]
    - legal: ежегодный трудовой отпуск
      lay: [очередной отпуск, annual leave, vacation, paid holiday]
    - legal: оплата ежегодного трудового отпуска
      lay: [отпускные, holiday pay, vacation pay]
    - legal: отпуск без сохранения заработной платы
      lay: [за свой счёт, без содержания, неоплачиваемый отпуск, unpaid leave]
    - legal: неполное рабочее время
      lay: [полставки, неполный день, частичная занятость, part-time]
    - legal: по совместительству
      lay: [вторая работа, подработка, second job]
    - legal: ночное время
      lay: [ночная смена, ночью, night shift, night work]
    - legal: графики сменности
      lay: [график смен, расписание смен, rota, shift schedule]
    - legal: гибкого рабочего времени
      lay: [гибкий график, свободный график, flexitime, flexible hours]
    - legal: суммированный учет
      lay: [усреднение часов, averaged hours]
    - legal: междусменного отдыха
      lay: [отдых между сменами, перерыв между сменами, rest between shifts]
    - legal: другой день отдыха
      lay: [отгул, day off in lieu]
    - legal: выходные дни
      lay: [уикенд, weekend]
    - legal: не достигшие восемнадцатилетнего возраста
      lay: [несовершеннолетний, подросток, minor, teenager, under 18]
    - legal: вредными и (или) опасными условиями
      lay: [вредность, вредное производство, hazardous work]
    - legal: с инвалидностью
      lay: [инвалид, disabled]
    - legal: временной нетрудоспособности
      lay: [больничный, заболел, sick leave]
    - legal: по беременности и родам
      lay: [декрет, maternity leave]
    - legal: регистрации брака
      lay: [свадьба, женитьба, wedding]
    - legal: смерти близких родственников
      lay: [похороны, funeral, bereavement]
    - legal: бытового насилия
      lay: [домашнее насилие, кризисный центр, domestic violence]
    - legal: прекращении трудового договора
      lay: [увольнение, dismissal, resignation]
    - legal: вахтовым методом
      lay: [вахта, вахтовик, rotation work, fly-in fly-out]
    - legal: учет рабочего времени
      lay: [табель, timesheet]
  summaries:
    art_13: >-
      Как считать сроки в трудовых отношениях.
      How periods of time are counted in employment matters.
    art_13__para_2: >-
      В рабочих днях срок считают только там, где так сказано в Кодексе.
      A period is counted in working days only where the Code says so.
    art_13__para_3: >-
      С какого дня начинает идти срок.
      The day on which a period starts to run.
    art_13__para_4: >-
      В какой день кончается срок в днях, неделях, месяцах или годах.
      The day on which a period of days, weeks, months or years ends.
    art_13__para_5: >-
      Что будет, если срок кончается в нерабочий день.
      What happens when a period ends on a day off.
    art_68: >-
      Сколько часов в неделю можно работать и сколько добавляет вторая работа.
      The normal working week, and the cap with a second job.
    art_68__para_1: >-
      Обычная рабочая неделя: максимум 40 часов.
      The normal working week is 40 hours at most.
    art_68__para_3: >-
      Вторая работа может удлинить обычный день максимум на 4 часа.
      A second job may add at most four hours to the ordinary day.
    art_69: >-
      Кому положена укороченная неделя: подросткам, на вредной работе, при инвалидности.
      Who has a shorter week: minors, hazardous jobs and disabled employees.
    art_69__para_1: >-
      Сколько часов в неделю могут работать подростки.
      How many hours a week minors may work.
    art_69__para_1__point_1: >-
      В 14 и 15 лет неделя ограничена 24 часами.
      At 14 and 15 the week is capped at 24 hours.
    art_69__para_1__point_2: >-
      В 16 и 17 лет неделя ограничена 36 часами.
      At 16 and 17 the week is capped at 36 hours.
    art_69__para_2: >-
      На тяжёлой или вредной работе из списка неделя ограничена 36 часами, если аттестация это подтвердила или не проводилась.
      A listed hazardous job has a 36-hour week, if an assessment confirms the hazard or none was made.
    art_69__para_3: >-
      При первой или второй группе инвалидности неделя ограничена 36 часами.
      A first or second group disability caps the week at 36 hours.
    art_70: >-
      Работа на полставки или неполную неделю и кому в ней нельзя отказать.
      Part-time work, and who cannot be refused it.
    art_70__para_3: >-
      Беременной, родителю малыша до трёх лет и ухаживающему за больным родственником нельзя отказать в неполном дне.
      Part-time work must be granted in pregnancy, to a parent of a child under three, and to a carer.
    art_71: >-
      Пятидневка, шестидневка, четырёхдневка и длина рабочего дня.
      Five-day, six-day and four-day weeks, and the length of the day.
    art_71__para_4: >-
      Рабочий день длится максимум 8 часов, если закон не делает исключения.
      The working day is eight hours at most, unless a law makes an exception.
    art_72: >-
      Когда смену можно разбить на части.
      When a shift may be split.
    art_72__para_2: >-
      Части разбитой смены вместе не длиннее обычной.
      The parts of a split shift total no more than the set day.
    art_73: >-
      Посменная работа: графики и двойные смены.
      Shift work: rotas and double shifts.
    art_73__para_3: >-
      О графике смен предупреждают за 10 дней; при приёме или переводе можно позже.
      A rota needs ten days' notice, or less on hiring or transfer.
    art_73__para_4: >-
      Две смены без перерыва запрещены, кроме неотложных случаев.
      Two shifts in a row are forbidden except for urgent work.
    art_73-1: >-
      Скользящий график с разными днями и часами.
      A sliding schedule with varying days and hours.
    art_73-1__para_1: >-
      По скользящему графику день длится максимум 11 часов, а часы суммируют.
      On a sliding schedule a day is 11 hours at most, and hours are averaged.
    art_73-1__para_2: >-
      По скользящему графику часы усредняют максимум за квартал.
      A sliding schedule averages hours over a quarter at most.
    art_74: >-
      Гибкий график, в том числе на удалёнке.
      Flexitime, remote work included.
    art_74__para_4: >-
      По гибкому графику часы усредняют максимум за полгода.
      Flexitime averages hours over six months at most.
    art_75: >-
      Суммированный учёт: когда часы усредняют за период и кому так работать нельзя.
      Averaging hours over a period, and who may not work that way.
    art_75__para_3: >-
      Часы усредняют максимум за год либо за время конкретной работы.
      Hours are averaged over a year at most, or over one piece of work.
    art_75__para_6: >-
      Подросткам суммированный учёт не ставят.
      Minors' hours may not be averaged.
    art_75__para_7: >-
      Беременной нельзя усреднять часы при сменах длиннее 8 часов.
      No averaging in pregnancy with shifts over eight hours.
    art_75__para_8: >-
      При первой группе инвалидности часы не усредняют, а при других это зависит от врачей.
      No averaging with a first group disability, nor with another if doctors forbid it.
    art_75__para_8__subpara_2: >-
      При второй и третьей группе усреднение может запретить врачебная комиссия.
      A medical commission can rule out averaging for the second and third groups.
    art_76: >-
      Ночные смены: какие часы ночные и кого нельзя ставить в ночь.
      Night work: its hours, and who may not do it.
    art_76__para_1: >-
      Ночь длится с десяти вечера до шести утра.
      Night runs from 22:00 to 06:00.
    art_76__para_2: >-
      Подростков и беременных со справкой в ночь не ставят.
      No night work for minors or in certified pregnancy.
    art_76__para_3: >-
      При инвалидности для ночной смены нужны согласие и отсутствие запрета врачей.
      With a disability, night work needs consent and no medical ban.
    art_76__para_4: >-
      Родители, которых ставят в ночь только с их согласия.
      Parents who work nights only if they agree.
    art_76__para_4__point_1: >-
      Согласие на ночную смену нужно от матери ребёнка до семи лет и от того, кто растит его без матери.
      Night work needs the consent of a mother of a child under seven, or of whoever raises one without a mother.
    art_76__para_4__point_2: >-
      Согласие на ночную смену нужно от того, кто растит ребёнка с инвалидностью.
      Night work needs the consent of someone raising a disabled child.
    art_77: >-
      Переработка: когда нужно согласие и кому она запрещена.
      Overtime: when consent is needed, and who may not work it.
    art_77__para_1: >-
      На переработку работник соглашается письменно.
      Overtime needs written consent.
    art_77__para_2: >-
      Без согласия оставляют работать при ЧС, сбое коммунальных систем, неявке сменщика и ради спасения людей.
      No consent is needed in an emergency, a utility failure, when a relief is absent, or to save people.
    art_77__para_3: >-
      Кому переработка запрещена совсем.
      Who may never work overtime.
    art_77__para_3__point_1: >-
      Беременная со справкой не работает сверхурочно.
      No overtime in certified pregnancy.
    art_77__para_3__point_2: >-
      Подростки не работают сверхурочно.
      No overtime for minors.
    art_77__para_3__point_3: >-
      При инвалидности не работают сверхурочно.
      No overtime with a disability.
    art_78: >-
      Сколько часов переработки можно за день, месяц и год.
      How much overtime is allowed in a day, a month and a year.
    art_78__para_1: >-
      За сутки максимум 2 часа переработки, на тяжёлой или вредной работе 1 час.
      At most two hours of overtime a day, or one in hazardous work.
    art_78__para_2: >-
      Максимум 12 часов переработки в месяц, а при суммированном учёте 120 в год.
      At most 12 hours of overtime a month, or 120 a year when hours are averaged.
    art_78__para_3: >-
      При ЧС и спасении людей пределы переработки не действуют.
      The overtime caps do not hold in emergencies and rescue work.
    art_79: >-
      Табель: как записывают отработанные часы.
      Timesheets: how hours are recorded.
    art_79__para_1: >-
      Табель реально отработанных часов ведёт работодатель.
      The employer records the hours really worked.
    art_80: >-
      Что считается отдыхом: паузы в смене, время между сменами, выходные, праздники, отпуска.
      The kinds of rest: breaks, daily rest, days off, holidays and leave.
    art_81: >-
      Обеденный перерыв: его длина и работа, которую нельзя прервать.
      The lunch break: its length, and work that cannot stop.
    art_81__para_1: >-
      Обеденный перерыв длится минимум 30 минут.
      The lunch break is at least 30 minutes.
    art_81__para_3: >-
      Обед не входит в рабочие часы; если прерваться нельзя, едят в рабочее время.
      Lunch is not working time; where work cannot stop, the meal is taken in working time.
    art_82: >-
      Особые перерывы: технологические, чтобы согреться или остыть, для кормления ребёнка.
      Special breaks: technical, to warm up or cool down, and for feeding a child.
    art_82__para_2: >-
      В мороз, в жару и на погрузке дают паузы в рабочее время и помещение для них.
      Cold, heat and loading work earn breaks in working time, and a room for them.
    art_82__para_3: >-
      Перерыв для кормления ребёнка до полутора лет: кому положен, минимум его длины, каждые три часа.
      Nursing breaks for a child under eighteen months: who has them, how long, and every three hours.
    art_82__para_3__point_1: >-
      С одним ребёнком на каждое кормление дают минимум 30 минут.
      With one child each nursing break is at least 30 minutes.
    art_82__para_3__point_2: >-
      С двумя детьми и более на каждое кормление дают минимум час.
      With two or more children each nursing break is at least an hour.
    art_82__para_4: >-
      Время на кормление можно добавить к обеду или перенести на край дня.
      Nursing breaks can be joined to lunch, or moved to either end of the day.
    art_82__para_5: >-
      Время на кормление считается рабочим и оплачивается по среднему.
      Nursing breaks are working time, at average pay.
    art_83: >-
      Между сменами должно пройти минимум 12 часов.
      At least twelve hours must pass between shifts.
    art_84: >-
      Сколько выходных в неделю и какие это дни.
      How many days off a week, and which.
    art_84__para_2: >-
      На пятидневке два выходных, на шестидневке один.
      A five-day week has two days off, and a six-day week one.
    art_84__para_5: >-
      Православное Рождество и начало Курбан-айта нерабочие при любом графике.
      Orthodox Christmas and the first day of Kurban Ait are days off on any schedule.
    art_85: >-
      Выход на работу в выходной или праздник: согласие, отгул, доплата.
      Working a weekend or holiday: consent, time off in lieu and pay.
    art_85__para_1: >-
      Для работы в выходной или праздник нужно согласие, кроме праздника по графику смен или вахт.
      Work on a day off or holiday needs consent, except on a holiday rostered for shift or rotation work.
    art_85__para_1__subpara_2: >-
      Для выхода в выходной нужны согласие или просьба работника и приказ.
      Work on a day off needs the employee's consent or request, and an order.
    art_85__para_2: >-
      За выход в выходной работник выбирает отгул или повышенную оплату.
      The employee chooses another day off or higher pay.
    art_85__para_4: >-
      Беременную со справкой не вызывают в выходные и праздники.
      No weekend or holiday work in certified pregnancy.
    art_86: >-
      Когда в выходной вызывают без согласия: бедствие, авария, несчастный случай, срочная работа.
      When no consent is needed on a day off: disasters, accidents and urgent unforeseen work.
    art_87: >-
      Какие бывают отпуска: ежегодные и социальные.
      The kinds of leave: annual and social.
    art_87__para_5: >-
      Социальные отпуска: за свой счёт, на учёбу, декретный, по уходу за ребёнком, на обследования.
      Social leave: unpaid, study, maternity, childcare and medical checks.
    art_87__para_5__point_5: >-
      На скрининг дают до трёх рабочих дней в год.
      Up to three working days a year for health screening.
    art_87__para_5__point_6: >-
      Чтобы встать на учёт по беременности, дают минимум три рабочих дня.
      At least three working days to register a pregnancy.
    art_88: >-
      Сколько дней отпуска положено в год: минимум 24 календарных.
      How many days of annual leave are owed: at least 24 calendar days.
    art_89: >-
      Кому добавляют дни к отпуску.
      Who gets extra annual leave.
    art_89__para_1: >-
      Дополнительные дни отпуска за вредность и по инвалидности.
      Extra leave for hazardous work and for a disability.
    art_89__para_1__point_1: >-
      За тяжёлую или вредную работу из списка добавляют минимум 6 дней.
      A listed hazardous job adds at least six days.
    art_89__para_1__point_2: >-
      При первой или второй группе инвалидности добавляют минимум 6 дней.
      A first or second group disability adds at least six days.
    art_90: >-
      Как считают дни отпуска.
      How days of leave are counted.
    art_90__para_1: >-
      Праздники внутри отпуска его не расходуют.
      Public holidays within leave do not use it up.
    art_90__para_2: >-
      Дополнительные дни прибавляют к основному отпуску.
      Extra leave is added to basic leave.
    art_91: >-
      Какое время идёт в стаж для отпуска.
      Which time counts as service towards leave.
    art_92: >-
      Когда дают отпуск, как его делят и когда платят отпускные.
      When leave is given, how it is split, and when it is paid.
    art_92__para_2: >-
      Рабочий год идёт 12 месяцев от выхода на работу.
      The working year runs twelve months from the first day of work.
    art_92__para_3: >-
      Отпуск можно делить, но одна часть длится минимум 14 дней.
      Leave may be split, but one part is at least 14 days.
    art_92__para_4: >-
      Отпускные платят за три рабочих дня до отпуска, а вне графика в течение трёх рабочих дней.
      Holiday pay is due three working days ahead, or within three for unscheduled leave.
    art_92__para_5: >-
      На второй работе отпуск дают тогда же, когда на основной.
      Leave in a second job coincides with leave in the main job.
    art_92__para_5__subpara_2: >-
      Недостающие дни совместитель может взять за свой счёт.
      A shortfall in the second job can be taken unpaid.
    art_92__para_6: >-
      На отпуск, его перенос и отзыв нужен приказ.
      Granting, moving and interrupting leave need an order.
    art_93: >-
      График отпусков и его изменение.
      The leave schedule, and changes to it.
    art_93__para_2: >-
      Об изменении графика отпусков предупреждают за две недели.
      A change to the leave schedule needs two weeks' notice.
    art_94: >-
      Перенос отпуска из-за больничного или декрета.
      Moving leave because of sickness or maternity.
    art_94__para_2: >-
      Заболевший в отпуске может попросить перенести эти дни.
      Someone who falls ill on leave can ask to move those days.
    art_94__para_3: >-
      Нельзя два года кряду оставлять работника без отпуска.
      Leave may not be withheld two years running.
    art_95: >-
      Когда работника можно вызвать из отпуска.
      When an employee can be called back from leave.
    art_95__para_1: >-
      Для вызова из отпуска нужны производственная причина и письменное согласие.
      A recall needs a business reason and written consent.
    art_95__para_2: >-
      Оставшиеся после вызова дни дают в этом или следующем рабочем году.
      The days left after a recall are given in this working year or the next.
    art_95__para_4: >-
      Из отпуска не вызывают подростков, беременных со справкой и занятых на вредной работе.
      No recall of minors, in certified pregnancy, or from hazardous work.
    art_96: >-
      Что происходит с отпуском при увольнении.
      What happens to leave when employment ends.
    art_96__para_2: >-
      При увольнении неотгулянные дни оплачивают по среднему заработку.
      Unused leave is paid out at average pay.
    art_97: >-
      Отпуск за свой счёт и когда в нём нельзя отказать.
      Unpaid leave, and when it cannot be refused.
    art_97__para_3: >-
      На свадьбу, рождение ребёнка или похороны обязаны дать до 5 дней за свой счёт.
      Up to five unpaid days are owed for a wedding, a birth or a death.
    art_97__para_4: >-
      Жертве домашнего насилия обязаны дать до 30 дней за свой счёт на время в центре помощи.
      Up to 30 unpaid days are owed for a stay in a shelter from domestic violence.
    art_135: >-
      Работа вахтой на удалённом объекте.
      Rotation work at a remote site.
    art_135__para_6: >-
      Как на вахте планируют и учитывают работу и отдых.
      How work and rest are planned and recorded on rotation.
    art_135__para_6__subpara_2: >-
      На вахте в смене длиннее 8 часов обед длится минимум час.
      On rotation, a shift over eight hours has at least an hour for lunch.
