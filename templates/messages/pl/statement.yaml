named: <<symbol>> (<<label>>)
classes: Rozważamy klasy <<classes>>.
one_class: 'Rozważamy jedną klasę: <<classes>>.'
features: Cechami są <<features>>.
one_feature: Cechą jest <<features>>.
many_features: Dane są cechy od <<first>> do <<last>>.
class: klasa
feature: cecha
sample_number: nr
samples: 'Dane są próbki uczące:'
samples_alone: 'Dane są próbki:'
long_samples: 'Liczby próbek uczących to <<sizes>>. Tabela jest zbyt duża, więc podajemy tylko jej początek:'
likelihoods: Dla obserwacji $x$ wiarygodności wynoszą <<values>>.
all_normal: Każda klasa ma rozkład normalny o parametrach
normal: Dla <<classes>> rozkład jest normalny o parametrach
independent: W obrębie klasy cechy są niezależne.
binary: 'Każda przyjmuje wartość 0 lub 1; prawdopodobieństwa wartości 1 są następujące:'
probabilities: 'Prawdopodobieństwa wartości cechy <<x>> są następujące:'
density: Gęstość cechy <<x>> ma postać
densities: Gęstości warunkowe cechy <<x>> mają postać
constant: Symbol <<constants>> oznacza stałą normującą.
constants: Symbole <<constants>> oznaczają stałe normujące.
one_normal: W klasie <<omega>> cecha <<x>> ma rozkład normalny o średniej <<mean>> i wariancji <<variance>>.
uniform: W klasie <<omega>> cecha <<x>> ma rozkład jednostajny na przedziale od <<low>> do <<high>>.
triangular: W klasie <<omega>> cecha <<x>> ma rozkład trójkątny na przedziale od <<low>> do <<high>> z wierzchołkiem w punkcie <<mode>>.
exponential: W klasie <<omega>> cecha <<x>> ma rozkład wykładniczy o intensywności <<rate>>.
laplace: W klasie <<omega>> cecha <<x>> ma rozkład Laplace’a z parametrem położenia <<location>> i parametrem skali <<scale>>.
cauchy: W klasie <<omega>> cecha <<x>> ma rozkład Cauchy’ego z parametrem położenia <<location>> i parametrem skali <<scale>>.
rayleigh: W klasie <<omega>> cecha <<x>> ma rozkład Rayleigha z parametrem skali <<scale>>.
gamma: W klasie <<omega>> cecha <<x>> ma rozkład gamma z parametrem kształtu <<shape>> i intensywnością <<rate>>.
poisson: W klasie <<omega>> cecha <<x>> ma rozkład Poissona o średniej <<rate>>.
bernoulli: W klasie <<omega>> cecha <<x>> przyjmuje wartość 1 z prawdopodobieństwem <<p>>, a w przeciwnym razie wartość 0.
binomial: W klasie <<omega>> cecha <<x>> ma rozkład dwumianowy z liczbą prób $n = <<n>>$ i prawdopodobieństwem sukcesu <<p>>.
using: Uwzględnij tylko <<features>>.
using_all: Uwzględnij wszystkie cechy.
anew: Oszacuj model od nowa, pomijając powyższe ustalenia.
transform: Najpierw zastąp każdą zmierzoną wartość $x$, także w obserwacjach, przez <<formula>> i dalej używaj nowych wartości.
components: Wycentruj dane względem średniej wszystkich klas łącznie, zrzutuj je na składowe główne i zachowaj tylko <<components>>.
unit_components: Każda składowa główna ma długość 1, a jej pierwsza niezerowa współrzędna jest dodatnia.
estimate: Przyjmij rozkłady normalne i oszacuj ich parametry na podstawie próbek.
words: Przyjmij, że cechy są niezależne w obrębie klasy, i oszacuj ich prawdopodobieństwa za pomocą częstości względnych.
mixed: Przyjmij, że każda cecha jakościowa jest w obrębie klasy niezależna od pozostałych, i oszacuj jej prawdopodobieństwa za pomocą częstości względnych. Dla cech liczbowych przyjmij rozkład normalny.
smoothing: 'Zastosuj wygładzanie Laplace’a: w każdej klasie dodaj <<count>> do liczby wystąpień każdej wartości, którą cecha przyjmuje w którejkolwiek klasie. Prawdopodobieństw a priori nie wygładzaj.'
no_smoothing: Nie stosuj wygładzania.
divisor: W wariancjach i kowariancjach dzielnikiem jest <<divisor>>, gdzie $n$ to liczba próbek.
pooled: Klasy mają jedną wspólną (połączoną) kowariancję z dzielnikiem <<divisor>>, gdzie $N$ to liczba wszystkich próbek.
now_smoothing: 'Teraz zastosuj wygładzanie Laplace’a: w każdej klasie dodaj <<count>> do liczby wystąpień każdej wartości, którą cecha przyjmuje w którejkolwiek klasie. Prawdopodobieństw a priori nie wygładzaj.'
now_no_smoothing: Teraz nie stosuj wygładzania.
now_divisor: Teraz w wariancjach i kowariancjach użyj dzielnika <<divisor>>.
now_pooled: Teraz przyjmij, że klasy mają jedną wspólną (połączoną) kowariancję z dzielnikiem <<divisor>>, gdzie $N$ to liczba wszystkich próbek.
diagonal: Traktuj cechy jako niezależne w obrębie klasy, tak aby każda oszacowana macierz kowariancji była diagonalna.
priors: Prawdopodobieństwa a priori wynoszą <<priors>>.
other_priors: Przyjmij prawdopodobieństwa a priori <<priors>>.
sample_priors: Prawdopodobieństwa a priori oszacuj na podstawie liczby próbek w klasach.
equal_priors: Klasy mają równe prawdopodobieństwa a priori.
loss: strata
decide: decyzja <<name>>
truth: klasa <<name>>
actions: Możliwe decyzje obejmują także <<actions>>.
loss_by_decision: 'W macierzy strat wiersze odpowiadają decyzjom, a kolumny prawdziwym klasom:'
loss_by_truth: 'W macierzy strat wiersze odpowiadają prawdziwym klasom, a kolumny decyzjom:'
earlier_loss: Przyjmij straty z podpunktu (<<part>>).
reject: Poprawna decyzja nic nie kosztuje, a błędna kosztuje 1. Klasyfikator może też odmówić klasyfikacji (<<action>>), co kosztuje <<loss>>.
zero_one: Przyjmij, że poprawna decyzja nic nie kosztuje, a błędna kosztuje 1.
confusion: 'Test klasyfikatora dał następujące liczebności:'
truly_positive: w rzeczywistości dodatnie
truly_negative: w rzeczywistości ujemne
called_positive: uznane za dodatnie
called_negative: uznane za ujemne
symbols: Przyjmij, że znamy <<symbols>>.
assume: Załóż, że <<conditions>>.
set: Niech <<values>>.
observation: Dana jest obserwacja <<values>>.
other_observation: Teraz dana jest obserwacja <<values>>.
no_observation: Pomiń daną obserwację.
local: Założenia dodane lub zmienione w podpunkcie obowiązują tylko w tym podpunkcie.
max-posterior: Zastosuj kryterium maksymalnego prawdopodobieństwa a posteriori.
min-error: Zastosuj kryterium minimalnego prawdopodobieństwa błędu.
min-risk: Zastosuj kryterium minimalnego ryzyka.
max-likelihood: Zastosuj kryterium największej wiarygodności.
max-probability: Zastosuj kryterium maksymalnego prawdopodobieństwa, czyli minimalnego ryzyka przy równych prawdopodobieństwach a priori i zerowej stracie za poprawną decyzję.
neyman-pearson: Zastosuj kryterium Neymana–Pearsona; prawdopodobieństwo błędu dla klasy <<limited>> nie może przekroczyć <<limit>>.
randomised: Jeśli jest to potrzebne do osiągnięcia tego poziomu, zastosuj randomizację decyzji.
minimax: Zastosuj kryterium minimaksowe.
nearest-euclidean: Wybierz klasę, której średnia leży najbliżej w sensie odległości euklidesowej.
nearest-mahalanobis: Wybierz klasę, której średnia leży najbliżej w sensie odległości Mahalanobisa.
fisher: Zastosuj liniową dyskryminację Fishera z punktem podziału w połowie między rzutami średnich.
rule: Dana reguła wskazuje decyzję <<decision>>, jeśli <<condition>>.
rule_next: Gdy tak nie jest, wskazuje decyzję <<decision>>, jeśli <<condition>>.
no_rule: Pomiń daną regułę.
rule_rest: W pozostałych przypadkach wskazuje decyzję <<decision>>.
