caption_plane: Klasy i obszary decyzyjne.
caption_class: Rozkład klasy.
caption_ellipses: Elipsy stałej gęstości odpowiadają odległościom Mahalanobisa 1 i 2.
caption_one_ellipse: Elipsy stałej gęstości odpowiadają odległości Mahalanobisa równej 1.
caption_priors: Rozkłady ważone prawdopodobieństwami a priori oraz obszary decyzyjne.
caption_unweighted: Rozkłady klas i obszary decyzyjne.
caption_losses: Rozkłady z wagami, jakie nadaje im reguła. Dodatkowe straty w razie błędu wynoszą <<costs>>.
caption_threshold: Rozkłady klas (drugi pomnożony przez próg $\theta$) i obszary decyzyjne.
caption_roc: Krzywa ROC testu ilorazu wiarygodności. Za pozytywną przyjęto klasę <<name>>.
caption_ellipse: Elipsa kontrolna klasy obejmuje $<<level>>\,\%$ jej masy prawdopodobieństwa.
caption_thinned: Pokazano tylko część próbek.
caption_examples: Rysunek wykonano dla <<values>>.
feature: <<name>>, <<symbol>>
component: składowa główna <<number>>
transformed: <<name>> (po przekształceniu)
density: gęstość
weighted_density: gęstość ważona
probability: prawdopodobieństwo
weighted_probability: prawdopodobieństwo ważone
false_positive_rate: odsetek fałszywie dodatnich
true_positive_rate: odsetek prawdziwie dodatnich
class: <<name>> (<<symbol>>)
curve: '<<name>>: <<symbol>>'
region_class: '<<region>>: decyzja „<<name>>”'
region_action: '<<region>>: <<name>>'
tie: remis
boundary: granica decyzyjna
no_boundary: brak granicy w tym zakresie
mean: średnia
direction: kierunek Fishera
observation: obserwacja
observation_outside: w stronę obserwacji
outlier: próbka odstająca
cut_at: punkt podziału <<places>>
cuts_at: punkty podziału <<places>>
cuts: punkty podziału
cut_outside: 'poza rysunkiem: punkt podziału <<places>>'
cuts_outside: 'poza rysunkiem: punkty podziału <<places>>'
some_values: pokazano tylko część wartości
no_cut: brak punktu podziału
error: błędy w klasie <<symbol>>
errors: błędy
peak_cut_off: najwyższy szczyt jest ucięty
roc: krzywa ROC
guessing: losowe zgadywanie
operating_point: stosowana reguła
