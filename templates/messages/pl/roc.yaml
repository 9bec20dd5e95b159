definition: 'Krzywa ROC przedstawia odsetek wyników prawdziwie dodatnich w funkcji odsetka fałszywie dodatnich, gdy próg $\theta$ przebiega wszystkie wartości. Dla klasy pozytywnej <<positive>>:'
binormal: 'Oba odsetki to wartości funkcji $\Phi$ dla argumentów różniących się o $\Delta$, więc próg można wyeliminować:'
corners: Iloraz przyjmuje wartości dyskretne. Dołączamy je kolejno do obszaru pozytywnego, zaczynając od tej, która najsilniej przemawia za klasą <<positive>>. Każda daje wierzchołek krzywej ROC, a randomizacja łączy wierzchołki odcinkami.
by_cut: 'Przesuwając punkt podziału, otrzymujemy krzywą:'
traced: Krzywą wyznaczamy numerycznie, dołączając do obszaru pozytywnego krótkie przedziały w kolejności wartości ilorazu.
sampled: Krzywą wyznaczamy numerycznie z wartości ilorazu w punktach wylosowanych z obu klas.
operating_point: Stosowanej regule odpowiada punkt pracy, w którym <<false>> i <<true>>.
area: Pole pod krzywą ROC to prawdopodobieństwo, że losowy obiekt klasy <<first>> ma większy iloraz wiarygodności niż losowy obiekt klasy <<second>>, przy czym remisy liczą się w połowie.
area_binormal: Różnica logarytmów ich ilorazów ma rozkład normalny o średniej $\Delta^2$ i wariancji $2\Delta^2$.
area_of_trapezia: Jest to suma pól trapezów pod krzywą.
area_of_many: Każda wartość ilorazu daje wierzchołek krzywej; pola trapezów pod krzywą sumujemy.
area_quadratic: Każdy obiekt standaryzujemy za pomocą średniej i kowariancji jego własnej klasy. Różnica logarytmów ich ilorazów wynosi wtedy $\sum_j (a_j z_j^2 + b_j z_j) + c$, gdzie $z_j$ są niezależnymi zmiennymi o standardowym rozkładzie normalnym oraz
area_monotone: Iloraz jest monotoniczny, więc jest to całka z pierwszej gęstości pomnożonej przez prawdopodobieństwo, że drugi obiekt leży po stronie mniejszych wartości ilorazu.
area_symmetric: Iloraz jest monotoniczną funkcją odległości od środka, więc obie gęstości składamy na prawą połowę. Pierwszą mnożymy następnie przez prawdopodobieństwo, że drugi obiekt leży po stronie mniejszych wartości ilorazu.
area_numerically: Obliczamy je numerycznie, porządkując krótkie przedziały według wartości ilorazu i sumując pola trapezów pod krzywą.
area_sampled: 'Szacujemy je za pomocą symulacji (liczba losowań z każdej klasy: <<draws>>). Granica błędu odpowiada pięciu błędom standardowym.'
