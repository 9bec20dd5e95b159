normal: W klasie <<name>> cecha <<x>> ma rozkład normalny o parametrach <<parameters>>.
uniform: W klasie <<name>> cecha <<x>> ma rozkład jednostajny na przedziale o końcach <<parameters>>.
exponential: W klasie <<name>> cecha <<x>> ma rozkład wykładniczy o intensywności <<parameters>>.
laplace: W klasie <<name>> cecha <<x>> ma rozkład Laplace’a o parametrach <<parameters>>.
cauchy: W klasie <<name>> cecha <<x>> ma rozkład Cauchy’ego o parametrach <<parameters>>.
rayleigh: W klasie <<name>> cecha <<x>> ma rozkład Rayleigha z parametrem <<parameters>>.
gamma: W klasie <<name>> cecha <<x>> ma rozkład gamma o parametrach <<parameters>>.
triangular: W klasie <<name>> cecha <<x>> ma rozkład trójkątny o parametrach <<parameters>>.
poisson: W klasie <<name>> cecha <<x>> ma rozkład Poissona o średniej <<parameters>>.
bernoulli: W klasie <<name>> cecha <<x>> przyjmuje wartość 1 z prawdopodobieństwem <<parameters>>, a w przeciwnym razie wartość 0.
binomial: W klasie <<name>> cecha <<x>> ma rozkład dwumianowy o parametrach <<parameters>>.
normalised: 'Po podstawieniu stałej gęstość ma postać:'
at_observation: Zaobserwowaną wartość podstawiamy do gęstości.
from_table: Prawdopodobieństwo zaobserwowanej wartości odczytujemy z tabeli danej klasy.
outside: W klasie <<name>> nie może wystąpić <<observed>>, bo ta wartość leży poza nośnikiem jej rozkładu.
each_feature: 'Wiarygodność dla każdej zaobserwowanej cechy z osobna:'
naive: W obrębie klasy cechy traktujemy jako niezależne, więc ich wiarygodności mnożymy.
normalise: Całka z gęstości musi być równa 1, więc stała <<constant>> klasy <<name>> jest odwrotnością pola pod wykresem danego wyrażenia.
check: Pole pod wykresem gęstości klasy <<name>> jest już równe 1, więc dodatkowy czynnik nie jest potrzebny.
already_normalised: Rozkład klasy <<name>> jest już unormowany.
bell_height: Czynnik przed funkcją wykładniczą sprawia, że całka z gęstości normalnej jest równa 1.
constants_multiply: Stałe niezależnych cech mnożymy.
numerical_integral: Nie znaleziono jawnej postaci całki, więc obliczamy ją numerycznie.
counted: 'W każdej klasie zliczamy wystąpienia wartości cechy <<x>>:'
smoothed: Prawdopodobieństwo wartości w klasie szacujemy jej częstością względną. Aby żadne nie było zerowe, najpierw dodajemy <<smoothing>> do liczby wystąpień każdej z $V$ wartości cechy.
observed_share: 'Wiarygodność dla zaobserwowanej wartości:'
estimated: 'Oszacowane prawdopodobieństwa:'
all_samples: wszystkie próbki
shares: Prawdopodobieństwo wartości w klasie szacujemy jej częstością względną w tej klasie.
column_mean: 'Dla cechy liczbowej przyjmujemy w każdej klasie rozkład normalny. Jej średnie z próby:'
column_variance: 'Jej wariancje z próby:'
pooled_variance: 'Jej wariancja połączona dla wszystkich klas:'
mean: Wartość oczekiwana to średnia wartości ważona ich prawdopodobieństwami.
variance: Wariancja to wartość oczekiwana kwadratu minus kwadrat wartości oczekiwanej.
mean_vector: Średnie cech liczbowych tworzą wektor średnich.
diagonal: Cechy niezależne są nieskorelowane, więc macierz kowariancji zawiera tylko ich wariancje.
log: Logarytm zamienia każdą gęstość w sumę i nie zmienia tego, która z nich jest największa.
log_without: Logarytm zamienia każdą gęstość w sumę. Wyraz <<shared>> jest taki sam we wszystkich klasach, więc go pomijamy.
log_discriminant: Po dodaniu logarytmu prawdopodobieństwa a priori otrzymujemy funkcje dyskryminacyjne.
against_threshold: Iloraz wiarygodności przekracza próg tam, gdzie pierwsza gęstość jest większa od drugiej pomnożonej przez próg.
