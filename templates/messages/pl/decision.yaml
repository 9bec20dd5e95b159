named: „<<label>>” (<<symbol>>)
tie: remis
reject: odmowa
by_posteriors: Rozstrzyga największe prawdopodobieństwo a posteriori.
by_risks: Rozstrzyga najmniejsze ryzyko.
by_ratio: Iloraz wiarygodności porównujemy z progiem.
by_likelihoods: Rozstrzyga największa wiarygodność.
by_costs: Straty każdej decyzji ważymy wiarygodnościami; rozstrzyga najmniejsza suma.
confirmed: Do tego samego wniosku prowadzi porównanie ilorazu wiarygodności z progiem.
is_class: Obserwację zaliczamy do klasy <<decision>>.
is_action: Podejmujemy decyzję <<decision>>.
is_reject: 'Odmawiamy klasyfikacji obserwacji: żadna klasa nie jest wystarczająco pewna.'
is_tie: 'Mamy remis: decyzje <<decisions>> są dokładnie tak samo dobre, więc reguła nie daje rozstrzygnięcia.'
conditional_error_best: Najlepsza reguła wybiera najbardziej prawdopodobną klasę i myli się, gdy prawdziwa klasa jest inna.
conditional_error: Decyzja jest błędna, gdy obserwacja należy do którejkolwiek innej klasy.
by_boundary: Obserwację podstawiamy do funkcji rozdzielającej, która jest dodatnia tam, gdzie lepsza jest pierwsza decyzja.
by_discriminants: Obserwację podstawiamy do funkcji dyskryminacyjnych; rozstrzyga największa wartość.
