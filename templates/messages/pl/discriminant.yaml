logarithm: 'Za funkcję dyskryminacyjną przyjmujemy logarytm iloczynu gęstości i prawdopodobieństwa a priori, bez stałej wspólnej dla wszystkich klas:'
log_likelihood: 'Za funkcję dyskryminacyjną przyjmujemy logarytm gęstości, bez stałej wspólnej dla wszystkich klas:'
spherical: Wszystkie macierze kowariancji są równe tej samej macierzy $\sigma^2 \mathbf{I}$. Wyraz kwadratowy i wyznacznik są wspólne, więc je pomijamy i zostaje funkcja liniowa.
common: Klasy mają tę samą macierz kowariancji. Wyraz kwadratowy i wyznacznik są wspólne, więc je pomijamy i zostaje funkcja liniowa.
common_one: Wariancje są równe. Wyraz kwadratowy i logarytm wariancji są wspólne, więc je pomijamy i zostaje funkcja liniowa.
general: Macierze kowariancji są różne, więc niczego więcej nie można pominąć i funkcja jest kwadratowa.
general_one: Wariancje są różne, więc niczego więcej nie można pominąć i funkcja jest kwadratowa.
quadratic_weights: 'Macierze wyrazów kwadratowych:'
weights: 'Wagi wyrazów liniowych:'
bias: 'Wyrazy wolne:'
assembled: 'Funkcje dyskryminacyjne mają postać:'
joint: Za funkcję dyskryminacyjną przyjmujemy iloczyn gęstości i prawdopodobieństwa a priori, ponieważ mianownik wzoru Bayesa jest taki sam dla wszystkich klas.
likelihood: Funkcjami dyskryminacyjnymi są same gęstości.
risk: Funkcją dyskryminacyjną decyzji jest jej ważona strata ze znakiem minus, więc największej wartości odpowiada najmniejsze ryzyko.
threshold: Porównanie ilorazu z progiem jest równoważne porównaniu tych dwóch funkcji dyskryminacyjnych.
log_ratio: Logarytm ilorazu wiarygodności jest kwadratową funkcją cech.
log_ratio_linear: Macierze kowariancji są równe, więc wyrazy kwadratowe się redukują i logarytm ilorazu wiarygodności jest liniowy.
read_weights: Wagi to współczynniki przy cechach w funkcji <<function>>.
read_bias: Wyraz wolny odczytujemy z funkcji <<function>>.
log_ratio_linear_one: Wariancje są równe, więc wyrazy kwadratowe się redukują i logarytm ilorazu wiarygodności jest liniowy.
