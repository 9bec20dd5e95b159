joint: Każdą wiarygodność mnożymy przez prawdopodobieństwo a priori jej klasy.
evidence: Suma tych iloczynów po wszystkich klasach to wiarygodność brzegowa.
bayes: Prawdopodobieństwa a posteriori otrzymujemy ze wzoru Bayesa.
ratio: Iloraz wiarygodności to wiarygodność pierwszej klasy podzielona przez wiarygodność drugiej.
log_ratio: 'Logarytm ilorazu wiarygodności:'
log_ratio_normal: W logarytmie ilorazu dwóch gęstości normalnych zostają tylko odległości i wyznaczniki.
odds: W ilorazie prawdopodobieństw a posteriori mianownik wzoru Bayesa się skraca.
zero_one: Strat nie podano, więc każdy błąd kosztuje 1, a poprawna decyzja nic nie kosztuje.
risk: Ryzyko decyzji to średnia jej strat ważona prawdopodobieństwami a posteriori.
flat_risk: Jeśli strata decyzji nie zależy od prawdziwej klasy, to jest zarazem jej ryzykiem.
