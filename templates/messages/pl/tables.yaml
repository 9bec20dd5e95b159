never: Reguła nigdy nie wskazuje decyzji <<decision>>.
always: Reguła wszędzie wskazuje decyzję <<decision>>.
where: Reguła wskazuje decyzję <<decision>> tam, gdzie <<test>>.
decision: Decyzja
constant: 'Wszystkie klasy mają tę samą gęstość, więc w każdym punkcie zapada ta sama decyzja. Prawdopodobieństwa decyzji w poszczególnych klasach wynoszą:'
sliced: 'Prawdopodobieństwo decyzji to całka z gęstości klasy po obszarze $\mathcal{R}$ tej decyzji. Obliczamy ją w równoległych przekrojach płaszczyzny, w której decyzje się różnią: wzdłuż przekroju za pomocą $\Phi$, a w poprzek kwadraturą numeryczną.'
crossed: 'Prawdopodobieństwo decyzji to całka z gęstości klasy po obszarze $\mathcal{R}$ tej decyzji. Każda wartość jednej cechy wyznacza regułę dla drugiej cechy, z własnymi punktami podziału. Pola między tymi punktami całkujemy numerycznie po wszystkich wartościach.'
sampled: 'Prawdopodobieństwo decyzji to całka z gęstości klasy po obszarze $\mathcal{R}$ tej decyzji. Tutaj szacujemy je jako częstość w symulacji (liczba losowań z każdej klasy: <<draws>>). Granice błędu odpowiadają pięciu błędom standardowym.'
enumerated: Cechy są niezależne, więc prawdopodobieństwo kombinacji wartości jest iloczynem ich prawdopodobieństw. Suma po wszystkich kombinacjach z obszaru decyzji $\mathcal{R}$ daje prawdopodobieństwo tej decyzji w każdej klasie.
listed: 'Cechy są niezależne, więc prawdopodobieństwo kombinacji wartości jest iloczynem ich prawdopodobieństw. Reguła przypisuje każdej kombinacji decyzję:'
added: 'Suma prawdopodobieństw po obszarze decyzji $\mathcal{R}$ daje prawdopodobieństwo tej decyzji w każdej klasie:'
tie: remis, liczony jako <<decision>>
tie_randomised: remis, rozstrzygany losowo
conditioned: Dla każdej kombinacji wartości cech dyskretnych zostaje reguła dla jedynej cechy ciągłej, z własnymi punktami podziału. Pola między tymi punktami, pomnożone przez prawdopodobieństwo kombinacji i zsumowane, dają prawdopodobieństwo obszaru $\mathcal{R}$ każdej decyzji.
