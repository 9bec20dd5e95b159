feedback: Zpětná vazba
by_lecturer: Od vyučujícího
part: 'Část <<part>>:'
part_points: 'Body za část <<part>>: <<points>>.'
not_marked: Vaši práci se nepodařilo opravit automaticky. Nepočítá se to jako chyba; opraví ji vyučující.
