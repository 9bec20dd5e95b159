feedback: Informacja zwrotna
by_lecturer: Od prowadzącego
part: 'Podpunkt <<part>>:'
part_points: 'Punkty za podpunkt <<part>>: <<points>>.'
not_marked: Twojej pracy nie udało się ocenić automatycznie. Nie liczy się to jako błąd; oceni ją prowadzący.
