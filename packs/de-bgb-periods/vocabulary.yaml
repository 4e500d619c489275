format: 1
de:
  synonyms:
    - legal: Sonnabend
      lay: [Samstag, Wochenende]
    - legal: Mietsicherheiten
      lay: [Kaution, Mietkaution, rental deposit, rent deposit]
    - legal: Betriebskosten
      lay: [Nebenkosten]
    - legal: als Wohnung für sich
      lay: [Eigenbedarf, Eigenbedarfskündigung]
    - legal: Maklerlohn
      lay: [Maklerprovision, Maklergebühr, Courtage]
    - legal: Rechte des Käufers bei Mängeln
      lay: [Gewährleistung]
    - legal: Allgemeine Geschäftsbedingungen
      lay: [AGB, Kleingedrucktes]
    - legal: Darlehen
      lay: [Kredit]
    - legal: Zeugnis
      lay: [Arbeitszeugnis]
  summaries:
    sec_186: Die Regeln zur Fristberechnung gelten als Auslegungshilfe für Gesetze, Gerichtsverfügungen und Verträge.
    sec_187: Wann eine Frist zu laufen beginnt.
    sec_187__subsec_1: Löst ein Ereignis die Frist aus, zählt erst der Folgetag.
    sec_187__subsec_2: Läuft die Frist ab Tagesbeginn, zählt schon dieser Tag; ebenso der Geburtstag beim Alter.
    sec_188: Wann eine Frist abläuft.
    sec_188__subsec_1: Eine Tagesfrist läuft bis zum Schluss ihres letzten Tages.
    sec_188__subsec_2: Wochen-, Monats- und Jahresfristen enden am entsprechenden Tag, Beginnfristen einen Tag früher.
    sec_188__subsec_3: Ist der Zielmonat zu kurz, endet die Monatsfrist am Monatsletzten.
    sec_189: Halbjahr, Quartal und halber Monat bedeuten sechs Monate, drei Monate und 15 Tage; der halbe Monat kommt zuletzt.
    sec_190: Eine Verlängerung schließt an das Ende der alten Frist an.
    sec_191: Bei Zeiträumen mit Unterbrechungen hat ein Monat 30 und ein Jahr 365 Tage.
    sec_192: Monatsanfang, Monatsmitte und Monatsende sind der Erste, der Fünfzehnte und der Letzte.
    sec_193: Wer bis zu einem Samstag, Sonntag oder am Ort staatlich anerkannten allgemeinen Feiertag erklären oder leisten muss, hat bis zum folgenden Werktag Zeit.
en:
  summaries:
    sec_186: The counting rules guide the reading of periods and dates in statutes, court orders and contracts.
    sec_187: When a period starts to run.
    sec_187__subsec_1: Where an event triggers a period, counting starts the day after.
    sec_187__subsec_2: Where a period runs from the start of a day, that day counts, as does the day of birth for a person's age.
    sec_188: When a period ends.
    sec_188__subsec_1: A period in days lasts to the close of its last day.
    sec_188__subsec_2: Periods in weeks, months and years end on the matching day, or a day sooner if the first day counted.
    sec_188__subsec_3: If the final month is too short, the period ends on that month's last day.
    sec_189: Half a year, a quarter and half a month mean six months, three months and 15 days; the half month comes last.
    sec_190: An extension runs from the end of the old period.
    sec_191: For time that may be interrupted, a month has 30 days and a year 365.
    sec_192: The beginning, middle and end of a month are its first, fifteenth and last day.
    sec_193: A declaration or performance due on a Saturday, Sunday or general public holiday recognised at that place is due on the next working day.
