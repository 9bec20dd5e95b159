scores: Każdy punkt podziału standaryzujemy za pomocą średniej i odchylenia standardowego klasy.
normal: Prawdopodobieństwo decyzji to pole pod wykresem gęstości klasy nad obszarem tej decyzji. Przy tym $\Phi(z)$ to pole pod wykresem gęstości standardowego rozkładu normalnego na lewo od $z$, a $Q(z) = 1 - \Phi(z)$ to pole na prawo.
integral: Prawdopodobieństwo decyzji to pole pod wykresem gęstości klasy nad obszarem tej decyzji.
sum: Prawdopodobieństwo decyzji w danej klasie to suma prawdopodobieństw wartości, które do tej decyzji prowadzą.
first_tied: W razie remisu wybieramy pierwszą z równie dobrych decyzji.
lots: Tam, gdzie iloraz wiarygodności jest równy progowi, decyzję losujemy, więc liczy się tylko część tego prawdopodobieństwa.
never: Ta decyzja nigdy nie zapada.
always: Decyzja nie zależy od obserwacji.
outside: W obszarze tej decyzji nie leży żadna wartość możliwa w tej klasie.
